"""Everything that a window knows. Each fact has one owner, and none is a widget."""
