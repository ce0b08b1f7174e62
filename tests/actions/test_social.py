import pytest

from tests.harness import pick


def test_the_street_rat_takes_99_hours(prae):
    prae.seat("mira").do("social set rat attitude dislike 2")
    assert pick(prae("social invest rat attitude --successes 32"), "attitude.rank attitude.degree") == (
        "like",
        2,
    )
    prae.do("undo")
    report = prae("social invest rat attitude --tn 1 --times 33")
    assert pick(report, "hours attitude.rank attitude.degree attitude.successes") == (99, "like", 3, 0)


@pytest.mark.parametrize(
    ("start", "successes", "end"),
    [
        ("wary 0", 3, ("wary", 1, 0)),
        ("wary 1", 4, ("confident", 1, 1)),
        ("distrust 1", 9, ("suspicious", 3, 0)),
        ("trust 3", 50, ("trust", 3, 0)),
    ],
)
def test_three_six_or_nine_a_degree(prae, start, successes, end):
    prae.seat("mira").do(
        f"social set guard trust {start}", f"social invest guard trust --successes {successes}"
    )
    assert pick(prae("social guard"), "trust.rank trust.degree trust.successes") == end


def test_tasks_read_the_relationship(prae):
    prae.seat("wren", "mira").do("social set mira trust confident 1", "social set barkeep attitude hate 1")
    # 3, her passive Insight of 5, and 1 off for her trust.
    assert prae("tn deception lie --vs mira")["tn"] == 7
    assert prae("tn rouse mood --vs barkeep")["tn"] == 7


def test_moods_debts_and_reputation(prae):
    prae.seat("mira").do(
        "social set Barkeep mood scared 2",
        "social set barkeep owes small",
        "social set docks reputation a cheat",
    )
    assert all(words in prae.text("social") for words in ("scared 2", "owes you a small debt", "a cheat"))
    prae.refused("social set barkeep attitude apathy 2", "-1 to 1")
