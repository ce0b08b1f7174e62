"""Items, load and money."""
