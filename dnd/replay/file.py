"""A finished run with all of its content, and its file: JSON, packed with gzip."""

import json
import stat
import zlib
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from cabinet.errors import Refused, checking_data
from cabinet.formats import Format
from cabinet.plaindata import from_data
from cabinet.storage.kept import encode
from dnd.journal import LONGEST_STRETCH, Mark
from dnd.replay.limits import check_campaign, check_figures, check_game
from dnd.rules import Campaign, Game, campaign_from_data, campaign_to_data, game_from_data

FORMAT = Format()
#: Packed or unpacked.
MOST_BYTES = 32 << 20
_KIND = "ttyarcade dungeon replay"
#: zlib's number for a gzip file, which has a checksum.
_GZIP = 31


class Replay(NamedTuple):
    campaign: Campaign
    commands: list[str]
    #: The first is before any command, and the last after all.
    marks: list[Mark]

    def game_at(self, mark: Mark) -> Game:
        """Raises `Refused` if its snapshot is damaged."""
        game = game_from_data(self.campaign, mark.snapshot)
        check_game(game)
        return game

    def packed(self) -> bytes:
        """Past the limit, its beginning is left out. Raises `Refused` if that is no help."""
        campaign, marks = campaign_to_data(self.campaign), self.marks
        while True:
            first = marks[0].at
            parts = {
                "kind": _KIND,
                "campaign": campaign,
                "commands": self.commands[first:],
                "marks": [mark._replace(at=mark.at - first) for mark in marks],
            }
            if len(text := encode(FORMAT.stamped(parts))) <= MOST_BYTES:
                return zlib.compress(text.encode(), wbits=_GZIP)
            if len(marks) == 1:
                raise _too_large()
            marks = marks[len(marks) // 2 :]


def read(path: Path) -> Replay:
    try:
        return unpacked(_bytes_of(path))
    except Refused as refusal:
        raise Refused(f"{path} cannot be watched: {refusal}.") from refusal


def unpacked(content: bytes) -> Replay:
    data = _as_json(content)
    if not isinstance(data, dict) or data.get("kind") != _KIND:
        raise Refused("it is not a replay")
    data = FORMAT.upgraded(data)
    with checking_data():
        check_figures(data["campaign"])
        commands = from_data(list[str], data["commands"])
        marks = from_data(list[Mark], data["marks"])
        replay = Replay(campaign_from_data(data["campaign"]), commands, marks)
        check_campaign(replay.campaign)
        stretches = (after.at - before.at for before, after in pairwise(marks))
        is_spaced = all(0 < each <= LONGEST_STRETCH for each in stretches)
        if not (is_spaced and (marks[0].at, marks[-1].at) == (0, len(commands))):
            raise ValueError("its snapshots do not fit its moves")
        if any(mark.level_index not in range(len(replay.campaign.levels)) for mark in marks):
            raise ValueError("a snapshot is of no level")
    replay.game_at(marks[0])
    if not replay.game_at(marks[-1]).over:
        raise Refused("its run has no end")
    return replay


def _bytes_of(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # A pipe or a device may never end.
            raise Refused("it is not a file")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise Refused("there is no such file") from None
    except OSError as error:
        raise Refused((error.strerror or "it cannot be read").lower()) from error


def _as_json(content: bytes) -> Any:
    if not content.startswith(b"\x1f\x8b"):
        raise Refused("it is not a replay" if content else "it is empty")
    unpacker = zlib.decompressobj(_GZIP)
    try:
        text = unpacker.decompress(content, MOST_BYTES + 1)
    except zlib.error as error:
        raise Refused("it has been damaged, as its checksum shows; copy it again") from error
    if max(len(text), len(content)) > MOST_BYTES:
        raise _too_large()
    if not unpacker.eof:
        raise Refused("it has been cut short; copy it again")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refused("it is not a replay") from error


def _too_large() -> Refused:
    return Refused(f"it is over the limit of {MOST_BYTES >> 20} MiB, unpacked")
