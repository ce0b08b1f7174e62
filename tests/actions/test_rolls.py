import pytest

from tests.harness import pick


@pytest.mark.parametrize(
    ("flags", "pool", "marks", "result"),
    [
        ("--dice 8,5,2", 3, 0, 10),
        ("--dice 7,7,3", 3, 2, 11),
        ("--dice 4,4,4", 3, 3, 9),
        ("--dice 10,0,1", 3, 4, 16),
        ("--boosted --dice 7,10,3,7", 4, 3, 15),
        ("-bb -i --dice 1,2,3,4", 4, 0, 6),
        ("--boosted=2 --dice 1,2,3,4,5", 5, 0, 7),
        ("--impaired 5 --boosted 2 --dice 6", 1, 0, 8),
        ("--assist --mod -2 --dice 1,2,3,4", 4, 0, 4),
        ("--cr 2 --dice 8,9,3", 3, 2, 13),
        ("--cr -1 --dice 10,4,4", 3, 2, 14),
        ("--cr 50 --dice 1,2,3", 3, 2, 7),
    ],
)
def test_highest_die_plus_will_plus_marks(prae, flags, pool, marks, result):
    assert pick(prae.seat("mira")(f"roll lore {flags}"), "pool marks result") == (pool, marks, result)


@pytest.mark.parametrize(
    ("flags", "result", "outcome"),
    [
        ("--tn 6", 6, "success"),
        ("--tn 7", 6, "failure"),
        ("--tn 7 --dangerous", 6, "blunder"),
        ("--tn 7 --controlled", 7, "success"),
        ("", 6, None),
    ],
)
def test_contexts(prae, flags, result, outcome):
    assert pick(prae.seat("mira")(f"roll lore --dice 1,2,4 {flags}"), "result outcome") == (result, outcome)


def test_it_says_when_the_passive_value_would_have_done(prae):
    prae.seat("mira")
    assert "would have been enough" in prae.text("roll lore --tn 7")
    assert "enough" not in prae.text("roll lore --tn 7 --dangerous") + prae.text("roll lore --tn 8")


def test_what_a_roll_looks_like(prae):
    assert prae.seat("mira").text("roll lore --boosted --tn 9 --dice 7,10,3,7").splitlines() == [
        "Mira Quill · Lore 15 · success against TN 9",
        "  10  7  7  3    highest 10, +2 Will, +3 Marks (10, pair of 7s)",
        "  4 dice: 3 Trained, +1 Boosted · passive 8 · chance 95%",
    ]


def test_terms_always_total_the_value(prae):
    report = prae.seat("bram")("roll athletics sprint spaces=20 --impaired 4 --why")
    assert report["pool"] == 1
    assert all(sum(term["amount"] for term in terms) == report[key] for key, terms in report["terms"].items())
    assert "Heavy Armor" in prae.text("roll athletics sprint --why")


def test_tasks_as_people_type_them(prae):
    prae.seat("mira")
    assert prae("roll jump spaces=3")["tn"] == prae("roll force dead lift pounds=500")["tn"] == 7
    assert prae("roll force feats of strength --tn 9")["task"] == "feats of strength"
    assert "awareness=N" in prae.text("roll sneak stealth")


def test_marks_do_not_add_to_an_attack(prae):
    assert pick(prae.seat("mira")("roll blast --dice 7,7,3"), "marks result") == (2, 9)


def test_a_bare_pool_needs_no_sheet(prae):
    prae.sheet("one").sheet("two").choose("nobody")
    assert pick(prae("roll --rank 2 -b --dice 3,3,9"), "pool result passive") == (3, 11, 5)
    assert prae("roll strike --rank 3 --dice 3,3,9")["result"] == 9


def test_the_party_leaves_out_monsters_and_guests(prae):
    rolls = prae.seat("mira", "bram", "howler", "sol")("roll awareness --party --dice 5,1,3,2")["rolls"]
    assert [pick(roll, "name result") for roll in rolls] == [("Bram Oake", 7), ("Mira Quill", 3)]


def test_a_short_condition_boosts_only_the_first_of_several_rolls(prae):
    prae.seat("mira").do("condition add short boosted", "condition add round boosted 2")
    assert [roll["pool"] for roll in prae("roll lore --times 3")["rolls"]] == [6, 5, 5]
    assert "in effect: Round Boosted 2" in prae.text("roll charm")


def test_passive_values(prae):
    prae.seat("mira")
    assert pick(prae("passive"), "skills.lore.passive skills.force.passive skills.poise.passive") == (7, 3, 5)
    assert prae("passive lore --boosted 20")["passive"] == 2 + 10 + 2


@pytest.mark.parametrize(
    ("flags", "winner"),
    [
        ("--dice 7,2,1", "Bram Oake"),
        ("--dice 6,2,1", "Howler"),
        ("--dice 6,2,2", "Bram Oake"),
        ("--dice 5,5,5", "Howler"),
        ("--dice 6,2,1 --race", None),
    ],
)
def test_in_a_contest_marks_only_break_ties(prae, flags, winner):
    assert (
        prae.seat("bram", "howler")(f"contest athletics --vs howler --vs-dice 8,3,1 {flags}")["winner"]
        == winner
    )


def test_rank_settles_a_tied_race(prae):
    report = prae.seat("bram", "mira")("contest athletics --vs mira --race --dice 6,2,1 --vs-dice 8")
    assert pick(report, "winner decided_by") == ("Bram Oake", "rank")


@pytest.mark.parametrize(
    ("line", "code", "word"),
    [
        ("roll lroe", "unknown_name", "lore"),
        ("roll a", "ambiguous_name", "acrobatics"),
        ("roll lore -c nobody", "unknown_name", "nobody"),
        ("roll lore --times 10001", "usage", "10,000"),
        ("roll lore --tn nan", "usage", "--tn"),
        ("roll lore --mod 1/0", "usage", "--mod"),
        ("roll lore --controlled --dangerous", "usage", "--dangerous"),
        ("roll scold", "against_rules", "Basic"),
        ("rol lore", "unknown_name", "roll"),
    ],
)
def test_refusals(prae, line, code, word):
    error = prae.seat("mira").refused(line, word)
    assert (error["code"], error["status"]) == (code, 1 if code == "against_rules" else 2)
