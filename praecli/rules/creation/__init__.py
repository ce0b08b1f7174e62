"""Making a character, and gaining levels."""
