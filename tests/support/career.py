"""Careers for tests."""

from bodari.career.bots import affordable
from bodari.career.calendar import SLICES, Due, Happening
from bodari.career.debut import debut
from bodari.career.effects import Choice
from bodari.rules import Action, Body
from bodari.texts import life


def new_career(seed=1, build="bear"):
    return debut("Jorma", build, seed, life())


def choice(*effects, **more):
    return Choice({"en": "!"}, effects, **more)


def quiet_career(*effects, seed=1):
    """Nothing happens in it but these, on turns 5, 10 and so on."""
    career = new_career(seed)
    career.calendar = [
        Due(0, 5 * n, Happening({"en": "?"}, (choice(effect),)))
        for n, effect in enumerate(effects, start=1)
    ]
    return career


def to_the_stage(career, body):
    career.season.body = body
    career.act(Action.REST, SLICES)
    return career


def through_the_contest(career, body=Body(50, 50, 8)):  # noqa: B008
    to_the_stage(career, body)
    while career.call_outs:
        career.strike(career.poses_left[0])
    return career


def in_season(stage, seed=1):
    """With the first perk each time, and the body that it began with."""
    career = quiet_career(seed=seed)
    for _ in range(stage):
        through_the_contest(career).next_season(career.year.perks[0])
    career.season.body = Body()
    return career


class IdleBot:
    """It only rests, and takes the first of everything."""

    def step(self, career):
        if career.happening:
            career.answer(affordable(career)[0])
        elif career.call_outs:
            career.strike(career.poses_left[0])
        elif career.goes_on:
            career.next_season(career.year.perks[0])
        else:
            career.act(Action.REST, SLICES)
