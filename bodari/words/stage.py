"""The words of the call-outs."""

from bodari.career.circuit import DAY_LUCK
from bodari.career.posing import Pose
from bodari.career.state import Career
from bodari.words import effects
from bodari.words.career import goal as goal_of
from bodari.words.career import points
from bodari.words.effects import in_language
from bodari.words.season import percent, standings
from cabinet.language import number, tr
from cabinet.style import BAD, BOLD, GOLD, GOOD, GREAT, MUTED, PLAIN, Span, Text, unstyled
from cabinet.ui.table import table


def how_to_pose() -> list[Text]:
    return [
        tr(
            "You are called out beside three rivals in turn, and can strike each pose once. "
            "The judges compare what it shows, by their own weights. What you win, that rival "
            "loses, so keep your best for the one whom you must beat."
        ),
        "",
        tr(
            "The scores are before the rivals' luck on the day, which is up to {form} either way.",
            form=points(DAY_LUCK / 10),
        ),
    ]


def goal(career: Career) -> str:
    luck = points(DAY_LUCK / 10)
    return tr("{goal}; rivals +/-{luck} on the day", goal=goal_of(career.contest), luck=luck)


def line_up(career: Career) -> list[Text]:
    season = career.season
    bodies = {each.name: each.body for each in season.contenders} | {"": season.body}
    turns = dict(zip(career.call_outs, (tr("now"), tr("next"), tr("last")), strict=False))
    names, rows = [], []
    for name, score in standings(season):
        figures = (bodies[name].upper, bodies[name].lower, bodies[name].leanness, score)
        names.append(name)
        rows.append((name or tr("You"), *map(points, figures), turns.get(name, "")))
    weights = (tr("Judges"), *map(points, season.judges), "", "")
    headings = ("", tr("Upper"), tr("Lower"), tr("Lean"), tr("Score"), "")
    head, judges, *lines = table(headings, [weights, *rows])
    styles = (GOLD if name in career.call_outs[:1] else PLAIN if name else GREAT for name in names)
    return [
        head,
        MUTED(unstyled(judges)),
        *(s(unstyled(n)) for s, n in zip(styles, lines, strict=True)),
    ]


def call(career: Career) -> Span:
    return BOLD(
        tr("You and {name}, step forward. Your gain is their loss.", name=career.call_outs[0])
    )


def _signed(amount: float) -> Span:
    return (GOOD if amount > 0 else BAD if amount < 0 else PLAIN)(number(amount, "+.1f"))


def offer(career: Career, pose: Pose) -> Text:
    season = career.season
    rival = career.called_out
    won = _signed(career.stagecraft.points(pose, season.body, rival.body, season.judges))
    name = f"{in_language(pose.name):17}"
    if pose.chance < 100:
        odds = tr(" {chance} of the time, or else ", chance=percent(pose.chance / 100))
        return [name, won, MUTED(odds), _signed(-pose.flair)]
    return [name, won, MUTED(f"  {effects.pose(pose)}")]


def outcome(pose: Pose, name: str, won: float) -> Span:
    facts = {"pose": in_language(pose.name), "name": name, "points": number(won, "+.1f")}
    if pose.chance < 100 and won < 0:
        return BAD(tr("{pose}, {points}: a cramp. {name} helps you up.", **facts))
    if won >= 0.6:
        return GOOD(tr("{pose}, {points}: {name} studies the floor.", **facts))
    if won > 0:
        return GOOD(tr("{pose}, {points}: {name} moves over a little.", **facts))
    if won == 0:
        return PLAIN(tr("{pose}, {points}: {name} looks much the same.", **facts))
    return BAD(tr("{pose}, {points}: {name} smiles, which is rare.", **facts))
