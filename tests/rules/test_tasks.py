"""Each task's TN, from the book's charts and adjustments as ruled."""

import pytest

from tests.harness import pick

ATTITUDES = {"love": -4, "like": -2, "apathy": 0, "neutral": 0, "dislike": 2, "hate": 4}
ALERTNESS = {"asleep": -4, "relaxed": -2, "distracted": -2, "aware": 0, "alert": 2, "fully-alert": 4}
CLAIMS = {"silly": 2, "outlandish": 4, "absurd": 6}


def around(base, changes):
    return {word: base + change for word, change in changes.items()}


BASES = {
    "athletics": {"climb": 3, "crawl": 3, "jump": 3, "run": 3, "sprint": 3, "swim": 3},
    "force": {"deadlift": 3, "overhead": 3, "chain": 15},
    "acrobatics": {"balance": 5, "fall": 3, "climb": 3, "crawl": 3, "jump": 3},
    "endurance": {"sustain": 1, "jumping": 3, "sprinting": 7, "alcohol": 3},
    "poise": {"brace": 5},
    "lore": {"detect": 7, "identify": 12, "recent": 12, "history": 12, "sigil": 8, "find-sigil": 7},
    "survival": {"identify": 5, "stabilize": 5},
    "insight": {"mood": 7},
    "tinkering": {"lock": 7},
    "awareness": {"alert": 3, "investigate": 5, "find-sigil": 7, "sense": 13},
    "compel": {"press": 6},
    "rouse": {"mood": 3},
    "handling": {"mood": 3},
}
# The last input's values, each with its TN.
CHARTS = {
    "athletics climb spaces": {1: 3, 3: 5, 5: 7, 8: 10, 12: 14},
    "athletics crawl feet": {6: 3, 10: 5, 14: 7, 20: 10, 28: 14},  # The formula (ruling 30).
    "athletics crawl spaces": {1: 3, 2: 6, 3: 9, 4: 12},
    "athletics jump spaces": {1: 3, 2: 5, 3: 7, 5: 11, 7: 15},
    "athletics jump height": {2: 3, 4: 5, 6: 7, 8: 9, 12: 13},
    "athletics run spaces": {8: 3, 12: 5, 16: 7, 20: 9, 26: 12},
    # The printed rows, then the most that the formula allows at each TN (rulings 31 and 33).
    "athletics sprint spaces": {12: 3, 16: 5, 22: 7, 34: 11, 46: 15, 18: 5, 24: 7, 36: 11, 48: 15},
    "force overhead pounds": {100: 3, 225: 5, 375: 7, 600: 10, 900: 14, 250: 5, 400: 7, 625: 10, 925: 14},
    "athletics swim spaces": {1: 3, 3: 5, 5: 7, 9: 11},  # The chart (ruling 32).
    "force deadlift pounds": {100: 3, 300: 5, 600: 8, 1100: 13},
    "acrobatics balance inches": {12: 5, 3: 7, 0.4: 10, "3/8": 10, "3/128": 14, 0.02: 15},
    "acrobatics fall feet": {6: 3, 12: 5, 18: 7, 27: 10, 42: 15},
    "acrobatics fall spaces": {1: 3, 2: 5, 3: 7, 7: 15},
}
ADJUSTMENTS = {
    # Part of a step costs a whole one, and less than the base is no easier (ruling 9).
    "athletics run spaces": {1: 3, 9: 4, 10: 4, 11: 5},
    "athletics sprint spaces": {13: 4, 19: 6},
    "athletics jump feet": {3: 3, 7: 4, 9: 4, 30: 11},
    "athletics jump spaces=2 height": {1: 5, 4: 7},
    "athletics jump standing feet": {3: 3, 6: 5, 9: 7},
    "athletics jump standing height": {1: 3, 3: 7},
    "acrobatics jump spaces": {3: 7},
    "acrobatics climb spaces": {5: 7},
    "acrobatics crawl spaces": {2: 6},
    "force deadlift pounds": {50: 3, 101: 4},
    "force deadlift pounds=300 spaces": {0: 5, 2: 7},
    "force overhead pounds=176 spaces": {0: 5, 3: 8},
    "acrobatics balance inches": {24: 5, 11: 6, 6: 6, 4: 7},
    "acrobatics balance spaces": {1: 3, 2: 4, 3: 5, 6: 8},
    "sneak hide awareness": {3: 13, 7: 17},
    "sneak stealth awareness": {3: 3, 7: 7},
    "sneak stealth awareness=7 alertness": around(7, ALERTNESS),
    "sneak signal awareness": {3: 8, 6: 11},
    "sneak pickpocket awareness=4 alertness": around(9, ALERTNESS),
    "sneak pickpocket awareness=4 seconds": {9: 9, 10: 8, 35: 6, 60: 3, 600: 3},
    "sneak pickpocket awareness=4 load": {0: 9, "1/10": 11, "1/4": 11, "1/2": 13, 1: 17},
    "endurance sustain checks": {0: 1, 5: 6},
    "endurance jumping checks": {1: 4, 4: 7},
    "endurance sprinting checks": {1: 9, 3: 13},
    "endurance alcohol checks": {1: 4, 5: 8},
    "poise brace spaces": {1: 5, 2: 7, 4: 11},
    "lore detect spaces": {1: 7, 4: 10},
    "lore detect masks": {1: 10, 2: 13},
    "lore detect months": {0.5: 7, 2: 5, 11: 5, 12: 3, 23: 3, 24: 2, 36: 1},
    "lore detect mana": {3: 4},
    "lore identify spaces": {1: 12, 3: 14},
    "lore identify minutes": {0.5: 12, 5: 7},
    "lore identify sigil": {"yes": 5, "no": 12},
    "lore recent spaces": {1: 12, 4: 15},
    "lore recent hours": {0.5: 13, 3: 15},
    "lore recent mana": {5: 7},
    "lore history questions": {1: 12, 3: 16},
    "lore history years": {19: 12, 20: 11, 119: 7, 220: 1, 240: 1, 1000: 1},  # No TN is under 1 (ruling 44).
    "deception lie insight": {3: 6, 8: 11},
    "deception lie insight=5 trust": {-2: 10, -1: 9, 1: 7, 2: 6},
    "deception lie insight=5 claim": around(8, CLAIMS),
    "deception lie insight=5 wanted": {"yes": 4},
    "deception disguise insight=5 trust": {-2: 10, 0: 8, 2: 6},
    "deception disguise insight=5 claim": around(8, CLAIMS),
    "insight mood intensity": {1: 6, 4: 3},
    "insight mood familiarity": {2: 5},
    "insight lie deception=6 familiarity": {0: 8, 3: 5},
    "tinkering lock quality": {5: 5, 7: 7, 9: 9},
    "awareness alert checks": {4: 7},
    "awareness investigate seconds": {15: 11, 30: 9, 45: 7, 50: 7, 60: 5, 359: 5, 360: 3, 660: 1},
    "awareness investigate checks": {2: 7},
    "awareness investigate clutter": {1: 6, 10: 15},
    "awareness investigate specific": {"yes": 3},
    "compel press attitude": around(6, ATTITUDES),
    "compel press values": {
        "very-aligned": 4, "slightly-aligned": 6, "not-aligned": 8,
        "slightly-in-contrast": 10, "greatly-in-contrast": 12,
    },
    "compel press mood": {
        "greatly-aligned": 2, "slightly-aligned": 4, "not-aligned": 6,
        "slightly-in-contrast": 8, "greatly-in-contrast": 10,
    },
    "compel press consequence": {"none": 6, "minor": 7, "medium": 8, "major": 10},
    "compel press base": {3: 3, 9: 9},
    **{
        f"{skill} mood {inputs}": tns
        for skill in ("rouse", "handling")
        for inputs, tns in {
            "intensity=4 attitude": around(7, ATTITUDES),
            "hours": {6: 3, 3: 3, 2: 4, 1: 5, 0: 6},
            "press": {"yes": 6},
            "hostile": {"yes": 5},
            "crowd": {2: 5},
            "adjust": {-1: 2, 3: 6},
        }.items()
    },
    # TNs from outside the skill chapters.
    "survival stabilize below": {0: 5, 2: 5, 3: 6, 8: 7, 10: 8},
    "poise footing spaces": {1: 6, 3: 8},
    "acrobatics footing spaces": {2: 7},
    "lore sigil spaces": {0: 8, 2: 10},
    "lore sigil masks": {1: 11},
    "lore sigil days": {0.25: 8, 1: 7, 8: 6, 100: 5, 730: 4, 5000: 4},
    "awareness find-sigil masks=1 days": {0: 10, 1: 9, 8: 8, 100: 7, 730: 6},
    "awareness ward rank": {2: 8, 6: 16},
    "lore ward rank=3 masks": {1: 13},
    "awareness ward passed rank=3 masks": {0: 5, 1: 6},
    "awareness sense points": {3: 10, 6: 7},
    "lore sense points=2 concealment": {1: 12},
    "insight illusion rank": {2: 8, 5: 11},
    "awareness illusion rank=3 points": {2: 11},
    "lore illusion rank=3 arcana points": {4: 7},
    "insight illusion rank=3 suspicion": {5: 4},
    "insight illusion rank=3 sightless": {"yes": 6},
}  # fmt: skip


@pytest.fixture
def adept(prae):
    """Four dice and no modifier, so a passive value of 6."""
    skills = ("athletics", "force", "acrobatics", "sneak", "endurance", "poise", "deception", "survival")
    return prae.sheet("ada", skills=dict.fromkeys(skills, 4))


@pytest.mark.parametrize("skill", BASES)
def test_base_tns(prae, skill):
    assert {task: prae(f"tn {skill} {task}")["tn"] for task in BASES[skill]} == BASES[skill]


@pytest.mark.parametrize(("line", "tns"), [*CHARTS.items(), *ADJUSTMENTS.items()])
def test_looking_up_and_rolling_give_the_books_tn(adept, line, tns):
    for command in ("tn", "roll"):
        assert {value: adept(f"{command} {line}={value}")["tn"] for value in tns} == tns


HIDING = {
    "creatures=1": 0, "creatures=3": -2, "ran=8": -16, "sprinted=2": -6, "outside=3": 3, "interposed=2": 2,
    "concealed=4": 4, "ending": 2, "ran=2 outside=3 concealed=2 ending": 3,
}  # fmt: skip
STEALTH = {"spaces=2": 0, "spaces=5": -2, "creatures=2": -2, "unconcealed=3": -3, "run": -2, "sprint": -3}


@pytest.mark.parametrize(
    ("line", "tn", "pool", "modifier"),
    [
        ("athletics jump difficult", 3, 3, 0), ("athletics run difficult", 3, 3, 0),
        ("athletics sprint difficult=2", 3, 2, 0), ("athletics swim current=9", 3, 1, 0),
        ("acrobatics balance wind=2", 5, 2, 0), ("deception disguise insight=4 makeup", 7, 5, 0),
        *[(f"sneak hide awareness=4 {words}", 14, 4, change) for words, change in HIDING.items()],
        *[(f"sneak stealth awareness=4 {words}", 4, 4, change) for words, change in STEALTH.items()],
    ],
)  # fmt: skip
def test_circumstances_that_change_the_roll_and_not_the_tn(adept, line, tn, pool, modifier):
    asked, rolled = adept(f"tn {line}"), adept(f"roll {line} --dice {','.join('61234'[:pool])}")
    assert pick(asked, "tn pool modifier passive") == (tn, pool, modifier, 2 + pool + modifier)
    assert pick(rolled, "tn pool result chance") == (tn, pool, 6 + modifier, asked["chance"])


@pytest.mark.parametrize(
    ("line", "face", "outcome"),
    [
        ("athletics run spaces=16", 7, "success"),
        ("athletics run spaces=17", 7, "failure"),
        ("sneak hide awareness=3", 9, "blunder"),
        ("survival stabilize below=3", 5, "blunder"),
        ("survival stabilize below=2", 5, "success"),
    ],
)
def test_outcomes(prae, line, face, outcome):
    assert prae.sheet("ada")(f"roll {line} --dice {face}")["outcome"] == outcome


@pytest.mark.parametrize(
    ("rank", "modifier", "line", "reach"),
    [
        *[
            (1, 0, f"athletics {task}", {"spaces": spaces})
            for task, spaces in {"run": 8, "sprint": 12, "swim": 1, "climb": 1, "crawl": 1}.items()
        ],
        (1, 0, "athletics jump", {"spaces": 1, "feet": 6, "height": 2}),
        (1, 0, "poise brace", {"spaces": None}),
        (3, 0, "athletics crawl", {"spaces": 1, "feet": 10}),
        (3, 0, "acrobatics balance", {"inches": 12, "spaces": 3}),
        (5, 0, "athletics jump", {"spaces": 3, "feet": 18, "height": 6}),
        (5, 0, "athletics jump standing", {"feet": 9, "height": 3}),
        (5, 0, "athletics jump spaces=2", {"height": 4}),
        (5, 0, "acrobatics balance", {"inches": 3, "spaces": 5}),
        (6, 2, "athletics crawl", {"spaces": 3, "feet": 20}),
        (6, 2, "force overhead", {"pounds": 625}),
        (6, 2, "force deadlift spaces=2", {"pounds": 600}),
        (6, 2, "acrobatics fall", {"feet": 27, "spaces": 4}),
        (6, 2, "poise brace", {"spaces": 3}),
        (6, 2, "endurance sprinting", {"checks": 1}),
        (6, 4, "athletics run", {"spaces": 26}),
    ],
)
def test_what_the_passive_value_reaches(prae, rank, modifier, line, reach):
    subs = dict.fromkeys(("might", "agility", "brawn"), modifier)
    report = prae.sheet("ada", skills={line.split()[0]: rank}, attributes=subs)(f"tn {line}")
    assert report["passive"] == 2 + rank + modifier
    assert {name: report["reach"][name] for name in reach} == reach


# One die makes TN t on 11 - t faces. Two make TN 8 on 51 rolls by the higher die, and on 6,6 and 7,7.
@pytest.mark.parametrize(
    ("rank", "percent", "tn", "pounds"), [(1, 50, 6, 400), (1, 75, 3, 100), (2, 53, 8, 600), (2, 54, 7, 500)]
)
def test_what_a_chance_reaches(prae, rank, percent, tn, pounds):
    report = prae.sheet("ada", skills={"force": rank})(f"tn force deadlift --chance {percent}%")
    assert pick(report, "at_chance.tn at_chance.reach.pounds") == (tn, pounds)


def test_stabilizing_has_no_passive_reach_and_reads_the_patient(prae):
    prae.sheet("ada").sheet("rex", state={"hp": -7})
    report = prae("tn survival stabilize --chance 40%")
    assert pick(report, "reach at_chance.tn at_chance.reach.below") == ({}, 7, 8)
    assert prae("tn survival stabilize --vs rex")["tn"] == 5 + 2


@pytest.mark.parametrize(
    ("inputs", "success", "failure"),
    [("feet=12", 0, 4), ("feet=42", 0, 49), ("feet=12 drop=30", 9, 25), ("spaces=3 drop=60", 49, 100)],
)
def test_a_fall_deals_its_uncancelled_spaces_squared(adept, inputs, success, failure):
    assert adept(f"tn acrobatics fall {inputs}")["damage"] == {"success": success, "failure": failure}


@pytest.mark.parametrize(("face", "damage"), [(2, 25), (3, 16), (7, 4), (9, 1), (10, 0)])
def test_a_fall_is_cancelled_as_far_as_the_result_reaches(prae, face, damage):
    # A result of 3 cancels 6 of the 30 feet, and each point more another 3. A 10 is also a Mark.
    assert prae.sheet("ash")(f"roll acrobatics fall feet=30 --dice {face}")["fall_damage"] == damage


# Rex's passive values: Awareness 2+3+1, Insight 2+1+2, Deception 2+4+2. His Tinkering rank is 5.
@pytest.mark.parametrize(
    ("line", "tn"),
    {
        "sneak hide": 10 + 6, "sneak stealth": 6, "sneak signal": 5 + 6, "sneak pickpocket": 5 + 6,
        "sneak stealth alertness=asleep": 6 - 4, "sneak stealth awareness=9": 9, "deception lie": 5 + 3 - 1,
        "deception disguise": 5 + 3 - 1, "insight lie": 8 + 2, "insight illusion": 6 + 4,
        "awareness ward": 2 * 5 + 4, "compel press": 6 + 2, "handling mood": 3 + 2,
    }.items(),
)  # fmt: skip
def test_vs_reads_the_other_side(adept, line, tn):
    skills = {"awareness": 3, "deception": 4, "tinkering": 5}
    adept.sheet("rex", skills=skills, attributes={"resolve": 1, "wit": 2})
    adept.do("social set rex attitude dislike 1", "social set rex trust confident 1")
    assert adept(f"tn {line} --vs rex")["tn"] == adept(f"roll {line} --vs rex")["tn"] == tn


@pytest.mark.parametrize(
    ("line", "word"),
    {
        "athletics run spaces=0": "spaces", "athletics run spaces=-3": "spaces",
        "athletics run spaces=far": "spaces", "athletics run spaces=1/0": "spaces",
        "force deadlift pounds=1000001": "pounds", "acrobatics balance inches=0": "inches",
        "awareness investigate seconds=0": "seconds", "awareness investigate clutter=11": "clutter",
        "endurance sustain checks=-1": "checks", "lore history questions=1.5": "whole",
        "insight mood intensity=5": "intensity", "deception lie trust=3": "trust",
        "deception lie claim=daft": "outlandish", "deception disguise wanted": "claim",
        "athletics run spaces=9 spaces=10": "twice", "athletics jump spaces=2 feet=12": "one of them",
        "sneak stealth run sprint": "one of them", "rouse mood press hours=1": "one of them",
        "athletics teleport": "sprint", "charm flatter": "--tn", "athletics run --vs ada": "--vs",
    }.items(),
)  # fmt: skip
def test_refusals(adept, line, word):
    adept.refused(f"tn {line}", word)
    adept.refused(f"roll {line}", word)


def test_the_ladders(prae):
    assert list(prae("tn")["ladder"]) == ["5", "9", "12", "14", "15"]
    charm = prae("tn charm")["ladder"]
    assert {int(tn): int(text.split()[0]) for tn, text in charm.items()} == {5: 1, 8: 2, 11: 3, 14: 4}
