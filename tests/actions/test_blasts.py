from fractions import Fraction
from random import Random

import pytest

from tests.harness import pick


def chance(pool, modifier, tn):
    """That the highest die reaches the TN: one less the chance that all fall short."""
    return 1 - Fraction(min(10, max(0, tn - modifier - 1)), 10) ** pool


@pytest.mark.parametrize(
    ("flags", "pattern"),
    [
        ("", (5, 1, 6, 1, 1)),
        ("--hard 2 --wide 1 --long 1", (10, 3, 7, 3, 7)),
        ("--wide 4", (13, 1, 6, 9, 61)),
        ("--soft 3", (8, 1, 6, 1, 1)),
    ],
)
def test_patterns(prae, flags, pattern):
    report = prae.seat("mira")(f"blast {flags}")
    assert pick(report, "tn damage range diameter spaces") == pattern
    assert report["chance"] == pytest.approx(chance(3, 2, pattern[0]))


@pytest.mark.parametrize(
    ("flags", "pool", "modifier"),
    [
        ("--threats 1", 2, 2),
        ("--difficult", 2, 2),
        ("--while prone", 1, 2),
        ("--power 2", 3, 4),
        ("--powered", 3, 5),
        ("--with empowered", 3, 7),
    ],
)
def test_what_changes_the_roll(prae, flags, pool, modifier):
    before = prae.seat("mira").files()
    assert pick(prae(f"blast {flags}"), "pool modifier") == (pool, modifier)
    assert prae.files() == before


@pytest.mark.parametrize("seed", range(25))
def test_best_agrees_with_exhaustive_search(prae, seed):
    random = Random(seed)
    rank, hard, wide, power = (
        random.randint(2, 6),
        random.randint(0, 3),
        random.randint(0, 2),
        random.randint(0, 15),
    )
    prae.sheet("ash", skills={"blast": rank}, attributes={"mind": 3})
    odds = {more: chance(rank, 3 + power, 5 + more + 2 * wide) for more in range(hard, 60)}
    line = f"blast --best --hard {hard} --wide {wide} --power {power}"
    assert prae(line)["expected_damage"] == pytest.approx(max(p * (1 + more) for more, p in odds.items()))
    if safe := [more for more, p in odds.items() if p >= Fraction(85, 100)]:
        assert prae(f"{line} --chance 85%")["hard"] == max(safe)
    else:
        prae.refused(f"{line} --chance 85%", "85%")


def test_power_is_stored_and_spent(prae):
    prae.seat("mira").do("blast --soft 2 --cast --dice 6,6,1")
    assert prae("show")["power"] == 4
    prae.refused("blast --power 5 --cast", "has 4")
    # A failure keeps the Marks' Power, but not the Soft string's.
    assert prae("blast --hard 8 --soft 1 --power 3 --cast --dice 8,2,2")["outcome"] == "failure"
    assert prae("show")["power"] == 3
    assert "Over 9" in prae.text("blast --soft 5 --cast --dice 9,9,1")


def test_a_saved_pattern(prae):
    prae.seat("mira", "howler").do(
        "blast --hard 3 --element fire --save 'Hot Take'", "blast hot --cast -t howler --dice 9,2,1"
    )
    assert pick(prae("show howler"), "hp conditions") == (21, {"burning": 1})
    assert prae("blast --forget hot")["patterns"] == {}


def test_what_a_blast_needs(prae):
    prae.seat("mira", "bram").refused("blast --element water --cast", "Water", "fire or air")
    prae.refused("blast --cast -c bram", "Basic")


@pytest.mark.parametrize(("stored", "kept"), [(9, 9), (10, 0)])
def test_only_more_than_nine_power_is_lost_as_a_turn_begins(prae, stored, kept):
    prae.seat("mira", "howler").do("combat start howler=9 mira=1", f"set power {stored}", "next")
    assert prae("show")["power"] == kept
