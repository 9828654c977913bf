"""The dialogs and the pane for a user's own problems."""
