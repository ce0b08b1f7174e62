from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from praecli.rules.rolls.odds import outcomes

# As the book prints them: the percent chance that the highest die is 10, 9 or more, and so on; 99 is its cap.
HIGHEST_DIE = {
    1: "10 20 30 40 50 60 70 80 90",
    2: "19 36 51 64 75 84 91 96 99",
    3: "27 49 66 78 88 94 97 99",
    4: "34 59 76 87 94 97 99",
    5: "41 67 83 92 97 99",
    6: "47 74 88 95 98 99",
    7: "52 79 92 95 97 99",
    8: "57 83 94 98 99",
    9: "61 87 88 96 99",
    10: "65 89 97 99",
}
# The mean Marks with a Critical Range from 10, from 9, and so on.
MEAN_MARKS = {
    2: "0.4 0.6 0.8 1 1.2 1.4 1.6 1.8 2.0",
    3: "0.9 1.2 1.5 1.8 2.1 2.4 2.7 3.0 3.3",
    4: "1.5 1.9 2.3 2.7 3.1 3.5 3.9 4.3 4.7",
    5: "2.2 2.7 3.2 3.7 4.2 4.7 5.2 5.7 6.2",
    6: "3.1 3.7 4.3 4.9 5.5 6.1 6.7 7.3 7.9",
    7: "4.0 4.7 5.4 6.1 6.8 7.5 7.2 7.7 8.4",
    8: "5.0 5.8 6.6 7.4 8.2 9.0 9.8 10.6 11.4",
    9: "6.0 6.9 7.8 8.7 9.6 10.5 11.4 12.3 13.2",
    10: "7.1 8.1 9.1 10.1 11.1 12.1 13.1 14.1 15.1",
}


class Marks(icepool.MultisetEvaluator):
    def __init__(self, critical_from):
        self.critical_from = critical_from

    def next_state(self, state, order, face, count):
        highest, marks = state or (0, 0)
        return max(highest, face if count else 0), marks + count * (count > 1) + count * (
            face >= self.critical_from
        )


@pytest.mark.parametrize(("pool", "critical_from"), list(product(range(1, 5), (2, 8, 10, 11))))
def test_brute_force(pool, critical_from):
    rolls = product(range(1, 11), repeat=pool)
    counted = Counter(
        (max(dice), sum((dice.count(die) > 1) + (die >= critical_from) for die in dice)) for dice in rolls
    )
    assert outcomes(pool, critical_from) == counted


@pytest.mark.parametrize("critical_from", range(2, 12))
def test_icepool(critical_from):
    evaluator = Marks(critical_from)
    for pool in range(1, 11):
        die = evaluator.evaluate(icepool.d10.pool(pool))
        ours = {outcome: Fraction(ways, 10**pool) for outcome, ways in outcomes(pool, critical_from).items()}
        assert ours == {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def test_the_books_highest_die_table_but_for_four_misprints(prae):
    wrong = {}
    for pool, row in HIGHEST_DIE.items():
        chances = prae(f"odds --rank {pool}")["highest_at_least"]
        for face, printed in zip(range(10, 0, -1), row.split(), strict=False):
            if (true := min(99, int(chances[str(face)] * 100 + 0.5))) != int(printed):
                wrong[pool, face] = true
    assert wrong == {(7, 7): 97, (7, 6): 99, (9, 8): 96, (9, 7): 99}


def test_the_books_marks_table_but_for_three_misprints(prae):
    wrong = {}
    for pool, row in MEAN_MARKS.items():
        for wider, printed in enumerate(row.split()):
            if (true := round(prae(f"odds --rank {pool} --cr {wider}")["mean_marks"], 1)) != float(printed):
                wrong[pool, 10 - wider] = true
    assert wrong == {(7, 4): 8.2, (7, 3): 8.9, (7, 2): 9.6}


@pytest.mark.parametrize(
    "flags", ["--tn 11", "--tn 13 -bb --cr 2", "--tn 8 --impaired 7", "--tn 9 --controlled"]
)
def test_the_roller_agrees_with_the_odds(prae, flags):
    chance = prae.seat("mira")(f"odds lore {flags}")["chance"]
    # Four standard deviations of 3,000 rolls is under 0.04.
    assert prae(f"roll lore {flags} --times 3000 --seed 1")["successes"] / 3000 == pytest.approx(
        chance, abs=0.04
    )


def test_the_chart_marks_the_tn_and_the_passive_value(prae):
    lines = prae.seat("mira").text("odds lore --tn 12").splitlines()
    assert [(line.split()[0], line.split()[-1]) for line in lines if "←" in line] == [
        ("7+", "passive"),
        ("12+", "TN"),
    ]
