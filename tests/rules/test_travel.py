"""Travel: the book's examples, under rulings 35, 36, 113 and 114."""

import pytest
from pytest import approx

from tests.harness import pick


@pytest.mark.parametrize(
    ("flags", "pace", "mph", "kmh"),
    [("", 6, 4.09, 6.58), ("--terrain 2", 2, 1.36, 2.19), ("--pace 11 --terrain 1", 5.5, 3.75, 6.04)],
)
def test_a_point_of_pace_is_a_foot_a_second(prae, flags, pace, mph, kmh):
    report = prae.sheet("ada")(f"travel 1 {flags}")
    assert pick(report, "pace mph miles kilometres") == approx((pace, mph, mph, kmh), abs=0.005)


# The book's speeds for a climb, a swim, a run and a sprint; it misprints the last as 27.
@pytest.mark.parametrize(("spaces", "mph"), [(8, 5.5), (9, 6.1), (20, 13.6), (26, 17.7), (34, 23.2)])
def test_spaces_a_round_in_miles_an_hour(prae, spaces, mph):
    assert prae.sheet("ada")(f"travel 1 --pace {spaces}")["mph"] == approx(mph, abs=0.05)


@pytest.mark.parametrize(
    ("endurance", "poise", "brawn", "hours", "fatigue"),
    [
        (1, 1, 0, 6, 0),
        (1, 1, 0, 7, 1),
        (1, 1, 0, 7.5, 1),
        (1, 1, 0, 10, 4),
        (3, 2, 1, 11, 0),
        (3, 2, 1, 14, 3),
    ],
)
def test_each_hour_beyond_the_two_passives_is_a_fatigue(prae, endurance, poise, brawn, hours, fatigue):
    prae.sheet("ada", skills={"endurance": endurance, "poise": poise}, attributes={"brawn": brawn})
    assert pick(prae(f"travel {hours}"), "miles fatigue") == (approx(hours * 6 * 3600 / 5280), fatigue)


def test_the_two_hour_marathon(prae):
    prae.sheet("ada", skills={"athletics": "expert", "endurance": "trained"}, attributes={"might": 2})
    assert pick(prae("tn athletics run"), "passive reach.spaces") == (9, 20)
    assert pick(prae("travel 2 --run"), "pace miles fatigue") == (20, approx(27.27, abs=0.005), 2)
    # Passive 5 first fails at TN 6, which is the sixth check.
    assert [prae(f"travel {hours} --run")["fatigue"] for hours in ("5/6", 1, "11/6")] == [0, 1, 1]


def test_the_best_passive_run(prae):
    prae.sheet("ada", skills={"athletics": "master"}, attributes={"might": 4})
    assert pick(prae("travel 1 --run"), "pace mph") == (26, approx(17.73, abs=0.005))


def test_encumbrance_slows_and_heavy_armor_impairs_a_run(prae):
    assert prae.sheet("ada", gear={"chain": 12})("travel 1")["pace"] == 4
    prae.sheet("ada", skills={"athletics": 3}, gear={"heavy armor": 1}, equipped=["heavy armor"])
    assert (prae("travel 1")["pace"], prae("travel 1 --run")["pace"]) == (6, 10)


def test_only_go_applies_the_fatigue(prae):
    prae.sheet("ada").do("travel 8")
    assert prae("show")["fatigue"] == 0
    prae.do("travel 8 --go")
    assert prae("show")["fatigue"] == 2


def test_fatigue_past_six_is_exhaustion(prae):
    prae.sheet("ada").do("travel 14 --go")
    assert pick(prae("show"), "fatigue exhaustion") == (6, 2)


def test_a_party_keeps_its_slowest_pace_and_tires_apart(prae):
    prae.sheet("ada", skills={"endurance": 3}).sheet("bo", gear={"chain": 10})
    assert prae("travel 9 --party --go")["pace"] == 5
    assert [prae(f"show {name}")["fatigue"] for name in ("ada", "bo")] == [1, 3]


@pytest.mark.parametrize("words", ["-2", "far", "1000001", "3 --terrain -1", "3 --pace -6"])
def test_senseless_journeys_are_refused(prae, words):
    prae.sheet("ada").refused(f"travel {words} --go")
