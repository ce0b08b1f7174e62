"""What is printed can be played from, without the book."""

import re

import pytest

from praecli.cli.prompt import status_line
from praecli.rules.character import briefs
from praecli.rules.character.model import Build
from praecli.rules.creation import choices
from praecli.rules.tables.book import Book
from tests.actions.arena import seat
from tests.harness import ROOT


def test_terms_of_one_source_are_merged(prae):
    prae.seat("mira").do("set momentum 4")
    assert "+5 Short Empowered Blast" in prae.text("blast --with 'empowered blast'")


def test_an_override_is_named_only_under_why(prae):
    seat(prae)
    line = "strike -c foe -t hero --dice 10,1,2 --dry-run"
    assert "override" not in prae.text(line)
    assert "6 by override" in prae.text(f"{line} --why")


def test_next_leads_with_the_upkeep(prae):
    prae.seat("mira", "bram").do("combat start bram=12 mira=9", "condition add burning 2")
    lines = prae.text("next").splitlines()
    assert "Mira Quill's turn" in lines[0]
    assert lines.index("Mira Quill takes 2 from Burning.") < len(lines) - 3


@pytest.mark.parametrize(
    ("columns", "line"),
    [
        (55, "Mira Quill · HP 26/30 · mana 3 · Combat Burning 2"),
        (30, "HP 26/30 · Combat Burning 2"),
        (20, "HP 26/30"),
    ],
)
def test_the_status_line_drops_what_matters_least(prae, monkeypatch, columns, line):
    prae.seat("mira").do("damage 4", "condition add burning 2")
    monkeypatch.setenv("COLUMNS", str(columns))
    assert status_line(None) == line


def test_a_monster_is_a_short_stat_block(prae):
    lines = prae.seat("howler").text("show").splitlines()
    assert len(lines) <= 6 and "Guard" in lines[1]


def test_a_level_is_a_table_of_all_that_changed(prae):
    rows = [line.split() for line in prae.seat("mira").text("level-up --attribute will").splitlines()]
    assert ["max", "HP", "30", "→", "36"] in rows
    assert ["Lore", "roll", "3d+2", "→", "3d+3"] in rows


@pytest.mark.parametrize(
    ("words", "name"),
    [("critical marks", "marks"), ("Tears", "tears"), ("tactics", "aggressive"), ("tn", "target number")],
)
def test_the_books_own_terms(prae, words, name):
    assert prae(f"rule {words}")["name"] == name


@pytest.mark.parametrize(
    ("name", "brief"),
    [
        ("dodge", "Reaction, 2 Momentum"),
        ("cheer", "Focus, free"),
        ("surge", "with an attack, 2 or 5 Momentum"),
        ("vital tenacity", "Focus, 1 Recovery"),
    ],
)
def test_an_abilitys_timing_and_cost(name, brief):
    assert briefs.of_ability(Book(), name) == brief


def test_a_choice_shows_what_it_gives():
    build = Build(Book(), "Nim")
    assert all(name in choices.next_question(build).options["bravo"] for name in ("Flaunt", "Flout"))
    priorities = choices.next_question(choices.answer(build, "way", "bravo")).options
    assert [order for order, about in priorities.items() if "Suggested" in about] == ["body, spirit, mind"]
    assert "Dodge (Trick)" in briefs.taught_by(build.book, "acrobatics")
    assert briefs.of_weapon(build.book, build.book.gear["shortbow"]).startswith(
        "3 damage, 2 hands, range 6/12/90. Flow at 4 Marks"
    )


def test_the_printed_sheet(prae):
    page = prae.seat("mira").text("export --format md")
    wanted = ["**Mana:** ☐☐☐\n", "**Momentum:** ☐", "**Power:** ☐", "**Unscathed, 30 to 21:** ☐☐☐☐☐ ☐☐☐☐☐\n"]
    wanted += [
        "4 or 7 Momentum",
        "Ritual: Sigil",
        "**Explosive:** (+1 mana",
        "**Wide:** +2 TN",
        "Combat Burning",
    ]
    assert [text for text in [*wanted, "Candle"] if text not in page] == []


def test_a_sheet_can_be_played_from_on_paper(prae):
    prae.do("new Edda --random --way firefly --seed 2")
    page = prae.text("export --format md")
    wanted = [
        "**Skill Check:** Roll",
        "**To Hit:**",
        "**Turn:**",
        "**Dying:**",
        "**Short Rest:**",
        "**XP:** ",
    ]
    # Her Inner Fire gives Combat Burning. Flanked is Breached, so that is needed too.
    wanted += ["**Combat:**", "**Burning:** 1 Pure damage", "**Flanked:**", "**Breached:**"]
    assert [text for text in wanted if text not in page] == []
    assert "**Poisoned:**" not in page
    assert "**Scold Dice:**" not in page
    prae.do("condition add poisoned")
    assert "**Poisoned:**" in prae.text("export --format md")


def test_one_who_scolds_has_its_rules_on_paper(prae):
    page = prae.sheet("ann", skills={"scold": "basic"}).text("export --format md")
    assert "deals 3 Psychic damage" in page
    assert "**Praise:**" in page


@pytest.mark.parametrize(
    "table", sorted((ROOT / "praecli" / "data").glob("*.toml")), ids=lambda one: one.stem
)
def test_a_rules_text_names_no_option_and_no_ruling_by_number(table):
    texts = re.findall(r"\b(?:text|note|on_failure) = (\".*?\")", table.read_text(encoding="utf-8"))
    assert [text for text in texts if re.search(r"--\w|rulings? \d|`|=", text)] == []


def test_the_number_of_a_ruling_is_for_why(prae):
    assert "ruling" not in prae.text("tn athletics crawl")
    assert "[ruling 30]" in prae.text("tn athletics crawl --why")
    assert "To use it: prae strike --qi N" in prae.text("rule qi strike")


def test_a_paper_sheet_explains_what_a_fight_and_a_fall_need(prae):
    prae.sheet("ann", skills={"blast": "basic", "tinkering": "basic"}, abilities=["sigil", "illusion"])
    page = prae.text("export --format md")
    wanted = [
        "threatening you Impairs your Blast",
        "**Stabilizing:**",
        "**Cleanse:**",
        "**Forced Movement:**",
    ]
    # The book's Sigil deals 6, and is 3 across.
    wanted += ["damage 6, diameter 3", "(with an attack, 4 to 8 Momentum; or any time, free; Conjuration)"]
    assert [text for text in wanted if text not in page] == []
