"""The manual. pyproject.toml ships it inside the app, for Help."""
