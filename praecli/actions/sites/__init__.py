"""A prepared map that is explored between its fights."""
