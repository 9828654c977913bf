"""Generating valid cases and strong test sets."""
