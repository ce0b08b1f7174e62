"""Friends at the table, and NPCs."""
