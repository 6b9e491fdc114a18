"""What the games share. Internal: nothing here is a public interface."""

__version__ = "0.1.0"
