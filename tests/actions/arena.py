"""A hero, an ally and an enemy, for trying out one ability at a time."""

from tests.harness import pick


def seat(prae, *abilities, **table):
    """Hero has Guard 10, 3 dice on each attack and 9 Momentum; Foe has Guard 8. All have 30 HP."""
    prae.sheet(
        "hero",
        abilities=abilities,
        attributes={"body": 3, "mind": 2, "spirit": 1},
        skills={"strike": 3, "blast": 3, "scold": 3} | table.pop("skills", {}),
        state={"momentum": 9} | table.pop("state", {}),
        **table,
    )
    for stem, npc in (("pal", False), ("foe", True)):
        overrides = {"guard": 8, "strike_damage": 6}
        prae.sheet(stem, npc=npc, skills={"strike": 3, "blast": 3}, overrides=overrides)


def seat_armed(prae, *equipped, **table):
    seat(
        prae,
        *table.pop("abilities", ()),
        equipped=equipped,
        gear={name: equipped.count(name) for name in equipped},
        **table,
    )


def seat_follower(prae, way, *equipped, **table):
    seat_armed(prae, *equipped, way=way, **table)


def shown(prae, name, keys):
    return pick(prae(f"show {name}"), keys)


def held(prae, name):
    return {label.lower() for label in prae(f"show {name}")["holding"]}
