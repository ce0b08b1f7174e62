"""Pools, odds and TNs."""
