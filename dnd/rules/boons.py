"""Offering boons, and taking one."""

from cabinet.errors import Refused
from dnd.rules import events as ev
from dnd.rules.content import Content
from dnd.rules.creatures import Hero
from dnd.rules.state import Game

BOONS_OFFERED = 3


def boons_open_to(hero: Hero, content: Content) -> list[str]:
    return [
        key
        for key, boon in content.boons.items()
        if boon.class_name in ("", hero.class_name)
        and (boon.repeats or key not in hero.boons)
        and all(each in hero.boons for each in boon.requires)
    ]


def offer_boons(game: Game, events: list[ev.Event]) -> None:
    boons = game.content.boons
    deck = game.dice.shuffled(boons_open_to(game.hero, game.content))
    if game.campaign.tailors_offers:
        for_the_class = [key for key in deck if boons[key].class_name][:1]
        others = [key for key in deck if not boons[key].class_name]
        building = [key for key in others if boons[key].requires][:1]
        deck = list(dict.fromkeys([*for_the_class, *building, *others, *deck]))
    game.offer = tuple(deck[:BOONS_OFFERED])
    if game.offer:
        events.append(ev.BoonsOffered(game.offer))


def choose_boon(game: Game, key: str) -> ev.BoonTaken:
    if key not in game.offer:
        raise Refused("That boon is not on offer.")
    hero, before = game.hero, game.hero.health
    hero.take(game.content.boons[key], game.content)
    hero.regain(0)  # Its pool may have shrunk.
    hero.boons += (key,)
    game.offer = ()
    return ev.BoonTaken(key, healed=hero.health - before)
