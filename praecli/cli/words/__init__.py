"""From what people type to the plain commands that it means. Start at `reading.py` and `sayings.py`.

Only words that were refused as typed come here, so a plain command neither waits nor changes its meaning.
"""
