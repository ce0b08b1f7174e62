"""A character, on the screen and in print."""
