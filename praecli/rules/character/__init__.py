"""A character: what they are, how they are, and the numbers that follow."""
