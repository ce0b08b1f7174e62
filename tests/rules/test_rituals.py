"""What rituals cost, do and require, from the book's entries."""

import pytest

from praecli.data import table
from tests.harness import pick

M, H = 60, 3600
# Cast time, duration, and the effect at Basic rank. Every base cost is 1 mana.
BASES = {
    "pray": (6, 0, {"participants": 1}),
    "harmony": (M, H, {"uses": 1}),
    "conjure-element": (10 * M, 8 * H, {"spaces": 1}),
    "retrospect": (5 * M, 0, {"questions": 1}),
    "locate": (10 * M, 30 * M, {"criteria": 3, "radius": 2}),
    "restoration": (5 * M, 0, {}),
    "phantasm": (5 * M, 6 * H, {"size": 1, "spaces": 1, "resist_tn": 6 + 2}),
    "portent": (20 * M, 24 * H, {"points": 3}),
    "sigil": (20 * M, 12 * H, {"damage": 6, "diameter": 3, "triggers": 1, "criteria": 1, "detect_tn": 8}),
    "ward": (20 * M, 24 * H, {"diameter": 3, "triggers": 3, "criteria": 6, "detect_tn": 2 * 2 + 4}),
    "conjure-senses": (20 * M, H, {"points": 3, "detect_tn": 13 - 3}),
}
EITHER = "proficiency or Conjure Element"
# The mana and seconds added, the effect reached, and an augment's requirement.
OPTIONS = {
    "pray reach": (0, 6, {"participants": 2}, None),
    "harmony extend": (1, 10 * M, {"uses": 2, "duration_seconds": 3 * H}, None),
    "harmony encompass": (0, 3 * M, {"contributors": 6}, None),
    "conjure-element area": (1, 5 * M, {"spaces": 2}, None),
    "conjure-element stack": (1, 5 * M, {"stacks": 2}, None),
    "conjure-element shape": (1, 30 * M, {"shaped_spaces": 1}, None),
    "conjure-element speed": (1, -5 * M, {}, None),
    "conjure-element potency": (1, 5 * M, {"potency": 2}, None),
    "conjure-element conjure-food-or-water": (0, 5 * M, {"cubic_feet_of_food": 6}, "Basic Survival"),
    "conjure-element advanced-conjuration": (0, 5 * M, {"complexity": 1}, None),
    "retrospect question": (1, 10 * M, {"questions": 3}, None),
    "locate refine": (1, 0, {"criteria": 9}, None),
    "locate range": (1, 5 * M, {"radius": 3}, None),
    "locate length": (1, 5 * M, {"duration_seconds": H}, None),
    "locate animal-messenger": (1, 10 * M, {}, "Basic Survival and Basic Leadership"),
    "locate whispering-wind": (1, 10 * M, {"words": 20}, f"Air {EITHER}"),
    "locate obfuscate-effect": (1, 10 * M, {}, "Adept Sneak or Adept Deception"),
    "restoration restore-health": (2, 10 * M, {"categories": 1}, None),
    "restoration remove-pain": (1, 10 * M, {"day_conditions": 1}, None),
    "restoration remove-curse": (18, 8 * H, {}, "Expert Handling and Expert Insight"),
    "restoration bestow-curse": (18, 6 * H, {}, "Expert Compel and Expert Deception"),
    "phantasm expand": (0, 10 * M, {"size": 2, "spaces": 7}, None),
    "phantasm touch-and-temperature": (1, 5 * M, {"resist_tn": 9}, None),
    "phantasm sound": (1, 2 * M, {"resist_tn": 9}, None),
    "phantasm smell": (1, M, {"resist_tn": 9}, None),
    "phantasm taste": (1, M, {"resist_tn": 9}, None),
    "phantasm enhanced-deception": (1, 0, {"resist_tn": 10}, None),
    "phantasm programmed-illusion": (1, 10 * M, {}, "Adept Leadership"),
    "phantasm triggered-illusion": (1, 30 * M, {"criteria": 3}, "Basic Tinkering"),
    "portent points": (1, 10 * M, {"points": 6}, None),
    "portent speed": (1, -15 * M, {}, None),
    "sigil explosive": (1, M, {"damage": 12}, None),
    "sigil charge": (2, 10 * M, {"triggers": 2}, None),
    "sigil wide": (1, M, {"diameter": 4, "spaces": None}, None),  # No hex count when even (ruling 67).
    "sigil restrict": (1, 5 * M, {"criteria": 4}, None),
    "sigil inspirit": (1, M, {}, None),
    "sigil mask": (1, 5 * M, {"detect_tn": 11, "find_tn": 10}, "Basic Deception"),
    "sigil visual-trigger": (1, 0, {"sight": 2}, "Basic Awareness"),
    "sigil auditory-trigger": (1, 20 * M, {"hearing": 2}, "Trained Awareness"),
    "sigil overwhelming-fear": (2, 0, {"resist_tn": 3 + 2 + 4}, "Adept Compel"),
    "sigil euphoria": (2, 0, {"resist_tn": 3 + 2 + 4}, "Adept Charm"),
    "sigil healing": (0, 5 * M, {}, "Basic Survival"),
    "sigil restorative": (6, H, {}, "Trained Survival"),
    "sigil conflagrate": (1, 0, {"minutes_of_fire": 1}, f"Fire {EITHER}"),
    "sigil rising-spire": (1, 0, {"minutes_of_stone": 1}, f"Earth {EITHER}"),
    "ward strand": (1, 0, {"triggers": 9}, None),
    "ward restrict": (1, 0, {"criteria": 18}, None),
    "ward area": (1, 10 * M, {"diameter": 4}, None),
    "ward mask": (1, 0, {"detect_tn": 11}, "Basic Deception"),
    "ward stone-perimeter": (1, 0, {}, f"Earth {EITHER}"),
    "ward fog-flurry-perimeter": (1, 0, {}, f"Air {EITHER}"),
    "ward darkness": (1, 0, {}, f"Water {EITHER}"),
    "ward light": (1, 0, {}, f"Fire {EITHER}"),
    "conjure-senses greater-sense": (1, 0, {"points": 6, "detect_tn": 7}, None),
    "conjure-senses creature-sense": (1, 30 * M, {}, "Adept Handling"),
}


def caster(prae, skills=(), **more):
    """Basic in every ritual's skill, unless told otherwise."""
    basics = dict.fromkeys(("lore", "survival", "deception", "insight", "tinkering", "awareness"), 2)
    return prae.sheet("ada", skills=basics | dict(skills), **more)


def effect(report, wanted):
    return {name: (report | report["effect"]).get(name) for name in wanted}


@pytest.mark.parametrize("name", BASES)
def test_each_base(prae, name):
    seconds, duration, wanted = BASES[name]
    report = caster(prae)(f"ritual {name}")
    assert pick(report, "mana upfront seconds duration_seconds") == (1, 1, seconds, duration)
    assert effect(report, wanted) == wanted
    offered = {f"{name} {option['option'].replace(' ', '-')}" for option in report["options"]}
    assert offered == {line for line in OPTIONS if line.split()[0] == name}


@pytest.mark.parametrize("line", OPTIONS)
def test_each_enhancement_and_augment(prae, line):
    (ritual, name), (mana, seconds, wanted, requires) = line.split(), OPTIONS[line]
    report = caster(prae)(f"ritual {line}")
    assert pick(report, "mana seconds") == (1 + mana, BASES[ritual][0] + seconds)
    assert effect(report, wanted) == wanted
    needs = {option["option"]: option["requires"] for option in report["options"]}
    assert needs[name.replace("-", " ")] == requires


@pytest.mark.parametrize(
    ("line", "mana", "upfront", "minutes"),
    [
        ("sigil explosive=2 charge wide=2", 1 + 2 + 2 + 2, 4, 20 + 2 + 10 + 2),
        ("sigil conflagrate=3 wide=2", 1 + (3 + 2) + 2, 4, 20 + 2),
        ("sigil rising-spire wide=3", 1 + (1 + 3) + 3, 4, 20 + 3),
        ("sigil auditory-trigger=3", 1 + 3, 2, 20 + 20),
        ("ward area=2 stone-perimeter", 1 + 2 + 3, 3, 20 + 20),
        ("ward area=2 fog-flurry-perimeter", 1 + 2 + 3, 3, 20 + 20),
        ("ward darkness light area=3", 1 + 4 + 4 + 3, 6, 20 + 30),
        # Sizes 2 and 3 cover 7 and 19 spaces: 3 and 7 lots of three, rounding up (ruling 102).
        ("phantasm sound expand", 1 + 3, 2, 5 + 10 + 3 * 2),
        ("phantasm expand smell taste enhanced-deception", 1 + 9, 5, 5 + 10 + 3 + 3),
        ("phantasm expand=2 touch programmed-illusion", 1 + 7 + 7, 8, 5 + 20 + 7 * 5 + 7 * 10),
        ("phantasm expand triggered-illusion=2", 1 + 2, 2, 5 + 10 + 30),
        ("conjure-element advanced-conjuration=4", 1, 1, 10 + 20),
        # The floor of a minute comes after every addition (ruling 104).
        ("conjure-element speed=2", 3, 2, 1),
        ("conjure-element speed=3 shape", 5, 3, 10 - 15 + 30),
        ("portent speed=2", 3, 2, 1),
        ("portent speed=2 points=2", 5, 3, 20 - 30 + 20),
    ],
)
def test_costs_that_depend_on_each_other(prae, line, mana, upfront, minutes):
    assert pick(caster(prae)(f"ritual {line}"), "mana upfront seconds") == (mana, upfront, minutes * M)


@pytest.mark.parametrize(("rank", "contributors"), [(2, 5), (3, 15), (4, 50), (5, 100), (6, 1000)])
def test_what_rank_decides(prae, rank, contributors):
    caster(prae, {"tinkering": rank})
    limits = "contributors pause_minutes interruption_rounds"
    # A common ritual takes the highest rank held; any other, its own skill's (ruling 107).
    assert (
        pick(prae("ritual ward"), limits) == pick(prae("ritual pray"), limits) == (contributors, rank, rank)
    )
    assert pick(prae("ritual locate"), limits) == (5, 2, 2)
    assert prae("ritual ward")["effect"]["detect_tn"] == 2 * rank + 4


@pytest.mark.parametrize(
    ("words", "tn"),
    [
        ("overwhelming-fear", 3 + 3 + 5),
        ("euphoria", 3 + 3 + 4),
        ("euphoria inspirit=2", 12),
        ("euphoria inspirit=9", 13),
    ],
)
def test_inspirit_raises_a_sigils_tn_to_ten_over_the_rank(prae, words, tn):
    caster(prae, {"tinkering": 3, "compel": 5, "charm": 4})
    assert prae(f"ritual sigil {words}")["effect"]["resist_tn"] == tn


@pytest.mark.parametrize(
    ("line", "lacking", "enough"),
    [
        ("locate animal-messenger", {}, {"skills": {"leadership": 2}}),
        ("locate obfuscate-effect", {"skills": {"sneak": 3, "deception": 3}}, {"skills": {"sneak": 4}}),
        ("locate obfuscate-effect", {}, {"skills": {"deception": 4}}),
        ("sigil auditory-trigger", {}, {"skills": {"awareness": 3}}),
        ("ward darkness", {"elements": ["fire"]}, {"elements": ["water"]}),
        ("ward light", {}, {"abilities": ["ward", "conjure element"]}),
    ],
)
def test_casting_needs_an_augments_requirement(prae, line, lacking, enough):
    known = {"abilities": [line.split()[0]]}
    caster(prae, **known | lacking).refused(f"ritual {line} --cast", "needs")
    caster(prae, **known | enough).do(f"ritual {line} --cast")
    assert prae("show")["mana"] == 3 - 2


# A renewal falls due as each duration ends, at that day's rate: full, a half from day 9, a quarter from
# day 18, and nothing from day 27 once Accepted (ruling 98). The casting itself covers the first duration.
@pytest.mark.parametrize(
    ("line", "days", "mana"),
    [
        ("ward", 1, 0),
        ("ward", 2, 1),
        ("ward strand=4", 9, 8 * 5),
        ("ward strand=4", 10, 8 * 5 + 3),
        ("ward strand=4", 40, 8 * 5 + 9 * 3 + 22 * 2),
        ("sigil explosive=3", 1, 4),
        ("sigil explosive=3", 27, 17 * 4 + 18 * 2 + 18 * 1),
        ("sigil explosive=3", 365, 17 * 4 + 18 * 2 + 18 * 1),
        ("phantasm sound smell", 30, 35 * 3 + 36 * 2 + 48 * 1),
        ("conjure-element earth area=7", 30, 26 * 8 + 27 * 4 + 27 * 2),
        ("conjure-element water area=7", 30, 26 * 8 + 27 * 4 + 27 * 2),
        ("conjure-element fire area=7", 30, 26 * 8 + 27 * 4 + 36 * 2),
        ("conjure-element air area=7", 30, 26 * 8 + 27 * 4 + 36 * 2),
        ("conjure-senses greater-sense", 30, (30 * 24 - 1) * 2),
    ],
)
def test_sustaining(prae, line, days, mana):
    assert caster(prae)(f"ritual {line} --sustain-days {days}")["sustain_mana"] == mana


@pytest.mark.parametrize("name", ["pray", "harmony", "retrospect", "locate", "restoration", "portent"])
def test_the_other_rituals_cannot_be_sustained(prae, name):
    caster(prae).refused(f"ritual {name} --sustain-days 2", "cannot be sustained")


def test_the_divinations():
    divinations = {name for name, row in table("rituals").items() if "divination" in row.get("keywords", ())}
    assert divinations == {"retrospect", "locate", "portent", "conjure senses"}


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("awaken", "unfinished"),
        ("sigil strand", "explosive"),
        ("sigil wide=-1", "wide"),
        ("sigil wide=1.5", "wide"),
        ("sigil wide=1000001", "wide"),
        ("conjure-element element=mud", "earth"),
    ],
)
def test_refusals(prae, line, word):
    caster(prae).refused(f"ritual {line}", word)
