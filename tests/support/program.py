"""The real program, through pipes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LAUNCHER = str(ROOT / "launcher.py")
OTHERS_LEVELS = ROOT.parent / "shared" / "levels"

needs_others_levels = pytest.mark.skipif(
    not OTHERS_LEVELS.is_dir(), reason="other people's level files are not beside this checkout"
)


def run(*arguments, lines=(), cwd=None, env=None):
    result = subprocess.run(
        [sys.executable, LAUNCHER, *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        timeout=120,
    )
    assert "Traceback" not in result.stderr, result.stderr
    assert "hit a bug" not in result.stderr, Path(
        result.stderr.split(" is in ")[1].strip()
    ).read_text()
    return result
