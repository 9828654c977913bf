"""What a problem is, how its file is read, and the problems that ship with the app."""
