"""The immutable maze, and pure edits on it."""
