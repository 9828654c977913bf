"""Explains a failure from the program's own search, working backwards from the wrong answer."""
