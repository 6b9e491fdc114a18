"""Bots that play the League, to measure whether its choices matter."""

from itertools import combinations, product

from bigmon.league.state import TEAM, League, Phase
from bigmon.league.worth import best_for, damage_in_it, worth
from cabinet.dice import Dice


class RandomBot:
    def __init__(self, seed: int = 0) -> None:
        self._dice = Dice(~seed)

    def step(self, league: League) -> None:
        """Makes one choice."""
        if league.phase is Phase.DRAFT:
            self.draft(league)
        elif league.phase is Phase.BOUT:
            alive = (
                [n for n, each in enumerate(team) if not each.is_dead]
                for team in (league.team, league.rival.team)
            )
            league.bout(*self.pair(league, [(a, b) for a, b in product(*alive)]))
        else:
            choices = [(reward, member) for reward in league.rewards for member in range(TEAM)]
            league.take(*self.reward(league, choices))

    def draft(self, league: League) -> None:
        if affordable := [each for each in league.offers if each.price <= league.most_to_spend]:
            league.buy(self._dice.pick(affordable))
        else:
            league.design(best_for(league.most_to_spend, 12, 10, 1.2))

    def pair(self, league: League, pairs: list[tuple[int, int]]) -> tuple[int, int]:
        return self._dice.pick(pairs)

    def reward(self, league: League, choices: list[tuple[str, int]]) -> tuple[str, int]:
        return self._dice.pick(choices)


class ThinkingBot(RandomBot):
    """With `habit`, it always takes the reward in that place; with `builds`, it designs those."""

    def __init__(
        self,
        seed: int = 0,
        habit: int | None = None,
        builds: tuple[tuple[int, int, int, float], ...] = (),
    ) -> None:
        super().__init__(seed)
        self._habit, self._builds = habit, builds

    def draft(self, league: League) -> None:
        if self._builds:
            league.design(best_for(*self._builds[len(league.picks)]))
            return
        teams = combinations(league.offers, TEAM - len(league.picks))
        affordable = [team for team in teams if sum(each.price for each in team) <= league.coins]
        if affordable:
            league.buy(
                max(affordable, key=lambda team: sum(worth(each.bigmon) for each in team))[0]
            )
        else:
            super().draft(league)

    def pair(self, league: League, pairs: list[tuple[int, int]]) -> tuple[int, int]:
        def cost(pair: tuple[int, int]) -> float:
            """What the bout takes out of the team, for each point that it takes out of theirs."""
            ours, foe = league.team[pair[0]], league.rival.team[pair[1]]
            share = min(1, foe.life * 1.2 / max(0.1, damage_in_it(ours, foe, ours.life)))
            # Its last fifth comes back free after the match, so that is cheap to spend.
            lasting = worth(ours) - 0.8 * worth(ours, min(ours.life, ours.fifth))
            done = min(1, damage_in_it(ours, foe, ours.life) / foe.life / 1.2) * worth(foe)
            return share * lasting / max(0.1, done)

        return min(pairs, key=cost)

    def reward(self, league: League, choices: list[tuple[str, int]]) -> tuple[str, int]:
        matches_left = len(league.ladder) - league.rung

        def promise(choice: tuple[str, int]) -> float:
            """Its worth now, and what each later match will get out of it."""
            team = league.team_after(*choice)
            free = sum(worth(each, each.fifth) for each in team)
            healed = max(worth(each, each.max_life) for each in team)
            return sum(map(worth, team)) + (matches_left - 1) * (0.5 * free + 0.15 * healed)

        if self._habit is not None:
            choices = [choice for choice in choices if choice[0] == league.rewards[self._habit]]
        return max(choices, key=promise)


def play_out(league: League, bot: RandomBot) -> League:
    while league.phase not in (Phase.CHAMPION, Phase.OUT):
        bot.step(league)
    return league
