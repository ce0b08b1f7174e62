"""The Talents, Tricks and Arcana of the physical skills."""

import pytest

from tests.actions.arena import held, seat, shown
from tests.harness import pick

FIGHT = "combat start hero=9 pal=5 foe=3"


@pytest.mark.parametrize(
    ("use", "cost", "hero", "foe"),
    [
        ("swift=quick", 2, {"short quick"}, set()),
        ("swift=focused", 2, {"short focused"}, set()),
        ("swift=5", 5, {"short haste"}, set()),
        ("shove=2", 2, set(), {"round impaired"}),
        ("shove=5", 5, set(), {"combat prone"}),
        ("pin=2", 2, set(), {"short impaired 2"}),
        ("pin=5", 5, set(), {"round restrained", "round impaired"}),
    ],
)
def test_arcana_on_a_hit(prae, use, cost, hero, foe):
    seat(prae, "swift", "shove", "pin")
    prae.do(f"strike -t foe --with {use} --dice 8,2,1")
    assert (held(prae, "hero"), held(prae, "foe")) == (hero, foe)
    assert shown(prae, "hero", "momentum") == (9 - cost,)


@pytest.mark.parametrize("name", ["shove", "pin"])
def test_a_miss_pays_and_does_nothing(prae, name):
    seat(prae, name)
    prae.do(f"strike -t foe --with {name} --dice 4,2,1")
    assert (held(prae, "foe"), shown(prae, "hero", "momentum")) == (set(), (7,))


def test_pin_needs_both_a_hit_and_damage(prae):
    seat(prae, "pin", tones=["cutting"])
    assert prae("scold foe --with pin --dice 3,2,1")["damage"] == 3
    prae.sheet("wall", npc=True, overrides={"armor": 9})
    assert pick(prae("strike -t wall --with pin --dice 8,2,1"), "hit dealt") == (True, 0)
    assert held(prae, "foe") == held(prae, "wall") == set()


@pytest.mark.parametrize(("abilities", "reactions"), [((), 1), (("peak condition",), 2)])
def test_peak_condition_gives_a_second_reaction(prae, abilities, reactions):
    seat(prae, *abilities)
    prae.do(FIGHT, *["punish -t foe", "punish -t pal"][:reactions])
    prae.refused("punish -t foe", "Reaction")
    assert shown(prae, "foe", "hp") + shown(prae, "pal", "hp") == (27, 30 - 3 * (reactions - 1))


def test_mark_impairs_one_attack_on_someone_else(prae):
    seat(prae, "mark")
    prae.do(FIGHT, "ability mark -t foe")
    assert prae("strike -c foe -t pal --dice 2,1")["pool"] == 2
    assert prae("strike -c foe -t pal --preview")["pool"] == 3


def test_power_stance_trades_guard_for_critical_range_until_left(prae):
    seat(prae, "power stance")
    for guard, marks in ((9, 1), (10, 0)):
        prae.do("ability power stance")
        assert shown(prae, "hero", "guard") == (guard,)
        assert prae("strike --guard 8 --dice 9,8,1")["marks"] == marks


@pytest.mark.parametrize(("rank", "dealt"), [(2, 4), (3, 4), (4, 3), (6, 2)])
def test_tumbler_takes_half_its_rank_off_punish(prae, rank, dealt):
    seat(prae, "tumbler", skills={"acrobatics": rank})
    prae.sheet("ogre", npc=True, attributes={"body": 5})
    assert prae("punish -c ogre -t hero")["dealt"] == dealt


def test_tumbler_flies_only_outside_a_fight(prae):
    seat(prae, "tumbler")
    prae.do("ability tumbler", FIGHT)
    prae.refused("ability tumbler", "outside a fight")
    assert shown(prae, "hero", "mana") == (2,)


@pytest.mark.parametrize(
    ("blow", "hp"), [("damage 7", 27), ("damage 3", 30), ("strike -c foe -t hero --dice 10,2,1", 27)]
)
def test_dodge_takes_4_off(prae, blow, hp):
    seat(prae, "dodge")
    prae.do(blow, "react dodge")
    assert shown(prae, "hero", "hp momentum") == (hp, 7)
    prae.refused("react dodge", "does not stack")


def test_dodge_needs_damage_of_ones_own(prae):
    seat(prae, "dodge")
    prae.do("damage 5 -t pal")
    prae.refused("react dodge", "none")


def test_flourish_covers_against_one_attack(prae):
    seat(prae, "flourish")
    prae.do("strike -t foe --with flourish --dice 8,2,1")
    assert shown(prae, "hero", "momentum") == (7,)
    assert pick(prae("strike -c foe -t hero --dice 2,1"), "pool guard") == (2, 11)
    assert pick(prae("strike -c foe -t hero --preview"), "pool guard") == (3, 10)


@pytest.mark.parametrize(
    ("option", "condition"), [("boosted", "short boosted"), ("covered", "round covered")]
)
def test_greater_flourish_gives_4_points_to_spend(prae, option, condition):
    seat(prae, "flourish")
    prae.refused(f"ability flourish --option {option}", "Flourish")
    prae.do("ability flourish --cost 5", f"ability flourish --option {option}")
    assert (shown(prae, "hero", "momentum flourish"), held(prae, "hero")) == ((4, 3), {condition})


@pytest.mark.parametrize(("flags", "momentum"), [("", 3), ("--stealth hero", 5)])
def test_cloak_of_shadow_adds_to_initial_momentum(prae, flags, momentum):
    seat(prae, "cloak of shadow", state={"momentum": 0})
    prae.do(f"{FIGHT} {flags}")
    assert shown(prae, "hero", "momentum") == (momentum,)


@pytest.mark.parametrize(
    ("dice", "condition"), [("10,10", "round hidden (against foe)"), ("9,1", "round breached")]
)
def test_vanish_is_an_impaired_hide(prae, dice, condition):
    seat(prae, "vanish", skills={"sneak": 3})
    # The TN is 10 + Foe's passive Awareness of 3; two 10s make 14.
    assert pick(prae(f"ability vanish -t foe --dice {dice}"), "pool tn") == (2, 13)
    assert (shown(prae, "hero", "momentum"), held(prae, "hero")) == ((7,), {condition})


@pytest.mark.parametrize("cost", [2, 5])
def test_shadowed_strike_counts_marks_twice_from_hiding(prae, cost):
    seat(prae, "shadowed strike")
    prae.refused(f"strike -t foe --with shadowed={cost} --dice 8,8,1", "Hidden")
    prae.do("condition add round hidden")
    assert prae(f"strike -t foe --with shadowed={cost} --dice 8,8,3,2,1")["damage"] == 3 + 2 + 2
    assert prae("strike -t foe --dice 8,8,1")["damage"] == 3 + 2
    assert shown(prae, "hero", "momentum") == (9 - cost,)


@pytest.mark.parametrize(("rank", "hp"), [(2, 36), (3, 39), (6, 48)])
def test_tough_grows_the_three_living_categories(prae, rank, hp):
    seat(prae, "tough", skills={"endurance": rank})
    assert shown(prae, "hero", "max_hp death_threshold") == (hp, -10)


def test_tough_buys_3_recovery_for_2_mana(prae):
    seat(prae, "tough", state={"recovery": 0}, overrides={"max_recovery": 4})
    prae.do("ability tough")
    assert shown(prae, "hero", "mana recovery") == (1, 3)


def test_vital_tenacity_costs_recovery_and_lasts(prae):
    seat(prae, "vital tenacity")
    prae.do("ability vital tenacity", "next")
    assert [prae("strike --guard 8 --dice 9,8,7")["marks"] for _ in range(2)] == [2, 2]
    prae.refused("ability vital tenacity", "Recovery")


@pytest.mark.parametrize(
    ("cost", "dice", "healed"),
    [(2, "8,2,1", 2), (2, "8,8,1", 4), (2, "2,2,1", 4), (5, "8,2,1", 6), (5, "10,2,1", 9), (5, "8,8,1", 12)],
)
def test_surge_heals_by_marks_hit_or_miss(prae, cost, dice, healed):
    # Categories of 20, so that the healing has room.
    seat(prae, "surge", level=6, state={"hp": 41})
    prae.do(f"strike -t foe --with surge={cost} --dice {dice}")
    assert shown(prae, "hero", "hp momentum") == (41 + healed, 9 - cost)


def test_surge_stops_at_the_top_of_the_category(prae):
    seat(prae, "surge", state={"hp": 18})
    prae.do("ability surge --cost 5 --marks 1")
    assert shown(prae, "hero", "hp") == (20,)


@pytest.mark.parametrize(
    ("abilities", "stacks", "guard", "pool"),
    [((), 1, 9, 2), (("sure footed",), 1, 10, 3), (("sure footed",), 2, 10, 3)],
)
def test_sure_footed_ignores_difficult_ground(prae, abilities, stacks, guard, pool):
    seat(prae, *abilities)
    assert shown(prae, "hero", "guard skills.blast.pool") == (10, 3)
    prae.do(f"condition add difficult ground {stacks}")
    assert shown(prae, "hero", "guard skills.blast.pool") == (guard, pool)


@pytest.mark.parametrize(("hp", "damage", "left"), [(25, 9, 21), (25, 20, 21), (11, 1, 11), (4, 9, 1)])
def test_shrug_off_keeps_the_health_category(prae, hp, damage, left):
    seat(prae, "shrug off", state={"hp": hp})
    prae.do(f"damage {damage}", "react shrug off")
    assert shown(prae, "hero", "hp momentum injuries") == (left, 9, {})


def test_shrug_off_needs_a_drop_and_may_cleanse(prae):
    seat(prae, "shrug off", state={"conditions": ["combat burning 2", "day slow"]})
    prae.do("damage 9")
    prae.refused("react shrug off", "Health Category")
    prae.do("damage 1")
    prae.refused("react shrug off --cleanse slow")
    prae.do("react shrug off --cleanse burning")
    assert held(prae, "hero") == {"day slow"}
