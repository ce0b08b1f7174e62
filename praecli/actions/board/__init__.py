"""The map: setting it out, looking at it and moving on it."""
