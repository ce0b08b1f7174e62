"""Strikes, Scolds and Blasts: from what was typed to a command, and from its events to a result."""
