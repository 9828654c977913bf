"""Packages for online judges: tests, solutions, a statement, a validator and a checker."""
