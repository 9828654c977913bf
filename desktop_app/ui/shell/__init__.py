"""The main window, with its commands, menus and layout."""
