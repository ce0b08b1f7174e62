"""Using abilities. Most are rows of data; those that need code are in `registry.py`."""
