"""Finding a case that breaks a program, shrinking it, and diagnosing the fault."""
