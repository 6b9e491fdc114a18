"""The dungeon. Only `dnd.rules` is a public interface."""
