"""The chance to win a fight: solved where that is quick, and otherwise estimated."""
