"""Between the files and an action: resolving names, loading and saving."""
