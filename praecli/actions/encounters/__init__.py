"""Monsters that play themselves, prepared encounters, and rating a fight before it is played."""
