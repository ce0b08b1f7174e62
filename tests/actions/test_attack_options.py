"""Fighting styles, tones, elements and critical effects."""

import pytest

from tests.actions.arena import held, seat_armed, shown
from tests.harness import pick

FIGHT = "combat start hero=9 pal=5 foe=3"


@pytest.mark.parametrize(
    ("style", "weapon", "flags", "wider"),
    [
        ("assassin", "sabre", "--hidden", 2),
        ("assassin", "shortbow", "--hidden", 1),
        ("assassin", "sabre", "", 0),
        ("assassin", "shortbow", "", 0),
        ("dancer", "sabre", "--style dancer", 1),
        ("dancer", "sabre", "", 0),
        ("mover", "sabre", "--style mover", 2),
        ("mover", "shortbow", "--style mover", 0),
        ("shaker", "sabre", "--target-is breached", 1),
        ("shaker", "sabre", "--flanked", 1),
        ("shaker", "sabre", "", 0),
        ("smasher", "sabre", "--style smasher", 1),
        ("smasher", "sabre", "--style smasher --protected", 0),
        ("steady", "shortbow", "--style steady", 1),
        ("steady", "shortbow", "", 0),
        ("vanguard", "sabre", "--style vanguard", 1),
        ("vanguard", "sabre", "", 0),
    ],
)
def test_style(prae, style, weapon, flags, wider):
    seat_armed(prae, weapon, styles=[style])
    assert prae(f"strike -t foe {flags} --preview")["critical_range"] == wider


def test_styles_add_up_on_strikes_and_must_be_known(prae):
    seat_armed(prae, styles=["mover", "shaker"])
    assert prae("strike -t foe --style mover --flanked --dice 9,8,7,6")["marks"] == 3
    assert prae("scold foe --flanked --dice 9,8,7")["marks"] == 0
    prae.refused("strike -t foe --style steady --dice 9,8,7", "Steady")


@pytest.mark.parametrize(
    ("tone", "who", "hp", "dice", "change"),
    [
        # With Spirit 1 a die hits Foe on 7, and Praises Pal on 9.
        ("cutting", "foe", 30, "7,6,1", -3 - 2),
        ("cutting", "foe", 30, "3,2,1", -3),
        ("cutting", "pal", 21, "9,8,1", 3),
        ("stirring", "pal", 21, "9,8,1", 3 + 2),
        ("stirring", "foe", 30, "7,6,1", -3),
        ("invigorating", "pal", 21, "9,8,7", 3),
        ("invigorating", "pal", 11, "8,7,6", 3),
        ("invigorating", "pal", 1, "8,7,6", 6),
        ("invigorating", "foe", 10, "7,6,5", -3),
        ("shattering", "foe", 21, "7,6,5", -3),
        ("shattering", "foe", 20, "6,5,4", -3),
        ("shattering", "foe", 10, "6,5,4", -6),
        ("shattering", "pal", 1, "9,8,7", 3),
    ],
)
def test_tones_that_change_hits_and_misses(prae, tone, who, hp, dice, change):
    seat_armed(prae, tones=[tone])
    prae.do(f"set hp {hp} -c {who}", f"scold {who} --dice {dice}")
    assert shown(prae, who, "hp") == (hp + change,)


def test_resonating_allows_one_die_of_praise_for_oneself(prae):
    seat_armed(prae)
    prae.refused("scold hero=1 foe=2 --dice 9,2,1", "Resonating")
    seat_armed(prae, tones=["resonating"], state={"hp": 21})
    prae.refused("scold hero=2 foe=1 --dice 9,2,1", "one die")
    prae.do("scold hero=1 foe=2 --dice 9,2,1")
    assert shown(prae, "hero", "hp") == (24,)


@pytest.mark.parametrize(
    ("attack", "foe"),
    [
        ("scold foe=2 pal=1 --dice 8,7,9", {"short impaired"}),
        ("scold foe=2 pal=1 --dice 2,1,9", set()),
        ("strike -t foe --dice 8,2,1", set()),
    ],
)
def test_frightening_impairs_each_enemy_hit_once(prae, attack, foe):
    seat_armed(prae, tones=["frightening"])
    prae.do(attack)
    assert (held(prae, "foe"), held(prae, "pal")) == (foe, set())


@pytest.mark.parametrize(("hp", "marks"), [(21, 0), (20, 1), (11, 1), (10, 2)])
def test_daring_widens_with_the_scolders_wounds(prae, hp, marks):
    seat_armed(prae, tones=["daring"], state={"hp": hp})
    assert prae("scold foe --dice 9,8,7")["marks"] == marks


@pytest.mark.parametrize(
    ("element", "first", "second", "says"),
    [
        ("earth", set(), set(), "+2 Armor"),
        ("air", set(), set(), "up to 2"),
        ("water", {"round vulnerable"}, {"round vulnerable"}, "Vulnerable"),
        ("fire", {"combat burning"}, set(), "Burning"),
        ("sand", {"round blind"}, {"round blind"}, "Blind"),
        ("mud", set(), set(), "Difficult Ground 1"),
        ("cinder", set(), set(), "3 Pure"),
        ("fog", set(), set(), "sees through"),
        ("lightning", set(), set(), "line"),
        ("steam", set(), set(), "1 Pure"),
    ],
)
def test_element_follows_only_a_successful_blast(prae, element, first, second, says):
    seat_armed(prae, elements=[element])
    prae.sheet("imp", npc=True)
    blast = f"blast --cast --wide 1 --element {element} -t foe,imp"
    prae.do(f"{blast} --dice 4,2,1")
    assert held(prae, "foe") == held(prae, "hero") == set()
    assert says in prae(f"{blast} --dice 5,2,1")["effect"]
    assert (held(prae, "foe"), held(prae, "imp"), shown(prae, "imp", "hp")) == (first, second, (29,))


@pytest.mark.parametrize(("flag", "who"), [("", "hero"), ("--ally pal", "pal")])
def test_barrier_takes_2_off_one_blow(prae, flag, who):
    seat_armed(prae, elements=["earth"])
    prae.do(f"blast --cast --element earth {flag} --dice 8,2,1")
    assert [prae(f"damage 5 -t {who}")["dealt"] for _ in range(2)] == [3, 5]


def test_an_element_must_be_known_and_named(prae):
    seat_armed(prae, elements=["fire"])
    prae.refused("blast --cast --element water -t foe --dice 8,2,1", "Water")
    prae.do("blast --cast -t foe --dice 8,2,1")
    assert held(prae, "foe") == set()


# Hits against Guard 8, by their Marks.
DICE = {1: "10,2,1", 2: "8,8,1", 3: "8,8,8", 4: "10,10,1"}


@pytest.mark.parametrize(
    ("weapon", "marks", "effect", "damage", "hero", "foe"),
    [
        ("hatchet", 2, "rend", 3, set(), {"short breached"}),
        ("tonfa", 2, "smack", 3, set(), {"short impaired"}),
        ("dagger", 3, "slit", 3 + 2, set(), set()),
        ("warhammer", 3, "knock", 4, set(), set()),
        ("spear", 2, "spring", 5, set(), set()),
        ("long sword", 3, "flow", 4, {"short boosted"}, set()),
        ("sabre", 3, "flow", 4, {"short boosted"}, set()),
        ("stiletto", 3, "flow", 3, {"short boosted"}, set()),
        ("shortbow", 4, "flow", 3, {"short boosted"}, set()),
        ("short sling", 4, "knock", 3, set(), set()),
        ("bolas", 4, "entangle", 3, set(), {"short slow"}),
        ("shield", 2, "breathe", 0, {"combat reinforce 2 (breathe)"}, set()),
    ],
)
def test_critical_effect_needs_its_marks(prae, weapon, marks, effect, damage, hero, foe):
    seat_armed(prae, weapon)
    prae.do("gear add arrow 2")
    assert prae(f"strike {weapon} -t foe --dice {DICE[marks - 1]}")["effect"] is None
    report = prae(f"strike {weapon} -t foe --dice {DICE[marks]}")
    assert pick(report, "effect damage") == (effect, 3 + damage + marks)
    assert (held(prae, "hero"), held(prae, "foe")) == (hero, foe)


def test_a_miss_has_no_critical_effect(prae):
    seat_armed(prae, "hatchet")
    assert pick(prae("strike -t foe --dice 2,2,2"), "marks effect") == (3, None)
    assert held(prae, "foe") == set()


def test_slit_from_hiding_is_6_in_place_of_2(prae):
    seat_armed(prae, "dagger")
    assert prae("strike -t foe --hidden --dice 8,8,8,2,1")["damage"] == 3 + 3 + 3 + 6


def test_breathe_is_reinforce(prae):
    seat_armed(prae, "shield")
    prae.do("strike shield -t foe --dice 8,8,1", "damage 5")
    assert shown(prae, "hero", "hp reinforce") == (27, 0)


@pytest.mark.parametrize("weapon", ["flail", "unarmed"])
def test_chains_and_fists_have_no_critical_effect(prae, weapon):
    seat_armed(prae, "flail")
    assert pick(prae(f"strike {weapon} -t foe --dice 10,10,10"), "marks effect") == (6, None)
