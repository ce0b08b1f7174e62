"""The clock: setting it, passing time, and what falls due."""
