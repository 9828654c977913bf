"""Rules compiled to tables, the one BFS kernel, and what it finds."""
