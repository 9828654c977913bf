"""Generating mazes, running a program on them, and shrinking what breaks it."""
