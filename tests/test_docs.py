"""The manual's commands and examples really run."""

import importlib
import re
import shlex
import sys

import pytest

from dnd.levelfiles.campaign import built_in
from dnd.rules.built_in import CONTENT
from tests.support.program import ROOT, run

PAGES = {
    path.name: path.read_text("utf-8")
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
}


def blocks(page):
    """Each fenced block's language, the file that it is if any, and its text."""
    return re.findall(
        r"^```(\w+)(?: title=(\S+))?\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE
    )


@pytest.mark.parametrize("page", sorted(name for name in PAGES if "\nttyarcade " in PAGES[name]))
def test_the_commands_of_a_page_run_in_order(page, write, tmp_path, terminal):
    for language, title, text in blocks(page):
        if title:
            write(title, text)
        for line in re.findall(r"^ttyarcade (.*)", text, re.MULTILINE) if language == "sh" else ():
            arguments = shlex.split(line, comments=True)
            if arguments[:2] == ["levels", "edit"]:
                assert (
                    terminal(*arguments, cwd=tmp_path).see("New level").press("q").exit_code() == 0
                )
            elif arguments != ["bodari", "balance"]:  # It takes long, and has a test of its own.
                result = run(*arguments, cwd=tmp_path)
                assert (result.returncode, result.stderr) == (0, ""), line


@pytest.mark.skipif(sys.platform == "win32", reason="they need Unix's pseudo-terminals")
def test_the_long_checks_can_be_started():
    named = re.findall(r"`(tests\.\w+\.\w+)", PAGES["architecture.md"])
    assert len(named) > 5
    for module in named:
        importlib.import_module(module)


def test_the_python_examples_run():
    examples = [text for language, _, text in blocks("architecture.md") if language == "python"]
    assert len(examples) == 3
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\(([\w./-]+)#?([\w-]*)\)", PAGES[page]):
        path = ROOT / ("" if page == "README.md" else "docs") / target
        assert path.is_file()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in path.read_text("utf-8").lower()


def test_the_dungeons_tables_are_true():
    for kind in built_in().layer.kinds.values():
        figures = (
            f"| `{kind.tile}` | {kind.name} | {kind.health} | {kind.attack} | {kind.defense} |"
        )
        assert figures in PAGES["dungeon.md"]
    assert [
        boon.name for boon in CONTENT.boons.values() if boon.about not in PAGES["dungeon.md"]
    ] == []
