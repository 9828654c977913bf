"""The open cases, and the commands that change them."""
