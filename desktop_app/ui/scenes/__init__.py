"""Results turned into scenes that can be drawn."""
