"""`levels new`: a level or a campaign to start from."""

import shlex
from pathlib import Path

from cabinet.errors import Refused
from cabinet.files.paths import exists
from cabinet.ui.plain import print_lines
from dnd.authoring.schema import schema_text
from dnd.levelfiles import folder
from dnd.levelfiles.level_file import YAML_ENDINGS

_TEMPLATES = Path(__file__).with_name("templates")


def new(path: Path) -> int:
    files = _files_for(path)
    try:
        if exists(path) and (len(files) == 1 or not path.is_dir() or any(path.iterdir())):
            raise Refused(f"{path} is there already, and is left as it is. Choose another name.")
        for each, text in files.items():
            each.parent.mkdir(parents=True, exist_ok=True)
            with each.open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from error
    typed = shlex.quote(str(path))
    print_lines(
        [
            *(f"Wrote {each}" for each in files if not each.name.startswith(".")),
            "",
            f"Play it as you edit:  ttyarcade dnd {typed} --watch",
            f"Or draw it:           ttyarcade levels edit {typed}",
        ]
    )
    return 0


def _files_for(path: Path) -> dict[Path, str]:
    if folder.is_settings(path):
        raise Refused(f"{path.name} is no level. To start a campaign, name a folder.")
    if path.suffix.lower() in YAML_ENDINGS:
        return {path: _template("level.yaml")}
    if path.suffix.lower() == ".txt":
        return {path: _template("level.txt")}
    pointer = "# yaml-language-server: $schema=.{}.schema.json\n".format
    return {
        path / "campaign.yaml": pointer("campaign") + _template("campaign.yaml"),
        path / "level1.yaml": pointer("level") + _template("level.yaml"),
        path / "level2.yaml": pointer("level") + _template("boss.yaml"),
        path / ".campaign.schema.json": schema_text(campaign=True),
        path / ".level.schema.json": schema_text(campaign=False),
    }


def _template(name: str) -> str:
    return (_TEMPLATES / name).read_text("utf-8")
