import icepool
import pytest

from tests.harness import pick


@pytest.fixture(autouse=True)
def sol(prae):
    prae.seat("sol")


def test_the_sheet(prae):
    keys = "stats.physical stats.mental stats.spiritual max_health max_focus max_confidence"
    assert pick(prae("show"), keys) == (4, 3, 2, 6, 5, 4)
    prae.refused("new Bo --system vitals --attribute strength=6", "14, 10 and 8")
    prae.refused("new Bo --system vitals --skill climbing=6", "5")


def test_a_check(prae):
    line = "vitals roll agility --trait climbing,boots,vertigo --edge 1 --superiority --dice 1,7,4"
    assert pick(prae(line), "natural result") == (7, 7 + 4 + 3 + 1 - 2 + 4)
    assert prae("show")["health"] == 6
    assert prae("vitals roll agility --against 9 --dice 5")["outcome"] == "tie"
    prae.refused("vitals roll agility --trait climbing --trait swimming", "two skills")


def test_naturals(prae):
    assert "ignores protection" in prae.text("vitals roll wisdom --against 99 --dice 10")
    prae.do("vitals roll wisdom --dice 1")
    assert pick(prae("show"), "health focus") == (6, 4)


@pytest.mark.parametrize(("edges", "tens"), [(0, 1), (0, 2), (2, 1), (3, 2)])
def test_odds_agree_with_icepool(prae, edges, tens):
    die = icepool.d10.highest(tens) + edges @ icepool.d6 + 4
    for dc in (6, 12, 19):
        report = prae(
            f"vitals roll agility --edge {edges} {'--superiority' * (tens - 1)} --dc {dc} --preview"
        )
        assert report["chance"] == pytest.approx(die.probability(">=", dc))


def test_three_rests(prae):
    prae.do("vitals damage health 9", "vitals rest long", "vitals damage focus 2")
    # Health was already at 3 when this conflict began.
    assert pick(prae("vitals rest short"), "health focus") == (3, 4)
    assert pick(prae("vitals rest short"), "health focus") == (3, 4)
    assert pick(prae("vitals rest complete"), "health focus") == (6, 5)


@pytest.mark.parametrize("line", ["strength", "wisdom", "agility -c bo --vs sol"])
def test_the_unconscious_do_not_roll(prae, line):
    prae.sheet("bo", system="vitals").do("vitals damage health 6", "vitals roll agility --dc 9 --preview")
    assert prae("show")["unconscious"] is True
    assert prae.refused(f"vitals roll {line}", "Sol is unconscious", "vitals rest")["status"] == 1
    prae.do(f"vitals roll {line} --anyway --seed 1", "vitals rest long", f"vitals roll {line}")


def test_only_health_knocks_out(prae):
    prae.do("vitals damage focus 9", "vitals damage confidence 9", "vitals roll wisdom")


@pytest.fixture
def bo(prae):
    """Health 1 + 1, Focus 1 + 1, and Confidence 1 + 1."""
    prae.sheet("bo", system="vitals", skills={"dodging": 2})


@pytest.mark.parametrize(
    ("flags", "outcome", "own", "other"),
    [
        ("strength --dice 9,10", "success", (5, 5), (2, 2)),
        ("wisdom --vs-mod 9 --dice 10,5", "failure", (6, 5), (2, 1)),
        ("strength --dice 10,2", "success", (6, 5), (1, 2)),
        ("strength --vs-skill wisdom --dice 10,10", "success", (6, 4), (1, 2)),
        ("strength --dice 1,10", "failure", (4, 5), (2, 2)),
        ("strength --vs-edge 1 --vs-mod 3 --dice 5,1,6", "tie", (6, 5), (1, 2)),
    ],
)
def test_a_natural_10_deals_damage_win_or_lose(prae, bo, flags, outcome, own, other):
    assert prae(f"vitals roll {flags} --vs bo")["outcome"] == outcome
    assert pick(prae("show"), "health focus") == own
    assert pick(prae("show bo"), "health focus") == other


def test_an_opponents_naturals_are_told_and_undone_together(prae, bo):
    said = prae.text("vitals roll strength --vs bo --dice 10,1")
    assert all(words in said for words in ("Sol deals 1 Health", "Bo takes 1 Health", "Bo is unconscious"))
    assert prae("vitals rest short -c bo")["health"] == 1
    prae.do("undo", "undo")
    assert prae("show bo")["health"] == 2


def test_an_opponent_has_traits_edges_and_superiority(prae, bo):
    line = "vitals roll agility --vs bo --vs-trait dodging --vs-edge 1 --vs-superiority"
    rolled = prae(f"{line} --dice 5,2,7,3")
    assert pick(rolled, "against outcome opponent.outcome") == (7 + 1 + 2 + 3, "failure", "success")
    lead = icepool.d10 + 4 - (icepool.d10.highest(2) + icepool.d6 + 1 + 2)
    assert prae(f"{line} --preview")["chance"] == pytest.approx(lead.probability(">", 0))


def test_a_trait_under_two_kinds_counts_for_both(prae):
    prae.sheet("bo", system="vitals", knowledges={"herbs": 2}, skills={"herbs": 3})
    assert prae("vitals roll wisdom -c bo --trait herbs --dice 4")["result"] == 4 + 1 + 2 + 3
