"""Colour, columns and markup. It knows no game."""
