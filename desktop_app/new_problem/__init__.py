"""Drafting a problem file from samples and a form."""
