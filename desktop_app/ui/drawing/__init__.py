"""Painting a maze and what lies over it, on any paint device."""
