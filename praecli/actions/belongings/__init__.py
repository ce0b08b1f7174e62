"""Gear, money and whatever else a sheet counts."""
