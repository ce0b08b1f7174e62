import tomllib

import pytest

from praecli import data
from tests.harness import SHEETS, pick


@pytest.mark.parametrize("way", list(data.table("ways")))
def test_every_way_is_legal_at_every_level(prae, way):
    for level in range(1, 12):
        sheet = prae(f"new L{level} --random --way '{way}' --level {level} --seed {level}")
        assert pick(prae("check"), "problems unspent") == ([], {})
        assert all(sheet["skills"][attack]["rank"] >= 3 for attack in data.table("ways")[way]["attacks"])
        assert sheet["encumbrance"] == 0


def test_a_seed_repeats_and_only_replace_overwrites(prae):
    prae.do("new Ash --random --seed 1")
    first = prae.files()
    prae.refused("new ASH --random", "--replace")
    prae.do("new Ash --random --seed 2 --replace")
    assert prae.files() != first
    prae.do("new Ash --random --seed 1 --replace")
    assert prae.files() == first


def test_dan_is_not_daniel(prae):
    prae.do("new Daniel --random", "new Dan --random --level 7")
    assert pick(prae("show dan"), "name level") == ("Dan", 7)


@pytest.mark.parametrize("name", ["../../outside", "/tmp/outside", "a/b", "..", "C:\\x", "龍"])
def test_no_name_leaves_the_folder(prae, name):
    assert prae.run(["new", name, "--npc"]).status == 0
    assert [path.parent for path in prae.home.parent.rglob("*.toml")] == [prae.home / "characters"]


def test_starting_money(prae):
    assert prae("new Ash --way bravo --dice 1,2,3,4,5,6")["toks"] == 111 * 30


def test_flags_are_kept_and_the_rest_is_filled(prae):
    sheet = prae(
        "new Ash --random --way warden --skill lore=trained --ability dodge --skill acrobatics --attribute "
        "faith=2"
    )
    assert pick(sheet, "skills.lore.rank attributes.faith") == (3, 2)
    assert "dodge" in [ability["name"] for ability in sheet["abilities"]]


def test_an_illegal_choice_names_its_rule(prae):
    prae.refused("new Ash --random --skill lore=master", "maximum rank", "Trained")
    prae.seat("mira").refused("level-up --skill lore", "maximum rank")


def test_a_monster_is_a_short_file(prae):
    prae.seat("mira").do("new Ghoul --npc --hp 18 --guard 9")
    assert len(prae.path("ghoul").read_text().splitlines()) < 10
    assert pick(prae("show ghoul"), "hp guard") == (18, 9)
    assert prae("show")["name"] == "Mira Quill"


ABILITIES = ["conjure element", "sigil", "likable", "tweak", "empowered blast", "surge"]


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("priority", {"priority": ["mind", "mind", "body"]}),
        ("attribute", {"attributes": {"mind": 3}}),
        ("sub-attribute cap", {"attributes": {"will": 3, "wit": 0}}),
        ("attribute points", {"attributes": {"resolve": 1}}),
        ("way attack", {"skills": {"blast": 2}}),
        ("maximum rank", {"skills": {"lore": 4, "poise": 1}}),
        ("skill points", {"skills": {"force": 2}}),
        ("childhood skills", {"skills": {"charm": 1, "force": 3}}),
        ("training skills", {"skills": {"poise": 1, "deception": 2}}),
        ("starting skills", {"skills": {"lore": 2, "force": 2}}),
        ("ability skill", {"abilities": [*ABILITIES[:5], "swift"]}),
        ("way ability", {"abilities": [*ABILITIES, "rage"]}),
        ("ability count", {"abilities": [*ABILITIES, "wink"]}),
        ("ability kinds", {"abilities": [*ABILITIES[:5], "wink"]}),
        ("duplicate", {"elements": ["fire", "fire"]}),
        ("elements", {"elements": ["fire", "air", "water"]}),
        ("styles", {"styles": ["steady"]}),
        ("tones", {"tones": ["daring"]}),
        ("advanced element", {"elements": ["fire", "mud"]}),
        ("way element", {"way": "bulwark"}),
        ("equipped", {"equipped": ["maul"]}),
        ("armor", {"equipped": ["light armor", "heavy armor"], "gear": {"light armor": 1, "heavy armor": 1}}),
        ("hands", {"equipped": ["maul", "dagger"], "gear": {"maul": 1}}),
        ("load", {"gear": {"chain": 14}}),
    ],
)
def test_breaking_one_rule_names_it(prae, rule, change):
    sheet = tomllib.loads((SHEETS / "mira.toml").read_text())
    prae.sheet(
        "mira",
        **sheet
        | {key: sheet[key] | value if isinstance(value, dict) else value for key, value in change.items()},
    )
    run = prae.run("check --json")
    assert run.status == 1
    assert f'"rule": "{rule}"' in run.out
    assert prae("roll lore")["skill"] == "lore"


def test_levelling_keeps_comments_wounds_and_spare_xp(prae):
    prae.seat("mira").do("damage 4", "gain xp 13", "level-up --skill awareness")
    assert pick(prae("show"), "level hp max_hp xp attributes.mind skills.awareness.rank") == (
        2,
        32,
        36,
        2,
        3,
        3,
    )
    assert prae("check")["unspent"] == {"mind points": 1, "abilities": 1}
    prae.do("choose --random", *["level-up --random"] * 9)
    assert pick(prae("check"), "legal unspent") == (True, {})
    assert "# ten years in the stacks" in prae.path("mira").read_text()
    prae.refused("level-up", "11")
