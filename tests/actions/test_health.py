import pytest

from tests.harness import pick


@pytest.mark.parametrize(
    ("condition", "damage", "lost", "persistent"),
    [
        (None, "10", 7, 0),
        (None, "2", 0, 0),
        (None, "5 --type psychic", 5, 0),
        (None, "5 --type pure", 5, 0),
        (None, "5 --type persistent", 2, 2),
        ("vulnerable 2", "5", 4, 0),
        ("covered", "5 --aoe", 1, 0),
        ("covered", "5", 2, 0),
        ("breached", "5 --aoe", 3, 0),
        ("poisoned", "5", 2, 2),
        ("poisoned", "5 --type psychic", 5, 5),
    ],
)
def test_damage_against_armor_3(prae, condition, damage, lost, persistent):
    prae.seat("bram").do(*[f"condition add {condition}"] * bool(condition), f"damage {damage}")
    assert pick(prae("show"), "hp max_hp") == (57 - lost, 57 - persistent)


def test_damage_smaller_than_reinforce_does_not_heal(prae):
    prae.seat("mira").do("set hp 25", "gain reinforce 7", "damage 4")
    assert pick(prae("show"), "hp reinforce") == (25, 3)


@pytest.mark.parametrize(
    ("hp", "category"),
    [
        (21, "unscathed"),
        (20, "marred"),
        (11, "marred"),
        (10, "desperate"),
        (1, "desperate"),
        (0, "dying"),
        (-10, "dying"),
        (-11, "dead"),
    ],
)
def test_categories(prae, hp, category):
    assert prae.sheet("ash", state={"hp": hp})("show")["category"] == category


def test_healing_stops_at_the_category_and_undo_is_exact(prae):
    prae.seat("mira").do("damage 13", "heal 9")
    assert prae("show")["hp"] == 20
    prae.do("undo")
    assert prae("show")["hp"] == 17


def test_dying_and_stabilizing(prae):
    said = prae.seat("mira", "bram").text("damage 37")
    assert "TN 7" in said
    assert "below -10" in said
    prae.refused("heal 5", "dying")
    assert pick(prae("stabilize -t mira -c bram --dice 6,1"), "tn outcome") == (7, "blunder")
    assert prae("stabilize -t mira -c bram --dice 7,1")["outcome"] == "success"
    prae.do("next", "injury add concussion", "rest long")
    # The injury costs the lowest HP reached, and takes a die from mental skills.
    assert pick(prae("show"), "hp injuries skills.lore.pool skills.charm.pool") == (
        10,
        {"concussion": 8},
        2,
        3,
    )
    prae.do("rest long --injury 1")
    assert prae("show")["injuries"] == {"concussion": 7}


@pytest.mark.parametrize(
    ("ending", "left"),
    [
        ("next", 4),
        ("scene end", 4),
        ("rest breather", 3),
        ("rest short", 2),
        ("rest long", 1),
        ("cleanse slow", 3),
        ("condition remove slow", 0),
        ("condition remove day slow", 5),
    ],
)
def test_six_durations(prae, ending, left):
    prae.seat("mira").do(
        *(
            f"condition add {duration} slow"
            for duration in ("short", "round", "combat", "rest", "day", "chronic")
        )
    )
    prae.do(ending)
    assert prae("show")["conditions"].get("slow", 0) == left


def test_a_condition_of_the_gms_own(prae):
    prae.seat("mira").refused("condition add burnign", "burning", "--new")
    prae.do("condition add day haunted 2")
    assert prae("show")["conditions"] == {"haunted": 2}


@pytest.mark.parametrize(
    ("state", "rest", "after"),
    [
        ({"hp": 4}, "breather", (19, 3, 3, 0)),
        ({"hp": 25, "fatigue": 2}, "short --restore 1 --fatigue 1", (57, 0, 3, 1)),
        ({"hp": 4}, "short --restore 2 --meal", (57, 0, 3, 0)),
        ({"hp": 4, "recovery": 1}, "short --restore 2 --exchange 2", (57, 0, 1, 0)),
        ({"recovery": 0}, "short --relax", (57, 1, 3, 0)),
        ({"hp": 50, "persistent": 7}, "short --persistent 6", (56, 1, 3, 0)),
        ({"hp": 4, "mana": 0, "recovery": 0, "fatigue": 5}, "long", (38, 3, 3, 0)),
        ({"hp": 4}, "long --restore 1", (57, 3, 3, 0)),
        ({"mana": 0}, "long --no-refill", (57, 3, 0, 0)),
        ({"mana": 0}, "long --second", (57, 3, 0, 0)),
        # His Camp Kit's bedroll and tent each save an hour.
        ({"mana": 0}, "long --hours 4", (57, 3, 3, 0)),
    ],
)
def test_rests_of_someone_tough(prae, state, rest, after):
    with prae.seat("bram").path("bram").open("a") as sheet:
        sheet.write("[state]\n" + "".join(f"{key} = {value}\n" for key, value in state.items()))
    prae.do(f"rest {rest}")
    assert pick(prae("show"), "hp recovery mana fatigue") == after


@pytest.mark.parametrize(
    ("rest", "word"),
    [
        ("short --restore 1", "Recovery"),
        ("long --hours 5", "6 hours"),
        ("breather --restore 1", "short"),
        ("short --injury 1", "long"),
    ],
)
def test_rests_that_are_refused(prae, rest, word):
    prae.seat("mira").do("set hp 5")
    prae.refused(f"rest {rest}", word)


def test_only_the_second_long_rest_lifts_exhaustion(prae):
    prae.seat("mira").do("gain fatigue 8", "rest long")
    assert pick(prae("show"), "exhaustion skills.lore.pool") == (2, 1)
    assert "17 hours" in prae.text("rest long --second")
    assert prae("show")["exhaustion"] == 1
    prae.refused("rest long --second", "both")


def test_a_party_rest_skips_what_someone_cannot_afford(prae):
    prae.seat("mira", "bram", "howler").do("set hp 5 --party", "set hp 5 -c howler")
    assert "Skipped" in prae.text("rest short --restore 1 --party")
    assert [prae(f"show {name}")["hp"] for name in ("mira", "bram", "howler")] == [10, 38, 5]


@pytest.mark.parametrize(("removed", "cost"), [(3, 1), (4, 2), (6, 2), (7, 3)])
def test_a_recovery_removes_three_persistent_damage(prae, removed, cost):
    prae.sheet("ash", overrides={"max_recovery": 5}, state={"hp": 20, "persistent": 9})
    prae.do(f"rest short --persistent {removed}")
    assert pick(prae("show"), "persistent recovery") == (9 - removed, 5 - cost)


@pytest.mark.parametrize(
    "words", ["round burning 2", "2 burning round", "burning round 2", "round 2 burning"]
)
def test_a_condition_is_removed_by_its_words_in_any_order(prae, words):
    prae.sheet("ace", state={"conditions": ["round burning 3", "combat burning"]})
    prae.do(f"condition remove {words}")
    assert prae("show")["holding"] == ["Round Burning", "Combat Burning"]


def test_stabilizing_follows_homebrew(prae):
    (prae.home / "homebrew.toml").write_text(
        '[tasks."survival stabilize"]\nbase = 8\ninputs.below.step = 2\n'
    )
    prae.sheet("ace").sheet("pal", state={"hp": -5})
    assert prae("stabilize pal --dice 9")["tn"] == 8 + 5 // 2
