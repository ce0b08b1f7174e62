"""Domains, Practices and Effort. Its text names no die, so successes come from the table."""
