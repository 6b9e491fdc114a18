"""`levels new`: a level or a campaign to start from."""

from contextlib import ExitStack
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.atomic import write_new_text
from cabinet.files.paths import exists, for_the_shell
from cabinet.ui.plain import print_lines
from dnd.authoring.schema import schema_text
from dnd.levelfiles.names import YAML_ENDINGS, is_settings

_TEMPLATES = Path(__file__).with_name("templates")


def new(path: Path) -> int:
    files = _files_for(path)
    try:
        if exists(path) and (len(files) == 1 or not path.is_dir() or any(path.iterdir())):
            raise Refused(f"{path} is there already, and is left as it is. Choose another name.")
        _write_all_or_none(files)
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from error
    typed = for_the_shell(str(path))
    print_lines(
        [
            *(f"Wrote {each}" for each in files if not each.name.startswith(".")),
            "",
            f"Play it as you edit:  ttyarcade dnd {typed} --watch",
            f"Or draw it:           ttyarcade levels edit {typed}",
        ]
    )
    return 0


def _write_all_or_none(files: dict[Path, str]) -> None:
    with ExitStack() as undo:
        for path, text in files.items():
            for parent in reversed(path.parents):
                if not exists(parent):
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            write_new_text(path, text)
            undo.callback(path.unlink)
        undo.pop_all()


def _files_for(path: Path) -> dict[Path, str]:
    if is_settings(path):
        raise Refused(f"{path.name} is no level. To start a campaign, name a folder.")
    if path.suffix.lower() in YAML_ENDINGS:
        return {path: template("level.yaml")}
    if path.suffix.lower() == ".txt":
        return {path: template("level.txt")}
    pointer = "# yaml-language-server: $schema=.{}.schema.json\n".format
    return {
        path / "campaign.yaml": pointer("campaign") + template("campaign.yaml"),
        path / "level1.yaml": pointer("level") + template("level.yaml"),
        path / "level2.yaml": pointer("level") + template("boss.yaml"),
        path / ".campaign.schema.json": schema_text(campaign=True),
        path / ".level.schema.json": schema_text(campaign=False),
    }


def template(name: str) -> str:
    return (_TEMPLATES / name).read_text("utf-8")
