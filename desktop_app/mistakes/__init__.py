"""The classic mistakes, derived from a problem's rules."""
