"""The rules of a problem as data, and the checking of the little language that they are in."""
