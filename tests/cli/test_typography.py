"""What a word processor does to a command."""

import pytest

from praecli.cli.splitting import words_of
from praecli.cli.typography import retyped
from tests.test_imports import loaded_by

MENDED = [
    ("new “Ash Grey” –random —level 3", "new|Ash Grey|--random|--level|3"),
    ("new –level 3 „Ash Grey“ –way=“bravo”", "new|--level|3|Ash Grey|--way=bravo"),
    ("new «\xa0Ash Grey\xa0» -–npc", "new|Ash Grey|--npc"),
    ("new ‘Kael’s Bane’", "new|Kael’s Bane"),
    ("new Ash –levle 3", "new|Ash|--levle|3"),
    ("–c “Mira Quill” roll lore –bb –cr –1 –dry–run", "-c|Mira Quill|roll|lore|-bb|--cr|-1|--dry-run"),
    ("rename “Mira Quill” “Ash Grey”", "rename|Mira Quill|Ash Grey"),
    ("combat start “Mira Quill”=12", "combat|start|Mira Quill=12"),
    ("damage 3 –t “Mira Quill”,“Bram Oake”", "damage|3|-t|Mira Quill,Bram Oake"),
    ("tn compel press values=“not aligned”", "tn|compel|press|values=not aligned"),
    ("set hp –3", "set|hp|-3"),
    ("set hp \N{MINUS SIGN}3", "set|hp|-3"),
    ("roll lore –mod=–2", "roll|lore|--mod=-2"),
    ("dice 2d6–1 – 2", "dice|2d6-1|-|2"),
    ("run –", "run|-"),
    ("level\u2011up", "level-up"),
    ("\ufeffroll\xa0lore\u200b –tn\u202f9\xa0–json", "roll|lore|--tn|9|--json"),
    ("new Ash --way bravo\xa0–level\xa03", "new|Ash|--way|bravo|--level|3"),
    ("note “The ferryman lied” –dry-run", "note|The ferryman lied|--dry-run"),
    ("note –c mira It lied –c bram –json", "note|-c|mira|It|lied|-c|bram|--json"),
    ("time remind “day 3 12:00” The “Hope” sails", "time|remind|day 3 12:00|The|“Hope”|sails"),
    ("remind me 3d “Pay up”", "remind|me|3d|Pay up"),
]
UNTOUCHED = [
    "new Kael’s Bane",
    "new Ash “the Red” Grey",
    "new ‘Ailani",
    "new Ash – Grey",
    "gear buy thieves’ tools",
    "export -o notes–2.md",
    "note He said “run” —why did we stay – it was –3 —and dark",
    "-c mira note “Run,” he said, “now”",
    "note “It never ends",
    "note —Run he said",
    "remind 3d ask —why not",
    "time forget The “Hope” sails",
    "new -- “Ash” –level",
]


@pytest.mark.parametrize(("line", "words"), MENDED)
def test_it_is_undone_after_a_shell_and_in_a_script(line, words):
    assert retyped(line.split(" ")) == retyped(words_of(line)) == words.split("|")


@pytest.mark.parametrize("line", UNTOUCHED)
def test_free_text_stays_as_typed(line):
    assert " ".join(retyped(line.split(" "))) == " ".join(retyped(words_of(line))) == line


@pytest.mark.parametrize(
    "words",
    [
        ["rename", "山田\u3000太郎"],
        ["show", "-c", "Mira\xa0Quill"],
        ["rename", "mira", "“Red” Ash"],
        ["note", "–c is a flag", ""],
    ],
)
def test_what_was_quoted_for_the_shell_stays_whole(words):
    assert retyped(words) == words


def test_curly_quotes_shelter_a_hash_and_an_apostrophe():
    assert retyped(words_of("gear add “the 'old pouch #2” # it’s “new”")) == [
        "gear",
        "add",
        "the 'old pouch #2",
    ]


def test_a_no_break_space_inside_straight_quotes_parts_nothing():
    assert retyped(words_of('rename\xa0"Ash\xa0Grey"')) == ["rename", "Ash Grey"]


def test_on_the_command_line(prae):
    prae.do("new “Ash Grey” –random –level 3", "set hp –3")
    assert [prae("show")[key] for key in ("name", "level", "hp")] == ["Ash Grey", 3, -3]
    prae.refused("new “Edda Vane --random", "quote is not closed")
    prae.refused("new Edda –levle 3", "--level")


@pytest.mark.parametrize("command", ["run -", "play"])
@pytest.mark.parametrize("end", ["\r", "\r\n", "\v", "\u2028"])
def test_a_whole_script(prae, command, end):
    lines = ["\ufeff# Prep", "Prae new “Ash Grey” –random –level\xa03", "\ufeff# More", "Set hp –3 –c ash"]
    done = prae.process(*command.split(), input=end.join(lines).encode())
    assert (done.returncode, done.stderr) == (0, b"")
    assert [prae("show")[key] for key in ("name", "level", "hp")] == ["Ash Grey", 3, -3]


def test_a_plain_roll_does_not_load_it(prae):
    assert "praecli.cli.typography" not in loaded_by("roll", "lore")
