"""A table companion for Prae. The command line is the public interface; the modules are internal."""

__version__ = "1.0.0"
__all__ = ["__version__"]
