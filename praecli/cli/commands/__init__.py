"""The Typer functions, a module a family. Each parses its options and gives a job."""
