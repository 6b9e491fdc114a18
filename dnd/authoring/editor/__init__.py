"""The level editor. It edits the file's own text, and the checker reads what would be saved."""
