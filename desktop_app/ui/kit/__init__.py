"""Widgets, theme, translation, settings and jobs that know nothing of mazes."""
