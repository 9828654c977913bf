"""Mazesmith: draw, solve and export the state-space grid mazes of online judges."""

__version__ = "0.1.0"
