"""Each module derives the mistakes of one kind."""
