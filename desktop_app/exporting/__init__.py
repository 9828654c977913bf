"""Exporting judge input with its answers and warnings, and whole test sets."""
