"""Reading a problem file into a Problem, with errors that name their line."""
