"""What Tab offers, and the shells' scripts."""
