"""Setting a problem in the window: strong sets, solutions against tests, packages."""
