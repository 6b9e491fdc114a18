"""How long a bot may go on at one level. It counts turns, so that a seed ends alike anywhere."""

from dnd.rules import Game

#: Turns with nothing gained, beyond those that it takes to walk the whole map.
_PATIENCE = 300
#: After this many, or this many blows that come to little, it makes for the exit.
_FUTILE = 150
#: Damage is a gain once it comes to this part of the weakest enemy's health.
_DENT = 1 / 20
#: Turns on ground that it has trodden before, and more for each enemy.
_MOST_TURNS, _TURNS_AN_ENEMY = 3_000, 50


class Budget:
    def __init__(self, game: Game) -> None:
        self._game, self.level_index = game, game.level_index
        self._trodden = {game.hero.cell}
        self.is_futile = self.is_spent = False
        #: As they were at the latest gain, with the turns since then on which it has dealt damage.
        self._gains, self._gained_on, self._blows = self._count_gains(), game.turn, 0
        self._dealt_then = self._dealt = game.tally.damage_dealt

    def count_turn(self, *, is_guided: bool) -> None:
        game, dealt = self._game, self._game.tally.damage_dealt
        self._trodden.add(game.hero.cell)
        is_dented = dealt != self._dealt and dealt - self._dealt_then >= _DENT * min(
            (enemy.health for enemy in game.enemies), default=0
        )
        self._blows, self._dealt = self._blows + (dealt != self._dealt), dealt
        if is_guided or is_dented or self._gains != self._count_gains():
            self._gains, self._gained_on, self._blows = self._count_gains(), game.turn, 0
            self._dealt_then = dealt
        idle, terrain, trodden = game.turn - self._gained_on, game.floor.terrain, len(self._trodden)
        self.is_futile |= idle > _FUTILE + trodden or self._blows > _FUTILE
        patience = _PATIENCE + max(trodden, min(terrain.width * terrain.height, 3_000))
        most = _MOST_TURNS + _TURNS_AN_ENEMY * len(game.level.placed) + 3 * trodden
        self.is_spent = (
            idle > patience or self._blows > _FUTILE + 50 or game.turn - game.entered_on > most
        )

    def _count_gains(self) -> object:
        return self._game.tally.kills, self._game.seen, len(self._trodden)
