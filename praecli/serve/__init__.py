"""The table in a browser: links, what each may know and do, and the server. Start at `running.py`."""
