"""The career's rules, which are as pure as the classic ones, and its bots."""
