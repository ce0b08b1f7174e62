"""The four small games. Each has a `character` module, which defines its GAME, and a `rules` module."""
