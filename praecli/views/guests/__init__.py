"""The four small systems."""
