"""What actions answer and views print, a module a family. A result's fields are its JSON keys."""
