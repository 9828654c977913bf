"""The dialogs and panes for generating tests, running solutions and writing packages."""
