"""The order of a fight, and what can be done in a turn besides attacking."""
