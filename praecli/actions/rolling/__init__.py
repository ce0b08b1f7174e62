"""Checks, their odds and their TNs, and looking up a rule."""
