"""Where things live. Uses `os.path` alone, for completion imports it and must start at once."""

import os

CHARACTERS = "characters"
CONFIG = "config.toml"
HOMEBREW = "homebrew.toml"
ENCOUNTER = "encounter.toml"
PRIVATE = ".prae"
PENDING = f"{PRIVATE}/pending.json"
# The last attack or damage, which a Reaction may answer.
TRIGGER = f"{PRIVATE}/last-blow.json"
# The last roll of someone who holds Portent.
LAST_ROLL = f"{PRIVATE}/last-roll.json"


def home() -> str:
    if chosen := os.environ.get("PRAE_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    from platformdirs import user_config_dir

    return user_config_dir("prae", appauthor=False)


def sheet(stem: str) -> str:
    return f"{CHARACTERS}/{stem}.toml"


def stems(folder: str) -> list[str]:
    """The stems of the sheets in a home, without editors' hidden copies."""
    try:
        names = os.listdir(os.path.join(folder, CHARACTERS))
    except OSError:
        return []
    return sorted(name[:-5] for name in names if name.endswith(".toml") and not name.startswith("."))


def make_private(folder: str) -> str:
    """The folder for the journal and the lock, which git is told to ignore."""
    private = os.path.join(folder, PRIVATE)
    ignore = os.path.join(private, ".gitignore")
    if not os.path.exists(ignore):
        os.makedirs(private, exist_ok=True)
        with open(ignore, "w") as file:
            file.write("*\n")
    return private
