"""From what people type to the plain command that it means. Start at `reading.py` and `phrases.py`.

Only words that were refused as typed come here, so a plain command neither waits nor changes its meaning.
"""
