"""Setting a problem: a strong set of tests, solutions against them, and a judge's package."""
