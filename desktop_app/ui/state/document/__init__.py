"""The open cases, and the history of their changes."""
