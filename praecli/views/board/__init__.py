"""The map, as a drawing and in words."""
