"""Prae, as pure functions on frozen values."""
