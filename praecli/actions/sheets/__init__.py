"""Making, finding, showing and renaming characters."""
