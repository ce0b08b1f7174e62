"""Stamina and Wear. Its text has no dice, so every roll is a total from the table."""
