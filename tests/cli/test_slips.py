"""Commands as people type them at the table."""

import pytest

from tests.harness import pick


@pytest.fixture(autouse=True)
def seated(prae):
    prae.seat("mira", "bram", "wren", "howler")


@pytest.mark.parametrize("words", ["round burning 2", "burning 2 round", "2 burning round", "round 2 burn"])
def test_a_condition_in_any_order(prae, words):
    assert pick(prae(f"condition add {words}"), "duration condition stacks") == ("round", "burning", 2)


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("spend 2.5g", "toks", 375),
        ("gain 5 gold", "toks", 600),
        ("roll lore -b2", "pool", 5),
        ("roll athletics climb 4", "tn", 6),
        ("rule falling", "kind", "task"),
        ("damage 4 -c mira,wren", "targets.1.hp", 27),
        ("gain xp 2 -t bram,wren", "party.1.value", 2),
        ("level-up --party --random", "party.0.level", 5),
        ("tn deception lie claim=silly", "verdict", None),
    ],
)
def test_what_is_understood(prae, line, key, value):
    assert pick(prae(line), key) == (value,)


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("roll lore 5.5", "--tn"),
        ("odds 3d10", "prae dice"),
        ("spend 0.5t", "whole number"),
        ("export -o no/such/folder.md", "no folder"),
    ],
)
def test_what_gets_a_hint(prae, line, hint):
    prae.refused(line, hint)


def test_short_names_of_copies(prae):
    prae.do(
        "combat add 'Cave Rat' --hp 9 --count 2",
        *(f"damage 1 -t {name}" for name in ("c2", "r2", "cr2", "rat2")),
    )
    assert prae("show cave rat 2")["hp"] == 5


def test_a_reaction_falls_to_the_victim(prae):
    prae.do(
        "combat start wren=9 howler=1", "use --turn", "next", "strike -t wren --dice 9,2,1", "react dodge"
    )
    assert prae("show wren")["hp"] == 30 - (6 - 1 - 4)


def test_a_party_rest_exchanges_no_mana_in_vain(prae):
    prae.do("damage 15", "rest short --party --restore 1 --exchange 1")
    assert [member["mana"] for member in prae("party")["party"]] == [3, 2, 3]


def test_undo_shows_the_way_back(prae):
    prae.do("spend mana")
    assert prae.text("undo").splitlines() == ["Undid spend mana", "  Mira Quill · mana 2 → 3"]


def test_a_failed_endurance_check_names_its_price(prae):
    assert "Fatigue" in prae.text("roll endurance sustain checks=9 --dice 1,2")


def test_a_sheet_outside_the_rules_can_still_level(prae):
    assert prae.sheet("odd", skills={"lore": 6})("level-up -c odd")["level"] == 2
