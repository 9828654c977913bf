"""Searching off the GUI thread."""
