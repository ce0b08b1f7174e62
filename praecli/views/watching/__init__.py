"""The watched table, in a terminal and as a page."""
