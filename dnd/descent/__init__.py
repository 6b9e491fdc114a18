"""The Descent: ten floors, made from a seed."""

#: It is in the name of each daily run's board, which ranks a player's first try alone.
DAILY = ", daily run of "
