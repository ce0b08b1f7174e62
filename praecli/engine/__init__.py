"""Play, in memory. It reads no file and resolves no name. Start at `apply.py`."""
