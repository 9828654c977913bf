"""The panels for testing a program."""
