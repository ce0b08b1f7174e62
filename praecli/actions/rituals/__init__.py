"""Rituals: quoting them, casting and sustaining them, and what three of them do to sheets."""
