"""The toolkit of the window: small widgets, theme, translation, settings and jobs."""
