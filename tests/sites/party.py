"""People with plain numbers, and small sites to put them in."""

# Untrained, every passive value is 3: a jump of 1 space, and 1 space of a fall cancelled.
PLAIN = {"max_hp": 30, "armor": 0, "pace": 6}


def person(prae, stem, skills=None, gear=None, **overrides):
    """A rank adds a die, and each die 1 to the passive value."""
    return prae.sheet(stem, level=10, skills=skills or {}, gear=gear or {}, overrides=PLAIN | overrides)


def wight(prae, stem="wight", **keys):
    numbers = {"guard": 1, "strike_pool": 1, "strike_modifier": 0, "strike_damage": 5, "punish": 0}
    return prae.sheet(stem, npc=True, overrides=PLAIN | numbers, **keys)


def site(prae, rows, more="", party="a1", stem="site", ground=""):
    """On squares. `ground` goes under [map], and `more` after it."""
    text = f'party = "{party}"\n[map]\ngrid = "square"\nrows = """\n{rows}\n"""\n{ground}\n{more}'
    return prae.prepare(stem, text)


def table(kind, **keys):
    values = (
        f"{key} = {str(value).lower() if isinstance(value, bool) else repr(value)}"
        for key, value in keys.items()
    )
    return "\n".join([f"[[{kind}]]", *values, ""])


def places(prae, flags=""):
    return {key: one["at"] for key, one in prae(f"map {flags}")["creatures"].items()}


def hp(prae, name):
    return prae(f"show {name}")["hp"]
