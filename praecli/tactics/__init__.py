"""Deciding what combatants do. It only proposes commands: the engine judges them and carries them out."""
