"""A problem's rules as data, and the checker of the small language that they are written in."""
