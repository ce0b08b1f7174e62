"""A folder a family: resolve names, call the rules or the engine, and give a typed result."""
