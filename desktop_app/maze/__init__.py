"""Tiles, the immutable maze, and pure edits on it."""
