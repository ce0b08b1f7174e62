"""Typer commands, a module a family, loaded only when called. A command parses, and returns a job to run."""
