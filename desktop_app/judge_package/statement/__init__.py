"""Drafting a problem's statement."""
