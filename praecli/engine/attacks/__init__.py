"""An attack's stages: declare, aim, roll, react, damage and aftermath. `stages.py` runs them."""
