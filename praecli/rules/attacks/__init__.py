"""The arithmetic of Strikes, Scolds and Blasts."""
