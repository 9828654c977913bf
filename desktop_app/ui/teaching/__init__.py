"""For a class: the presentation, a case's note, the worksheet."""
