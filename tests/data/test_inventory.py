"""Everything that the book holds is in the tables, and `prae rule` finds it."""

import json

import pytest

from praecli.data import table
from tests.harness import pick


def names(text):
    return [name.strip() for name in text.split(",")]


SKILLS = {
    "body": "strike", "might": "athletics, force", "agility": "acrobatics, sneak",
    "brawn": "endurance, poise",
    "mind": "blast", "will": "lore, survival", "wit": "deception, insight", "resolve": "awareness, tinkering",
    "spirit": "scold", "vigor": "compel, rouse", "empathy": "charm, handling",
    "faith": "diplomacy, leadership",
}  # fmt: skip
TASKS = {
    "athletics": "climb, crawl, jump, run, sprint, swim",
    "force": "deadlift, overhead",
    "acrobatics": "balance, fall",
    "sneak": "hide, stealth, signal, pickpocket",
    "endurance": "sustain, jumping, sprinting, alcohol",
    "poise": "brace",
    "lore": "detect, identify, recent, history",
    "survival": "identify",
    "deception": "lie, disguise",
    "insight": "mood, lie",
    "tinkering": "lock",
    "awareness": "alert, investigate",
    "compel": "press",
    "rouse": "mood",
    "handling": "mood",
}
# The Talent or Rituals, then the Trick, then the Arcana.
ABILITIES = {
    "athletics": "peak condition, mark, swift",
    "force": "big, power stance, shove",
    "acrobatics": "tumbler, dodge, flourish",
    "sneak": "cloak of shadow, vanish, shadowed strike",
    "endurance": "tough, vital tenacity, surge",
    "poise": "sure footed, shrug off, pin",
    "lore": "conjure element, retrospect, store time, empowered blast",
    "survival": "locate, restoration, shelter, stoneskin",
    "deception": "phantasm, feint, illusion",
    "insight": "portent, weak spot, augury",
    "tinkering": "sigil, ward, tweak, minor sigil",
    "awareness": "conjure senses, vigilant, darkness",
    "compel": "bully, deter, roar",
    "rouse": "inspire, cheer, actuate",
    "charm": "likable, wink, smile",
    "handling": "serene, calm, lure",
    "diplomacy": "bind, negotiate, cease",
    "leadership": "awe, designate, direct",
}
MENTAL = names("lore, survival, deception, insight, tinkering, awareness")
# The attacks, then the Talent, then the Trick.
WAYS = {
    "adjunct": "strike, expose, battement",
    "battlerager": "strike, spikey/hardened, battle stance",
    "berserker": "strike, reckless, rage",
    "blade dancer": "strike, blade, dance",
    "bravo": "strike, scold, flaunt, flout",
    "iaidoka": "strike, quick draw, bide time",
    "sentinel": "strike, stern, secure",
    "shadow strider": "strike, shadowed grace, shadow step",
    "unfettered": "strike, unburdened power, qi strike",
    "bladeweaver": "strike, blast, empowering strikes, blade weaving",
    "bulwark": "blast, one with the earth, earth ring",
    "channeler": "blast, channel power, draw power",
    "firefly": "blast, burn bright, inner fire",
    "mage cadre": "blast, conduit, charge",
    "sculptor": "blast, shape, carve",
    "stormcaller": "blast, one with the wind, whirlwind",
    "breaker": "scold, shatter, break",
    "overseer": "scold, oversight, guide",
    "warden": "scold, ward, extend presence",
}
# Each kind: how many there are, and which. A name twice belongs to two rituals or two weapons.
KINDS = {
    "skill": (18 + 3, ",".join(SKILLS.values())),
    "way": (19, ",".join(WAYS)),
    "ritual": (11 + 1, """pray, harmony, conjure element, retrospect, locate, restoration, phantasm, portent,
        sigil, ward, conjure senses, awaken"""),
    # The book leaves Portent's two unnamed: here they are points and speed.
    "enhancement": (31, """reach, extend, encompass, area, stack, shape, speed, potency, question, refine,
        range, length, restore health, remove pain, expand, touch and temperature, sound, smell, taste,
        enhanced deception, points, speed, explosive, charge, wide, restrict, inspirit, strand, restrict,
        area, greater sense"""),
    "augment": (24, """conjure food or water, advanced conjuration, animal messenger, whispering wind,
        obfuscate effect, remove curse, bestow curse, programmed illusion, triggered illusion, mask,
        visual trigger, auditory trigger, overwhelming fear, euphoria, healing, restorative, conflagrate,
        rising spire, mask, stone perimeter, fog flurry perimeter, darkness, light, creature sense"""),
    "condition": (19, """covered, boosted, haste, quick, focused, breached, impaired, blind, dizzy, gagged,
        stunned, restrained, slow, dazed, burning, bleeding, vulnerable, meek, poisoned"""),
    "duration": (6, "short, round, combat, rest, day, chronic"),
    "style": (7, "assassin, dancer, mover, shaker, smasher, steady, vanguard"),
    "tone": (7, "cutting, stirring, resonating, invigorating, frightening, daring, shattering"),
    "string": (4, "hard, wide, long, soft"),
    "element": (10, "earth, air, water, fire, sand, mud, cinder, fog, lightning, steam"),
    # Ten rows for weapons, and three for the Unfettered's bare hands.
    "critical effect": (10 + 3, """rend, smack, slit, knock, spring, flow, flow, knock, entangle, breathe,
        nerve strike, impact, pressure point"""),
}  # fmt: skip
GEAR = {
    "adventuring": 32, "container": 3, "liquid": 6, "clothes": 6, "weapon": 29,
    "ammunition": 2, "armor": 2, "shield": 2, "kit": 10,
}  # fmt: skip


def found(prae, name, kind):
    matches = prae(f"rule '{name}'")["matches"]
    return [entry for entry in matches if (entry["name"].lower(), entry["kind"]) == (name, kind)]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_complete_and_found(prae, kind):
    count, listed = KINDS[kind]
    held = [entry["name"] for entry in prae(f"rule '{kind}s'")["matches"]]
    assert len(held) == count
    assert sorted(held) == sorted(names(listed))
    for name in held:
        assert [bool(entry["text"]) for entry in found(prae, name, kind)] == [True] * held.count(name), name


@pytest.mark.parametrize("attribute", SKILLS)
def test_each_skill_has_its_attribute(prae, attribute):
    skills = prae.sheet("ada", attributes={attribute: 2})("show")["skills"]
    assert {name for name, skill in skills.items() if skill["modifier"] == 2} == set(names(SKILLS[attribute]))


def test_the_skill_chapters_have_34_tasks(prae):
    chapters = {f"{skill} {task}" for skill, tasks in TASKS.items() for task in names(tasks)}
    assert len(chapters) == 34
    assert {name for name, row in table("tasks").items() if not row.get("extra")} == chapters
    for task in chapters:
        assert prae(f"tn {task}")["text"]


def test_14_tasks_are_named_without_a_tn(prae):
    tasks = [(skill, task) for skill in ABILITIES for task in prae(f"tn {skill}")["unnumbered"]]
    assert len(tasks) == 14
    for skill, task in tasks:
        assert prae(f"tn {skill} '{task}'")["tn"] is None


def test_57_skill_abilities_and_38_of_the_ways():
    rows = table("abilities").values()
    kinds = [row["kind"] for row in rows if "skill" in row]
    rituals = sum("skill" in row for row in table("rituals").values())
    assert (kinds.count("talent"), kinds.count("trick"), kinds.count("arcana"), rituals) == (12, 18, 18, 9)
    assert (len(kinds), sum("way" in row for row in rows), len(rows)) == (48, 38, 48 + 38)


@pytest.mark.parametrize("skill", ABILITIES)
def test_each_skill_teaches_its_abilities(prae, skill):
    *first, trick, arcana = names(ABILITIES[skill])
    kinds = dict.fromkeys(first, "ritual" if skill in MENTAL else "talent")
    for name, kind in (kinds | {trick: "trick", arcana: "arcana"}).items():
        (entry,) = found(prae, name, kind)
        assert entry["text"] and skill.title() in entry["facts"]


@pytest.mark.parametrize("way", WAYS)
def test_each_way_has_its_attacks_talent_and_trick(prae, way):
    *attacks, talent, trick = names(WAYS[way])
    assert sorted(table("ways")[way]["attacks"]) == sorted(attacks)
    for name, kind in ((talent, "talent"), (trick, "trick")):
        (entry,) = found(prae, name, kind)
        assert entry["text"] and f"{way.title()} Way" in entry["facts"]


def test_four_ways_must_learn_an_element():
    bound = {way: row["element"] for way, row in table("ways").items() if "element" in row}
    assert bound == {"bulwark": "earth", "firefly": "fire", "sculptor": "water", "stormcaller": "air"}


@pytest.mark.parametrize("kind", GEAR)
def test_gear_of_each_kind_is_complete_and_found(prae, kind):
    held = [ware["item"] for ware in prae("gear shop")["items"] if ware["kind"] == kind]
    assert len(held) == GEAR[kind]
    assert all(found(prae, name, "gear") for name in held)


@pytest.mark.parametrize(
    "name",
    names("""flanked, protected, prone, hidden, concealed, total cover, difficult ground, reinforce, brace,
        fatigue, exhaustion, encumbrance, dying, powered, breather, short rest, long rest, controlled, common,
        dangerous, cleanse, punish"""),
)
def test_states_and_terms_are_found(prae, name):
    assert prae(f"rule '{name}'")["name"] == name


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("illusory touch", "touch and temperature"),
        ("illusory sound", "sound"),
        ("illusory smell", "smell"),
        ("illusory taste", "taste"),
        ("cold snap", "water"),
        ("shadow dancer", "shadow strider"),
    ],
)
def test_the_books_other_names_are_found(prae, words, name):
    assert prae(f"rule '{words}'")["name"] == name


@pytest.mark.parametrize(
    ("level", "attributes", "points", "abilities", "skill_points", "top_rank", "hp", "tnl"),
    [
        (1, (2, 2, 1), (3, 2, 1), 6, 7, 3, (30, 20, 10), 11),
        (2, (3, 2, 1), (4, 2, 1), 7, 8, 3, (36, 24, 12), 12),
        (3, (3, 2, 1), (4, 3, 1), 8, 9, 3, (42, 28, 14), 13),
        (4, (3, 2, 2), (4, 3, 2), 8, 10, 4, (48, 32, 16), 14),
        (5, (3, 2, 2), (5, 3, 2), 9, 11, 4, (54, 36, 18), 15),
        (6, (3, 3, 2), (5, 4, 2), 9, 12, 4, (60, 40, 20), 16),
        (7, (3, 3, 2), (5, 4, 3), 10, 13, 5, (66, 44, 22), 17),
        (8, (4, 3, 2), (6, 4, 3), 10, 14, 5, (72, 48, 24), 18),
        (9, (4, 3, 2), (6, 5, 3), 11, 15, 5, (78, 52, 26), 19),
        (10, (4, 3, 3), (6, 5, 4), 11, 16, 6, (84, 56, 28), 20),
        (11, (4, 3, 3), (7, 5, 4), 12, 17, 6, (90, 60, 30), 21),
    ],
)
def test_the_level_table(prae, level, attributes, points, abilities, skill_points, top_rank, hp, tnl):
    def sheet(**more):
        return prae.sheet("ada", level=level, priority=["spirit", "body", "mind"], **more)

    shown = sheet()("show")
    assert pick(shown, "attributes.spirit attributes.body attributes.mind") == attributes
    assert pick(shown, "max_hp guard xp_to_level") == (hp[0], 7 + attributes[0], tnl)
    edges = {hp[1] + 1: "unscathed", hp[1]: "marred", hp[2] + 1: "marred", hp[2]: "desperate", 0: "dying"}
    assert {left: sheet(state={"hp": left})("show")["category"] for left in edges} == edges

    def checked(**more):
        return json.loads(sheet(**more).run("check --json").out)

    unspent = checked()["unspent"]
    assert tuple(unspent[f"{name} points"] for name in ("spirit", "body", "mind")) == points
    # The table counts the Basic picks and not the three raises to Trained (ruling 20).
    assert (unspent["abilities"], unspent["skill points"]) == (abilities, skill_points + 3)
    for rank in range(3, 7):
        rules = {problem["rule"] for problem in checked(skills={"lore": rank})["problems"]}
        assert ("maximum rank" in rules) == (rank > top_rank)
