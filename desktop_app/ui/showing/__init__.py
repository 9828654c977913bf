"""Showing why: replay, the search, layers and play."""
