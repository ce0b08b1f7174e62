"""Abilities on a map: the movement that they grant, their reach, and what they leave."""

import pytest

from tests.actions.arena import held, seat, shown
from tests.harness import pick


def lay(prae, *abilities, places="hero=c3 foe=d3 pal=b3", **table):
    seat(prae, *abilities, **table)
    prae.do("combat start hero=20 foe=10 pal=5", "map new 16x7", f"map place {places}", "set momentum 20")


@pytest.mark.parametrize(
    ("way", "use", "mover", "most"),
    [
        ("overseer", "ability guide -t pal", "pal", 1),
        ("stormcaller", "blast -t foe --cast --dice 9,2,1", "hero", 1),
        ("blade dancer", "ability dance --option slide", "hero", 1),
        ("bravo", "ability flourish --cost 2", "hero", 3),
        ("bravo", "ability flourish --cost 5", "hero", 6),
    ],
)
def test_a_slide_goes_as_far_as_was_granted_and_once(prae, way, use, mover, most):
    lay(prae, "flourish", way=way, places=f"foe=b4 hero=b2 pal=b2 {mover}=a1".replace(f"{mover}=b2 ", ""))
    prae.do(use)
    prae.refused(f"move {mover} {'abcdefgh'[most + 1]}1 --slide", "--anyway")
    prae.do(f"move {mover} {'abcdefgh'[most]}1 --slide")
    prae.refused(f"move {mover} {'abcdefgh'[most - 1]}1 --slide", "no more")
    prae.do("next")
    assert "the GM's" in prae.text(f"move {mover} a7 --slide")


def test_flourish_flies_over_three_spaces_of_difficult_ground(prae):
    lay(prae, "flourish", places="hero=a1 foe=p7 pal=a7")
    prae.do("map paint difficult=2 b1:e7", "ability flourish --cost 5")
    prae.refused("move f1 --slide", "takes 7")
    assert prae("move e1 --slide")["to"] == "e1"


def test_a_shove_is_for_the_one_who_was_hit(prae):
    lay(prae, "shove")
    prae.do("strike -t foe --with shove --dice 9,2,1")
    prae.refused("move foe --push 4", "by 3")
    prae.refused("move pal --push 1", "no Push")
    assert prae("move foe --push 3")["to"] == "g3"
    prae.refused("move foe --push 1", "no more")


def test_a_roar_pushes_each_of_those_near_once(prae):
    lay(prae, "roar")
    prae.do("ability roar")
    prae.refused("move foe --push 3", "by 2")
    assert (prae("move foe --push 2")["to"], prae("move pal --push 1")["to"]) == ("f3", "a3")


def test_direct_has_its_spaces_in_all_and_the_higher_tier_any_range(prae):
    lay(prae, "direct", places="hero=a3 foe=a7 pal=h3")
    prae.refused("ability direct --cost 3 -t pal", "--anyway")
    prae.do("ability direct --cost 6 -t pal", "move pal m3 --slide")
    prae.refused("move pal i3 --slide", "by 3")
    assert prae("move pal j3 --slide")["cost"] == 3


def test_lure_pulls_one_for_3_and_for_6_slows_only_those_pulled(prae):
    lay(prae, "lure", places="hero=e3 foe=h3 pal=b3")
    prae.do("scold foe --with lure=3 --dice 9,2,1", "move pal --pull 1")
    prae.refused("move foe --pull 1", "no more")
    prae.do("undo 2", "scold foe --with lure=6 --dice 9,2,1")
    assert held(prae, "foe") == set()
    prae.do("move foe --pull 6", "move pal --pull 4")
    assert (held(prae, "foe"), held(prae, "pal")) == ({"round slow", "round breached"}, set())


def test_lure_does_not_pull_from_beyond_3(prae):
    lay(prae, "lure", places="hero=a3 foe=f3 pal=b3")
    prae.refused("ability lure --cost 3 -t foe", "--anyway")
    prae.do("blast -t foe --with lure=3 --cast --dice 9,2,1")
    prae.refused("move foe --pull 1", "no Pull")
    assert held(prae, "foe") == {"short breached"}


def test_oversight_slides_instead_of_giving_momentum(prae):
    lay(prae, way="overseer", places="hero=c3 foe=e3 pal=a1")
    prae.do("scold foe --ally pal --dice 9,9,1")
    prae.refused("move pal d1 --slide", "by 2")
    prae.do("move pal b1 --slide")
    assert shown(prae, "pal", "momentum") == (1,)


@pytest.mark.parametrize("option", ["vulnerable", "push"])
def test_break_pushes_only_the_protected_and_whatever_their_brace(prae, option):
    lay(prae, way="breaker")
    prae.sheet("foe", npc=True, skills={"poise": 6})
    assert "--push" not in prae.text(f"ability break --option {option} -t foe")
    assert held(prae, "foe") == {"round vulnerable"}
    prae.do(
        "undo",
        "combat add Imp --hp 9 --initiative 1",
        "map place imp=d2",
        f"ability break --option {option} -t foe",
    )
    assert prae("move foe --push 1")["to"] == "e3" and held(prae, "foe") == set()
    prae.refused("ability break -t pal", "enemy")


def test_a_reaction_that_adds_marks_brings_the_critical_effects_movement(prae):
    lay(prae, gear={"hammer": 1}, equipped=["hammer"])
    prae.sheet("pal", abilities=["wink"], state={"momentum": 2})
    prae.do("strike -t foe --dice 9,8,1", "react wink -c pal")
    prae.refused("move foe --push 4", "by 3")


@pytest.mark.parametrize(
    ("who", "space", "guard"),
    [("pal", "f3", 9), ("pal", "g3", 9), ("pal", "h3", 8), ("foe", "f3", 8), ("hero", "f3", 10)],
)
def test_an_earth_ring_is_for_the_casters_allies_in_it_or_beside_it(prae, who, space, guard):
    lay(prae, way="bulwark", places="hero=a3 foe=p7 pal=a7")
    prae.do("ability earth ring --at f3 -t pal", f"map place {who}={space}")
    attacker = "hero" if who == "foe" else "foe"
    assert prae(f"strike -t {who} -c {attacker} --preview")["guard"] == guard
    assert prae("map")["creatures"][who]["protected"] is (guard == 9)


@pytest.mark.parametrize(("cost", "spaces"), [(4, 7), (7, 19)])
def test_darkness_grows_with_its_tier(prae, cost, spaces):
    lay(prae, "darkness")
    prae.do(f"ability darkness --cost {cost} --at h4")
    assert len(prae("map")["zones"][0]["spaces"]) == spaces


def test_a_minor_sigil_has_its_element_and_its_soft_strings(prae):
    """The attack's result is 9 + 3, so TN 12 holds 2 Soft and 5 Hard."""
    lay(prae, "minor sigil", elements=["fire"])
    prae.do(
        "strike -t foe --with 'minor sigil' --place g3 --dice 9,2,1", "map place foe=g3", "set hp 30 -t foe"
    )
    prae.refused("blast --sigil --soft 8", "12", "fewer strings")
    prae.do("blast --sigil --soft 2 --element fire")
    assert shown(prae, "foe", "hp conditions.burning") == (24, 1) and shown(prae, "hero", "power") == (2,)


def test_the_hide_after_a_shadowed_strike_is_free_and_from_the_target(prae):
    seat(prae, "shadowed strike")
    prae.do(
        "combat start hero=20 foe=10",
        "condition add hidden",
        "strike -t foe --with 'shadowed strike=5' --dice 9,1,2,3,4",
    )
    hide = "roll sneak hide --tn 5 --dice 9"
    assert "over_budget" not in prae(hide) and held(prae, "hero") == {"round hidden (against foe)"}
    assert prae(hide)["over_budget"] is True


def test_peak_condition_doubles_one_check(prae):
    """A jump is TN 3 for 1 space, and 2 more for each other. An Untrained run is 8 spaces."""
    lay(prae, "peak condition", places="hero=a1 foe=a7 pal=b7")
    prae.do("ability peak condition")
    assert prae("tn athletics jump spaces=6")["tn"] == 7
    assert prae("move p1 --run --dry-run")["cost"] == 15
    assert prae("roll athletics jump spaces=6")["tn"] == 7
    assert prae("tn athletics jump spaces=6")["tn"] == 13
    prae.refused("move p1 --run")


def test_an_illusions_points_are_spent_and_its_touch_attacks(prae):
    lay(prae, "illusion", skills={"deception": 3}, places="hero=c3 foe=e3 pal=a1")
    prae.refused("ability illusion touch=1 --at d3", "visual")
    prae.refused("ability illusion visual=3 tn=2 --cost 4 --at d3", "4 points")
    assert pick(prae("ability illusion visual=1 touch=1 sound=2 tn=1 --at d3"), "cost detect_tn") == (5, 7)
    attack = "ability illusion --option attack -t foe --dice 6,1,1"
    assert prae(attack)["hit"] is True and shown(prae, "foe", "hp") == (27,)
    prae.do("next", "next", "next")
    prae.refused(attack, "touch")


def test_only_an_augury_swaps_and_only_those_whom_it_reaches(prae):
    lay(prae)
    prae.refused("combat swap hero pal", "Augury")
    prae.sheet("hero", abilities=["augury"], state={"momentum": 11})
    prae.do("ability augury --cost 4", "combat swap hero pal --dry-run")
    prae.refused("combat swap hero foe", "Foe")
    prae.do("ability augury --cost 7", "combat swap hero foe")


def test_barrier_needs_the_ally_in_range(prae):
    lay(prae, elements=["earth"], places="hero=a3 foe=c3 pal=k3")
    prae.refused("blast -t foe --element earth --ally pal --cast", "Pal")


@pytest.mark.parametrize(("attitude", "pal"), [("dislike lowest hp", "h3"), ("dislike closest", "l3")])
def test_the_likable_are_ignored_in_round_one_while_another_is_in_reach(prae, attitude, pal):
    seat(prae, "likable", state={"hp": 5})
    prae.sheet("foe", npc=True, attitudes=[attitude], overrides={"strike_damage": 1})
    prae.do("combat start foe=20 hero=10 pal=5", "map new 16x7", f"map place hero=a3 foe=d3 pal={pal}")
    assert prae("auto --dry-run")["target"] == "pal"
    prae.do("next", "next", "next")
    assert prae("auto --dry-run")["target"] == "hero"


@pytest.mark.parametrize("tactic", ["aggressive", "dumb", "tactical"])
def test_a_monster_takes_no_punish_to_reach_a_dislike(prae, tactic):
    """Its one way to the pal is past the hero, whom it cannot attack."""
    seat(prae, state={"conditions": ["hidden"]})
    prae.sheet("foe", npc=True, tactic=tactic, overrides={"strike_damage": 1})
    prae.do(
        "combat start foe=20 hero=10 pal=5", "map new 9x2 --square", "map place hero=c1 foe=a2 pal=g2", "auto"
    )
    assert "foe" not in (prae.home / "encounter.toml").read_text().partition("provoked")[2].partition("]")[0]
    assert shown(prae, "pal", "hp") == (30,)


def test_a_homebrew_effect_may_ask_about_health_and_the_fight(prae):
    (prae.home / "homebrew.toml").write_text(
        '[gear.charm]\nkind = "clothes"\nload = 0\n'
        'effects = [{ to = "pace", amount = 2, when = ["marred"] }, '
        '{ to = "dice", when = ["fighting"] }, { to = "guard", when = ["desperate"] }]\n'
    )
    seat(prae, gear={"charm": 1}, equipped=["charm"])
    assert shown(prae, "hero", "pace guard") == (6, 10) and prae("odds lore")["pool"] == 1
    assert "Pace 6 → 8" in prae.text("damage 10") and "Guard 10 → 11" in prae.text("damage 10")
    prae.do("combat start hero foe")
    assert (prae("odds lore")["pool"], prae("strike -t foe --preview")["pool"]) == (2, 4)


def test_a_homebrew_effect_that_can_never_hold_says_so(prae):
    (prae.home / "homebrew.toml").write_text(
        '[gear.boots]\nload = 0\neffects = [{ to = "pace", when = ["melee"] }]\n'
    )
    assert "never true" in prae.seat("mira")("show")["warnings"][0]


def test_a_hide_is_only_from_those_who_do_not_sense_you(prae):
    lay(prae, places="hero=a3 foe=h3 pal=i3")
    prae.do("combat add Imp --hp 9 --initiative 1", "map place imp=b3")
    prae.refused("roll sneak hide --vs imp --dice 10", "Imp")
    prae.do("roll sneak hide --vs foe --mod 9 --dice 10")
    assert held(prae, "hero") == {"round hidden (against foe)"}


def test_the_free_hide_is_rolled_against_the_target_and_no_other(prae):
    lay(prae, "shadowed strike", places="pal=a1")
    prae.do(
        "combat add Imp --hp 9",
        "condition add hidden",
        "strike -t foe --with 'shadowed strike=5' --dice 9,1,2,3,4",
    )
    assert prae("roll sneak hide --vs imp --dry-run")["over_budget"] is True
    # 10, and the foe's passive Awareness of 3.
    assert prae("roll sneak hide")["tn"] == 13


def test_a_minor_sigil_follows_a_reroll(prae):
    """The result becomes 10 + 3, which is TN 5 and 8 Hard."""
    lay(prae, "minor sigil", "tweak")
    prae.do("strike -t foe --with 'minor sigil' --place g3 --dice 1,2,3", "react tweak --dice 10")
    assert "9 damage" in prae.text("blast --sigil")


@pytest.mark.parametrize(("dice", "left"), [("9,2,1", {"combat prone"}), ("1,2,3", set())])
def test_an_arcana_used_first_waits_for_the_attack_that_shares_its_action(prae, dice, left):
    lay(prae, "shove")
    prae.do("ability shove --cost 5", f"strike -t foe --dice {dice}")
    assert held(prae, "foe") == left


def test_an_illusion_has_its_points_with_an_attack_and_moves_once_a_turn(prae):
    lay(prae, "illusion", places="hero=c3 foe=d3 pal=a1")
    assert "2 touches" in prae.text("strike -t foe --with 'illusion visual=1 touch=2' --place b3")
    prae.refused("ability illusion --option attack -t foe", "--option move")
    prae.refused("ability illusion --option move --at i3", "6 spaces")
    prae.do("ability illusion --option move --at h3")
    assert prae("map")["zones"] == [{"kind": "illusion", "spaces": ["h3"]}]
    prae.refused("ability illusion --option move --at e3")


def test_oversight_with_no_ally_named_slides_any_by_the_marks_in_all(prae):
    lay(prae, way="overseer", places="hero=c3 foe=e3 pal=a1")
    prae.do("scold foe --dice 9,9,1")
    prae.refused("move pal d1 --slide", "by 2")


def test_serene_answers_a_punish_and_lasts_a_round(prae):
    seat(prae, "serene")
    prae.sheet("foe", npc=True, overrides={"strike_damage": 1, "punish": 1})
    prae.do("combat start hero=20 foe=10 pal=5", "punish -c foe -t hero", "next")
    assert prae("auto --dry-run")["target"] == "pal"
    prae.do("next", "next", "next")
    assert prae("auto --dry-run")["target"] == "hero"


def test_the_hate_that_flout_provokes_is_short(prae):
    seat(prae, way="bravo")
    prae.do("combat start hero=20 foe=10 pal=5", "scold foe --with flout --dice 10", "next")
    assert prae("auto --dry-run")["attitude"] == "hate Hero"
    prae.do("next", "next", "next")
    assert prae("auto --dry-run")["attitude"] == "dislike closest"


def test_the_wrong_number_of_dice_is_not_blamed_on_a_name(prae):
    lay(prae, "roar")
    prae.refused("scold foe --with roar=3 --dice 9,2", "3 dice")
