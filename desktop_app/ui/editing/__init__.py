"""Tools, the selection, and the edits in the menus."""
