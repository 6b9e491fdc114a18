"""The `levels` commands, for people who make levels."""
