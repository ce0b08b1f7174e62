"""Rests, journeys and relationships."""
