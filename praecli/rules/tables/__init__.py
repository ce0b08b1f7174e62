"""The book's tables as typed rows, under a GM's homebrew."""
