"""Where things live. Uses `os.path` alone, for completion imports it and must start at once."""

import os

CHARACTERS = "characters"
CONFIG = "config.toml"
HOMEBREW = "homebrew.toml"
ENCOUNTER = "encounter.toml"
ENCOUNTERS = "encounters"
# Each site that has been explored, as it was left.
SITES = "sites"
CLOCK = "clock.toml"
STORY = "story"
REMOVED = "removed"
PRIVATE = ".prae"
JOURNAL = f"{PRIVATE}/journal"
PENDING = f"{PRIVATE}/pending.json"
# The last attack or damage, which a Reaction may answer.
TRIGGER = f"{PRIVATE}/last-blow.json"
# The last roll of someone who holds Portent.
LAST_ROLL = f"{PRIVATE}/last-roll.json"
# What the players have seen happen in this fight.
WITNESSED = f"{PRIVATE}/witnessed.json"
# The secret of each link that `prae serve` has given out.
LINKS = f"{PRIVATE}/links.json"
# The files as they were when a round opened in the middle of a command.
ROUND_START = f"{PRIVATE}/round-start.json"


def is_chosen() -> bool:
    return bool(os.environ.get("PRAE_HOME"))


def home() -> str:
    if chosen := os.environ.get("PRAE_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    from platformdirs import user_config_dir

    folder = user_config_dir("prae", appauthor=False)
    if os.path.isdir(folder):
        return folder
    from praecli.store.migrations import former_home

    return former_home() or folder


def sheet(stem: str) -> str:
    return f"{CHARACTERS}/{stem}.toml"


def prepared(stem: str) -> str:
    return f"{ENCOUNTERS}/{stem}.toml"


def site(stem: str) -> str:
    return f"{SITES}/{stem}.toml"


def chapter(stem: str) -> str:
    return f"{STORY}/{stem}.toml"


def stem_of(file: str) -> str:
    return os.path.basename(file).removesuffix(".toml")


def is_owned(file: str) -> bool:
    """Whether a file is a sheet or a prepared encounter, which is somebody's own work."""
    is_prae_own = file in (CONFIG, HOMEBREW, ENCOUNTER, CLOCK)
    return not is_prae_own and not file.startswith((f"{STORY}/", f"{SITES}/", f"{REMOVED}/", f"{PRIVATE}/"))


def stems(folder: str, kind: str = CHARACTERS) -> dict[str, bool]:
    """The TOML files in a folder of the home, and whether each is a link. Editors' hidden copies are not."""
    try:
        with os.scandir(os.path.join(folder, kind)) as entries:
            files = [one for one in entries if one.name.endswith(".toml") and not one.name.startswith(".")]
    except OSError:
        return {}
    return dict(sorted((file.name[:-5], file.is_symlink()) for file in files))


def make_private(folder: str) -> str:
    """The folder for the journal and the lock, which git is told to ignore."""
    private = os.path.join(folder, PRIVATE)
    ignore = os.path.join(private, ".gitignore")
    if not os.path.exists(ignore) or not os.path.getsize(ignore):
        os.makedirs(private, exist_ok=True)
        with open(ignore, "wb") as file:
            file.write(b"*\n")
    return private
