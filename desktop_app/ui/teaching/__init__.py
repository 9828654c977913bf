"""Tools for teaching a class: the presentation, a case's note and the worksheet."""
