"""Sheets as people type them, and broken ones."""

import pytest

from tests.harness import SHEETS, pick

CLEAN = (SHEETS / "mira.toml").read_text()
HEAD, _, TABLES = CLEAN.partition("\n[")
VARIANTS = {
    "BOM": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "no last newline": CLEAN.rstrip(),
    "capitals": CLEAN.replace("[state]\nmana", "[State]\nMANA").replace(
        'lore = "trained"', 'Lore = "Trained"'
    ),
    "quoted numbers": CLEAN.replace("= 3", '= "3"').replace("= 1\n", '= "1"\n'),
    "aliases": CLEAN.replace("torch =", "Torches =").replace('"channeler"', '"Way of the Channeler"'),
    "accents": CLEAN.replace("charm =", '"Chârm" ='),
    "reordered": HEAD + "".join(f"\n[{table}\n" for table in reversed(TABLES.split("\n["))),
    "dotted keys": "state.mana = 3  # refills overnight\n"
    + CLEAN.replace("[state]\nmana = 3  # refills overnight\n", ""),
    "inline tables": "state = { mana = 3 }\npurse = { nights = 15 }\n"
    + CLEAN.replace("[state]\nmana = 3  # refills overnight\n", "").replace("[purse]\nnights = 15\n", ""),
}
CHANGES = (
    "spend mana",
    "damage 3",
    "gear add rope",
    "spend 7t",
    "condition add burning",
    "level-up --skill poise",
)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_plays_like_the_clean_sheet_and_keeps_its_style(prae, variant):
    text = VARIANTS[variant]
    prae.seat("mira").path("typed").write_bytes(text.encode())
    assert prae("show typed") == prae("show mira")
    prae.do(*CHANGES, *(f"{change} -c typed" for change in CHANGES))
    assert prae("show typed") == prae("show mira")
    after = prae.path("typed").read_bytes().decode()
    touched = ("mana", "level", "nights", "poise")
    assert all(
        line in after for line in text.splitlines() if not any(word in line.lower() for word in touched)
    )
    assert after.count("\n") == after.count("\r\n") or variant != "CRLF"
    assert ('mana = "2"  # refills' in after) == (variant == "quoted numbers")
    assert ("MANA = 2" in after) == (variant == "capitals")


def test_only_the_name_is_needed(prae):
    assert pick(prae.sheet("ash")("show"), "level hp mana guard attributes.body skills.lore.rank") == (
        1,
        30,
        3,
        7,
        0,
        1,
    )


def test_a_comment_outlives_the_last_item_of_its_table(prae):
    prae.path("ash").write_text('name = "Ash"\n[gear]\nrope = 1  # frayed\n# Savings\n[purse]\ntoks = 3\n')
    prae.do("gear drop rope", "gear add tent")
    assert (
        prae.path("ash").read_text()
        == 'name = "Ash"\n[gear]\nrope = 0  # frayed\ntent = 1\n# Savings\n[purse]\ntoks = 3\n'
    )


def test_an_unknown_key_is_kept_and_warned_about(prae):
    run = prae.sheet("ash", levle=2).run("spend mana")
    assert "Did you mean level?" in run.err
    assert "levle = 2" in prae.path("ash").read_text()


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (b'name = "X"\nlevel = = 2', "line 2"),
        (b'name = "X"\nlevel = 12', "1 to 11"),
        (b'name = "X"\nlevel = nan', "level"),
        (b'name = "X"\n[skills]\nlroe = 2', "Did you mean lore"),
        (b'name = "X"\n[skills]\nlor = 2', "unknown skill"),
        (b'name = "X"\n[skills]\nlore = "great"', "master"),
        (b'name = "X"\n[skills]\nlore = 2\nLore = 3', "second time"),
        (b'name = "X"\n[state]\nmana = 4', "at most 3"),
        (b'name = "X"\n[gear]\nidol = { load = "1/0" }', "gear.idol.load"),
        (b'name = "X"\nformat = 2', "Upgrade"),
        (b"level = 2", "no name"),
        (b'name = "X"\n' + b"a." * 9000 + b"a = 1", "200 parts"),
        ('name = "Dûn"'.encode("cp1252"), "UTF-8"),
        ('name = "X"'.encode("utf-16"), "UTF-8"),
        (b'name = "X"\n#' + b"x" * 1_000_000, "1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_sheet_spoils_only_itself(prae, contents, words):
    prae.seat("mira", "bram").path("bad").write_bytes(contents)
    assert prae.refused("spend mana -c bad", "bad.toml", words)["code"] == "bad_file"
    assert "broken" in prae.text("list")
    assert prae("roll lore -c oake")["pool"] == 1
    assert len(prae("rest long --party")["party"]) == 2
