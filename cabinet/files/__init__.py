"""Reading files that people write by hand, with problems that name their place."""
