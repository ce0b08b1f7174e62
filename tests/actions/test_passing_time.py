"""What time ends, and going back over it: rulings 145, 147 and 150."""

import pytest

from tests.actions.arena import held, seat, shown
from tests.harness import pick

FIGHT = "combat start hero=20 foe=10 pal=5"
MORNING = 8 * 3600


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_six_seconds_is_one_round_wherever_in_the_order_it_begins(prae, turns):
    seat(prae)
    prae.do("time start", FIGHT, *["next"] * turns, "condition add meek 6s", "next", "next")
    assert held(prae, "hero") == {"combat meek"}
    prae.do("next")
    assert held(prae, "hero") == set()


def test_going_back_takes_back_the_clock_and_all_that_it_ended(prae):
    seat(prae, "ward", skills={"tinkering": 2})
    prae.do(
        "time start",
        "ritual ward --cast --keep",
        "time 86388s",
        FIGHT,
        "time remind 6s Bell",
        "condition add meek 6s",
        "next",
        "next",
    )
    before = prae("time"), prae("show"), prae("ritual --active")
    assert "renews" in (said := prae.text("next")) and "Bell" in said and "Meek ends" in said
    prae.do("combat back")
    assert (prae("time"), prae("show"), prae("ritual --active")) == before
    assert prae.text("next") == said


def test_rounds_pass_with_the_seconds(prae):
    seat(prae)
    prae.do("time start", "condition add stunned 3 rounds", "condition add round covered -t pal", "time 12s")
    assert (held(prae, "hero"), held(prae, "pal")) == ({"round stunned"}, set())
    prae.do("time 6s")
    assert held(prae, "hero") == set()


def test_each_combat_condition_has_its_own_ten_minutes(prae):
    seat(prae)
    prae.do(
        "time start",
        "condition add meek",
        "condition add rest blind",
        "time 6m",
        "condition add meek",
        "time 4m",
    )
    assert held(prae, "hero") == {"combat meek", "rest blind"}
    prae.do("time 5m", FIGHT, "time 2m", "combat end", "time 9m")
    assert "combat meek" in held(prae, "hero")
    prae.do("time 1m")
    assert held(prae, "hero") == {"rest blind"}


def test_a_journey_outlasts_a_combat_condition_with_no_clock_too(prae):
    seat(prae)
    prae.do("condition add meek -t hero,pal", "travel 1 --go")
    assert (held(prae, "hero"), held(prae, "pal")) == (set(), {"combat meek"})


def test_what_waits_for_a_roll_outlasts_the_minutes(prae):
    seat(prae, "peak condition")
    prae.do("time start", "ability peak condition", "time 20m")
    assert prae("tn athletics jump spaces=6")["tn"] == 7


@pytest.mark.parametrize(("dice", "successes"), [("1", 0), ("5", 1), ("7", 1), ("8", 2), ("10", 3)])
def test_the_charm_chart(prae, dice, successes):
    """Untrained, so the result is the die, and a Mark more on a 10."""
    seat(prae)
    prae.do("social set maud attitude like 1", "time start", f"social invest maud attitude --dice {dice}")
    assert prae("social maud")["attitude"]["successes"] == successes
    assert prae("time")["clock"] == "11:00"


def test_every_roll_to_invest_takes_three_hours(prae):
    seat(prae)
    prae.do(
        "time start", "social invest maud trust --tn 7 --times 2", "social invest maud trust --successes 1"
    )
    prae.do("social invest maud trust -c pal --meanwhile")
    assert prae("time")["clock"] == "17:00"


def test_a_new_npc_who_shares_a_word_with_a_known_one_is_told(prae):
    seat(prae)
    prae.do("social set 'old maud' attitude like 1")
    assert "someone new" in prae.text("social invest 'young maud' attitude --successes 1")
    prae.refused("social set maud attitude like 2", "old maud or young maud")


def test_rests_and_meals_have_their_limits(prae):
    seat(prae)
    prae.do("time start", "rest short --meal --relax")
    assert pick(prae("time"), "seconds") == (MORNING + 2 * 3600,)
    prae.refused("rest short --meal", "Hearty Meal")
    prae.refused("rest short --relax --hours 1 -c pal", "2 hours")
    prae.do("rest long --hours 6", "rest long --hours 6")
    prae.refused("rest long --hours 6", "two long rests")
    prae.do("time 7h", "rest long --hours 6")
    assert shown(prae, "hero", "hp") == (30,)
