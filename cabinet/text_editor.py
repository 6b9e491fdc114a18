"""The player's own text editor."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from cabinet.errors import Refused

_USUAL = ("notepad",) if sys.platform == "win32" else ("sensible-editor", "nano", "vi")
#: How each is told the line. Any other takes `+12`, as Unix editors do.
_FORMS = {
    **dict.fromkeys(("code", "code-insiders", "codium", "cursor"), ("--goto", "{file}:{line}")),
    **dict.fromkeys(("subl", "hx", "helix", "zed"), ("{file}:{line}",)),
    **dict.fromkeys(("kate", "mate"), ("-l", "{line}", "{file}")),
    **dict.fromkeys(("notepad", "open", "xdg-open", "edit", "ed"), ("{file}",)),
    "notepad++": ("-n{line}", "{file}"),
}


def editor_command(path: Path, line: int) -> list[str]:
    """No shell reads it, so a file's name is only a name."""
    program, *options = _chosen()
    if not (found := shutil.which(program)):
        raise Refused(f'The text editor "{program}" is not found. Set EDITOR to one that you have.')
    form = _FORMS.get(Path(program).stem.lower(), ("+{line}", "{file}"))
    return [found, *options, *(each.format(file=path.absolute(), line=line) for each in form)]


def run_editor(command: list[str]) -> None:
    with ExitStack() as undo:
        for name in ("SIGINT", "SIGQUIT"):  # Their keys are the editor's now.
            if number := getattr(signal, name, None):
                undo.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        try:
            subprocess.Popen(command).wait()  # `run` would kill it, with its work, if we ended.
        except OSError as error:
            raise Refused(f"{command[0]} cannot be started: {error.strerror}.") from None


def _chosen() -> list[str]:
    for variable in ("VISUAL", "EDITOR"):
        if shutil.which(text := os.environ.get(variable, "").strip()):  # It may have spaces.
            return [text]
        try:
            words = shlex.split(text.replace("\\", "/") if sys.platform == "win32" else text)
        except ValueError:
            raise Refused(f"{variable} has a quote that is not closed.") from None
        if words:
            return words
    return [next(filter(shutil.which, _USUAL), _USUAL[-1])]
