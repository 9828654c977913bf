"""Mazesmith: draw, solve and export the state-space grid mazes of online judges."""

__version__ = "0.2.0"

# Scripts may look for the last word, which tells of a search that is native code.
VERSION_LINE = f"mazesmith {__version__} (compiled)"
