from cabinet.dice import Dice


class LoadedDice(Dice):
    """Gives the rolls and chances that it is told to, in order, and keeps what was asked of it."""

    def __init__(self, *results):
        super().__init__()
        self.results, self.asked = list(results), []

    def roll(self, low, high):
        self.asked.append((low, high))
        result = self.results.pop(0)
        assert low <= result <= high
        return result

    def chance(self, probability):
        self.asked.append(probability)
        return self.results.pop(0)

    def pick(self, options):
        """A range is picked from by value, and anything else by position."""
        if isinstance(options, range):
            return self.roll(options[0], options[-1])
        return super().pick(options)
