"""Twelve stats, a d10 and three vitals."""
