"""Generating mazes and testing a program, in the window."""
