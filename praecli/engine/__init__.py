"""Play, in memory. It reads no file, resolves no name and builds no sentence. Start at `apply.py`."""
