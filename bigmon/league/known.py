"""What the player knows of a run. The screens and the bots take this view of the rivals."""

from typing import NamedTuple

from bigmon.league.match import Change, Match
from bigmon.league.member import Figures, Kind, Team
from bigmon.league.rivals import Rival
from bigmon.league.shop import Deal
from bigmon.league.state import League
from bigmon.league.terms import Terms
from bigmon.league.worth import team_might


class Seen(NamedTuple):
    name: str
    greeting: str
    purse: int
    is_richer: bool
    #: Of the whole team.
    might: int
    front: Team
    #: The kinds of the rest.
    hidden: tuple[Kind, ...]


class Known(NamedTuple):
    terms: Terms
    team: Team
    coins: int
    lives: int
    #: The next one included.
    matches_left: int
    rivals: list[Seen]
    chosen: int
    deals: list[Deal]
    restocks: int


def seen(rival: Rival, terms: Terms) -> Seen:
    front, rest = rival.team[: rival.in_view], rival.team[rival.in_view :]
    might = round(team_might(rival.team, terms.traits))
    hidden = tuple(each.kind for each in rest)
    return Seen(rival.name, rival.sayings[0], rival.purse, rival.is_richer, might, front, hidden)


def as_known(league: League) -> Known:
    return Known(
        league.terms,
        league.team,
        league.coins,
        league.lives,
        len(league.ladder) - league.rung,
        [seen(each, league.terms) for each in league.rivals],
        league.chosen,
        league.deals(),
        league.restocks,
    )


def meeting(league: League, place: int, foe: int) -> tuple[tuple[Figures, Figures], list[Change]]:
    """How two would step in, if all ahead of them had fallen. What is hidden plays no part."""
    rival = league.rival
    theirs = tuple(
        each if at < rival.in_view else each._replace(traits=())
        for at, each in enumerate(rival.team)
    )
    match = Match(
        _fallen_before(league.team, place), _fallen_before(theirs, foe), league.terms.traits
    )
    match.bouts = place + foe
    return match.begin_bout()


def _fallen_before(team: Team, place: int) -> Team:
    return (*(each._replace(life=0) for each in team[:place]), *team[place:])
