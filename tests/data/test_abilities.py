"""The table of abilities as a whole: its tags, its costs, and what bars each row."""

import tomllib
from collections import Counter

import pytest

from tests.harness import ROOT, pick

ABILITIES, STATES, WAYS = (
    tomllib.loads((ROOT / "praecli" / "data" / f"{table}.toml").read_text(encoding="utf-8"))
    for table in ("abilities", "states", "ways")
)
FIGHT = "combat start hero=9 pal=5 foe=3"

# The lists below follow the book, so that they check the table and do not repeat it.
ALWAYS_ON = {
    *("expose", "spikey/hardened", "reckless", "blade", "flaunt", "stern", "shadowed grace"),
    *("unburdened power", "one with the earth", "channel power", "burn bright", "conduit", "shape"),
    *("one with the wind", "oversight", "warden ward"),
}
MOMENTUM = {
    **dict.fromkeys(("swift", "shove", "flourish", "shadowed strike", "surge", "pin"), (2, 5)),
    **dict.fromkeys(("empowered blast", "stoneskin", "augury", "minor sigil", "darkness"), (4, 7)),
    **dict.fromkeys(("roar", "actuate", "smile", "lure", "cease", "direct"), (3, 6)),
    **dict.fromkeys(("dodge", "vanish", "shelter", "wink"), (2,)),
    **dict.fromkeys(("tweak", "designate"), (1,)),
    "illusion": (4,),
}
MANA = {
    **dict.fromkeys(("peak condition", "big", "tumbler", "cloak of shadow", "sure footed", "bully"), 1),
    **dict.fromkeys(("inspire", "likable", "serene", "bind", "awe"), 1),
    "tough": 2,
}
BARRED = {
    "blind": {
        *("peak condition", "mark", "swift", "big", "shove", "tumbler", "dodge", "flourish", "vanish"),
        *("cloak of shadow", "shadowed strike", "tough", "vital tenacity", "surge", "shrug off", "pin"),
        *("bully", "battement", "battle stance", "rage", "quick draw", "bide time", "secure", "carve"),
        *("shadow step", "qi strike", "empowering strikes", "blade weaving"),
    },
    "dizzy": {
        *("cloak of shadow", "store time", "empowered blast", "shelter", "stoneskin", "illusion", "augury"),
        *("weak spot", "tweak", "minor sigil", "darkness", "shadow step", "empowering strikes", "carve"),
        *("blade weaving", "earth ring", "draw power", "inner fire", "charge", "whirlwind"),
    },
    "gagged": {
        *("cloak of shadow", "deter", "roar", "inspire", "cheer", "actuate", "likable", "wink", "smile"),
        *("serene", "calm", "lure", "bind", "negotiate", "cease", "awe", "designate", "direct", "flout"),
        *("inner fire", "shatter", "break", "extend presence"),
    },
    "heavy armor": {"dodge", "flourish", "vanish", "shadowed strike", "quick draw"},
}
USABLE = [name for name in ABILITIES if name not in ALWAYS_ON]

# What each Reaction answers.
TRIGGERS = {
    "dodge": "damage 15",
    "shrug off": "damage 15",
    "shelter": "damage 5 -t pal",
    "tweak": "strike -t foe --dice 1",
    "wink": "strike -c pal -t foe --dice 10",
    "calm": "strike -c foe -t pal --dice 10",
    "quick draw": "strike -c foe -t hero --dice 1",
}
LINES = {
    **{name: f"react '{name}'" for name in TRIGGERS},
    "shadowed strike": "strike -t foe --hidden --with 'shadowed strike'",
    "empowering strikes": "strike -t foe --with 'empowering strikes'",
    "empowered blast": "blast --cast --with 'empowered blast'",
    **{name: f"scold foe --with {name}" for name in ("cease", "flout", "shatter")},
}


def ready(prae, name, hindrance=None, fight=False, **state):
    """Seat someone who knows the ability, set off its trigger, and give the command that uses it."""
    equipped = ["greatsword", *([hindrance] if hindrance == "heavy armor" else [])]
    conditions = [hindrance] if hindrance and hindrance not in equipped else []
    prae.sheet(
        "hero",
        abilities=[name],
        skills={"blast": 2, "scold": 2},
        equipped=equipped,
        gear=dict.fromkeys(equipped, 1),
        state={"power": 1, "conditions": conditions},
    )
    prae.sheet("pal").sheet("foe", npc=True)
    prae.do(*[FIGHT] * fight, *(f"set {key} {amount}" for key, amount in state.items()))
    if name in TRIGGERS:
        prae.do(TRIGGERS[name])
    return LINES.get(name, f"ability '{name}' -t foe --ally pal --skill charm") + " --seed 1"


def purse(prae):
    return pick(prae("show hero"), "momentum mana")


def handling(row):
    """The tag that a row's data calls for."""
    uses = row.get("uses", [])
    steps = [step for part in (row, *uses) for key in ("steps", "after") for step in part.get(key, [])]
    left = [
        state for name, state in STATES.items() for step in steps if step.get("condition", "").endswith(name)
    ]
    targets = {effect["to"] for part in (row, *left) for effect in part.get("effects", [])}
    # These effects and this situation exist only to switch on code written for one ability.
    hooked = targets & {"retaliation", "spikes", "stern", "alacrity", "conduit"}
    if hooked or any("function" in use for use in uses) or any("qi dice" in s.get("when", []) for s in steps):
        return "function"
    acts = any(
        step.keys() & {"condition", "stance", "gain", "heal", "damage", "scene", "provokes"} for step in steps
    )
    return "effect" if acts or targets or "aura" in row else "positional"


def test_the_table_holds_every_ability_of_the_book():
    kinds = Counter(("way" in row, row["kind"]) for row in ABILITIES.values())
    assert [kinds[False, kind] for kind in ("talent", "trick", "arcana")] == [12, 18, 18]
    assert (len(ABILITIES), len(WAYS)) == (48 + 38, 19)
    for name, way in WAYS.items():
        for kind in ("talent", "trick"):
            assert pick(ABILITIES[way[kind]], "way kind") == (name, kind)


def test_every_tag_fits_its_row():
    assert {name: row["handling"] for name, row in ABILITIES.items()} == {
        name: handling(row) for name, row in ABILITIES.items()
    }


def test_every_tier_costs_what_the_book_asks():
    costs = {
        name: {use.get("cost", 0) for use in row.get("uses", [])} - {0} for name, row in ABILITIES.items()
    }
    assert {name: tuple(sorted(tiers)) for name, tiers in costs.items() if tiers} == MOMENTUM


@pytest.mark.parametrize("name", sorted(ALWAYS_ON))
def test_a_passive_talent_says_that_it_is_always_on(prae, name):
    prae.refused(ready(prae, name), "always on")


@pytest.mark.parametrize("name", [name for name in USABLE if name != "tumbler"])
def test_in_a_fight_momentum_pays(prae, name):
    said = prae.do(ready(prae, name, fight=True, momentum=9))
    assert "{" not in said
    assert purse(prae) == (9 - MOMENTUM.get(name, [0])[0], 3 - MANA.get(name, 0))


@pytest.mark.parametrize("name", [*MOMENTUM, *MANA])
def test_outside_a_fight_mana_pays(prae, name):
    prae.do(ready(prae, name))
    assert purse(prae) == (0, 3 - MANA.get(name, 1))


@pytest.mark.parametrize("name", MOMENTUM)
def test_too_little_momentum_spends_nothing(prae, name):
    prae.refused(ready(prae, name, fight=True, momentum=MOMENTUM[name][0] - 1), "Momentum")


@pytest.mark.parametrize("name", ["surge", "dodge", *MANA])
def test_too_little_mana_spends_nothing(prae, name):
    prae.refused(ready(prae, name, mana=MANA.get(name, 1) - 1), "mana")


def test_mana_buys_only_the_lower_tier(prae):
    prae.refused(f"{ready(prae, 'surge')} --cost 5", "lowest tier")


@pytest.mark.parametrize("name", USABLE)
@pytest.mark.parametrize("hindrance", BARRED)
def test_a_hindrance_bars_its_own_abilities_and_no_others(prae, hindrance, name):
    line = ready(prae, name, hindrance)
    protects_nobody = name in ("deter", "extend presence") and hindrance in ("blind", "dizzy", "gagged")
    if name in BARRED[hindrance] or protects_nobody:
        prae.refused(line, hindrance)
    else:
        prae.do(line)


def test_a_mistaken_command_spends_nothing(prae):
    prae.sheet("hero", abilities=["surge", "pin"], state={"momentum": 9})
    prae.refused("strike --guard 8 --with surge --with pin --dice 8", "one Arcana")
    prae.refused("strike --guard 8 --with surge --dice 8,8")
    prae.refused("ability surge --cost 3", "2 or 5")
    prae.refused("ability shove", "does not know")
