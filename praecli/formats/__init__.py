"""Sheets, fights and homebrew, to and from typed values. It touches no file."""
