"""Any words and any TOML give a result or a refusal, and a refusal changes nothing."""

import copy
import shlex
import shutil
import tomllib
from random import Random

import pytest
import tomli_w

from praecli import data
from praecli.cli import helping
from praecli.cli.registry import COMMANDS, slots
from praecli.cli.words import english, sayings
from tests.harness import ROOT

NUMBERS = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "11",
    "1000",
    "1000000",
    "1000001",
    "9" * 5000,
    "nan",
    "inf",
    "1/0",
    "1/4",
    "0.5",
    "1e9",
    "²",
    "",
]
WORDS = [
    *(
        "mira",
        "bram",
        "wren",
        "howler",
        "h1",
        "oda",
        "lore",
        "strike",
        "jump",
        "spaces",
        "sigil",
        "wide",
        "dagger",
        "torch",
    ),
    *(
        "surge",
        "dodge",
        "burning",
        "short",
        "mana",
        "hp",
        "5g",
        "fire",
        "85%",
        "a,b",
        "=",
        "-",
        "x.toml",
        "\x1b[0m",
        "\0",
        "\udcff",
        "龍",
        "z" * 300,
    ),
]
VALUES = [
    0,
    1,
    3,
    -1,
    1000,
    10**6,
    10**18,
    0.5,
    float("nan"),
    True,
    "",
    "1/0",
    "lore",
    "dice",
    "hit",
    "rat 1",
    [],
    [1],
    ["x"],
    [[]],
    [{}],
    {},
    {"a": 1},
]
# These wait for someone, or write outside the home.
NOT_TRIED = ("play", "run", "edit", "completions", "watch", "serve")
COMMANDS_TRIED = [name for name in COMMANDS if name not in NOT_TRIED]
PROBES = [
    *(
        "show",
        "roll lore",
        "check",
        "load",
        "export",
        "spend mana",
        "rest long",
        "next",
        "combat",
        "combat back",
        "damage 5",
    ),
    *(
        "strike -t r1",
        "blast spark --cast",
        "ritual --active",
        "ritual sigil --sustain",
        "social",
        "level-up --random",
        "list",
    ),
    *(
        "gear drop oil",
        "combat end",
        "rule ward",
        "gear shop",
        "tn athletics jump",
        "tn athletics jump spaces=2",
        "ability surge",
    ),
    *(
        "ritual sigil wide conflagrate --sustain-days 30",
        "ritual",
        "tn --all",
        "new X --random --way sentinel",
        "gear buy camp kit",
    ),
    *(
        "stamina act --with net -c stamina",
        "stamina check --roll 1 -c stamina",
        "vitals rest short -c vitals",
        "prowess recover -c prowess",
    ),
]


def answered(prae, words):
    before = prae.files()
    run = prae.run(words)
    assert run.status in (0, 1, 2)
    if run.err and run.status and not run.out:
        assert prae.files() == before
    return run


def any_word(random):
    word = random.choice(random.choice((NUMBERS, WORDS)))
    return f"{random.choice(WORDS)}={word}" if random.random() < 0.1 else word


def any_command(random):
    """One of a command's examples, with words swapped and options added."""
    command = random.choice(COMMANDS_TRIED)
    words = shlex.split(random.choice(helping.examples(command)))[1:]
    for index in range(len(command.split()), len(words)):
        if random.random() < 0.2:
            name, equals, _ = words[index].partition("=")
            words[index] = f"{name}={random.choice(NUMBERS)}" if equals else any_word(random)
    options = [slot for slot in slots(command) if slot.flags and slot.name != "ask"]
    for slot in random.sample(options, random.randint(0, 3)):
        words.append(slot.flags[0])
        if slot.parameter.kind:
            words.append(random.choice(NUMBERS) if slot.parameter.kind == "N" else any_word(random))
    return [*words, "--fights", "2"] if command == "encounter rate" else words


def mutated(random, table):
    table = node = copy.deepcopy(table)
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or not node[key] or random.random() < 0.15:
            break
        node = node[key]
    if random.random() < 0.2:
        del node[key]
    else:
        node[key] = random.choice(VALUES)
    return table


def homebrew_like_the_book():
    rows = {
        "gear": "camp kit",
        "tasks": "athletics jump",
        "rituals": "sigil",
        "abilities": "surge",
        "ways": "sentinel",
    }
    brewed = {table: {name: dict(data.table(table)[name])} for table, name in rows.items()}
    return brewed | {"constants": dict(data.table("constants")["constants"])}


@pytest.mark.parametrize("seed", range(4))
def test_any_words(prae, seed, monkeypatch):
    monkeypatch.chdir(prae.home)
    random = Random(seed)
    prae.seat("mira", "bram", "wren", "howler", "oda", "ember", "pike", "sol")
    for step in range(200):
        answered(prae, ["--seed", str(step), *any_command(random)])
    assert not [row["problem"] for row in prae("list")["characters"] if row["problem"]]


@pytest.mark.parametrize("seed", range(4))
def test_any_toml(prae, seed):
    random = Random(seed)
    for step in range(30):
        shutil.rmtree(prae.home)
        shutil.copytree(ROOT / "tests" / "store" / "format-1", prae.home)
        path = random.choice(
            [
                *sorted(prae.files()),
                *[prae.path("full"), prae.home / "homebrew.toml"] * 3,
                prae.home / "encounter.toml",
            ]
        )
        table = tomllib.loads(path.read_text())
        if path.name == "homebrew.toml":
            table = homebrew_like_the_book()
            table["constants"]["mana_capacity"] = 4
        path.write_text(tomli_w.dumps(mutated(random, table)))
        for probe in random.sample(PROBES, 6):
            answered(prae, f"{probe} --seed {step}")


MAPPED = [
    *("time start", "ritual sigil --cast --keep", "note Here", "encounter start gate", "gear use torch"),
    *("map paint fog c1:d2", "condition add poisoned 10m"),
]
CAMPAIGN_PROBES = [
    *(
        "auto",
        "next",
        "map --moves",
        "move c2",
        "blast --best --cast -c mira",
        "time 2d",
        "time",
        "recap --all",
    ),
    *("watch --once --players", "encounter list", "encounter save x", "encounter rate gate --fights 1"),
]


def begin_a_campaign(prae):
    shutil.copytree(ROOT / "tests/store/format-1-prepared", prae.home, dirs_exist_ok=True)
    prae.seat("mira", "bram", "wren", "howler").do(
        *(f"{line} -c mira" if "use" in line else line for line in MAPPED)
    )


@pytest.mark.parametrize("seed", range(2))
def test_any_of_the_tables_words_on_a_map_and_a_clock(prae, seed, monkeypatch):
    monkeypatch.chdir(prae.home)
    random = Random(seed)
    begin_a_campaign(prae)
    rows = (*sayings.OWN, *sayings.MINE, *sayings.DONE_TO, *sayings.INCOMING)
    verbs = [saying for saying, meanings in rows if not {"watch", "encounter rate"} & set(meanings)]
    others = [
        *sorted(english.ARTICLES | english.PREPOSITIONS),
        "c2",
        "g3",
        "@h1",
        "z99",
        "3h",
        "2 days",
        "6:00",
        "rat",
        "hound",
        "pikeman",
    ]
    for step in range(100):
        words = [
            random.choice([any_word(random), random.choice(others)]) for _ in range(random.randint(0, 3))
        ]
        said = [random.choice(part.strip("[]").split("|")) for part in random.choice(verbs).split()]
        said = [any_word(random) if word.isupper() else word for word in said if word != "$"]
        answered(prae, [*said, *words, "--seed", str(step)])
        answered(prae, random.choice(CAMPAIGN_PROBES[:8]))


@pytest.mark.parametrize("file", ["encounter.toml", "encounters/gate.toml", "clock.toml", "story/001.toml"])
def test_any_map_encounter_clock_or_story(prae, file):
    random = Random(file)
    begin_a_campaign(prae)
    files = prae.files()
    for step in range(25):
        for path, contents in files.items():
            path.write_bytes(contents)
        table = tomllib.loads(files[prae.home / file].decode())
        if file == "encounter.toml":
            table["map"] = mutated(random, table["map"])
        (prae.home / file).write_text(tomli_w.dumps(table if "round" in table else mutated(random, table)))
        for probe in random.sample(CAMPAIGN_PROBES, 4):
            answered(prae, f"{probe} --seed {step}")
