"""The mechanics, in plain Python, and the rules that combine them."""
