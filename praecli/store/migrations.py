"""Where an earlier prae kept things, and how it wrote its journal."""

import os
import sys


def former_home() -> str | None:
    """platformdirs once ignored XDG_CONFIG_HOME on macOS, so a home may have been made here."""
    folder = os.path.expanduser("~/Library/Application Support/prae")
    return folder if sys.platform == "darwin" and os.path.isdir(folder) else None


def journal_entry(raw: dict[str, object]) -> dict[str, object]:
    """An entry once had no modes or fates, and could reverse only one other."""
    reverses = raw["reverses"] or []
    return {
        "modes": {},
        "fates": {},
        **raw,
        "reverses": [reverses] if isinstance(reverses, str) else reverses,
    }
