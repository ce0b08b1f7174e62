"""Maps from other tools, as prepared encounters."""
