"""A table companion for Prae. Each name here is imported on first use, so that a roll stays quick."""

__version__ = "2.0.0"
__all__ = ["CharacterHandle", "ConditionName", "DamageType", "Game", "Own", "Refusal", "__version__", "run"]

# Importing `typing` for its own would slow Tab down.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from praecli.cli.lines import run
    from praecli.core.errors import Refusal
    from praecli.game.game import CharacterHandle, Game
    from praecli.rules.tables.words import ConditionName, DamageType, Own
else:
    _MODULES = {
        "CharacterHandle": "game.game",
        "ConditionName": "rules.tables.words",
        "DamageType": "rules.tables.words",
        "Game": "game.game",
        "Own": "rules.tables.words",
        "Refusal": "core.errors",
        "run": "cli.lines",
    }

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'praecli' has no attribute '{name}'")
        from importlib import import_module

        return getattr(import_module(f"praecli.{_MODULES[name]}"), name)
