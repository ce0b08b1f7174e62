"""Strikes, Scolds and Blasts."""
