"""Explains what happens after the search: the test for the goal, and the answer that is given."""
