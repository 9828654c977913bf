"""Building a user's program, and running it within limits."""
