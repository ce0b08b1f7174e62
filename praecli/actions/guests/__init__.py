"""The commands of the four small systems."""
