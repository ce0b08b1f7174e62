"""The English that is not the game's own: small words, inflections, numbers and other games' terms."""

from collections.abc import Iterator


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _inverted(others: dict[str, str]) -> dict[str, str]:
    return {spelling: name for name, spellings in others.items() for spelling in spellings.split()}


ARTICLES = word_set("a an the my our some")
PREPOSITIONS = word_set(
    "to at on of for with vs against using from by in into onto off past over through across behind under "
    "up down around along out about between after before until"
)
PRONOUNS = word_set("it he she they him her them someone something somebody")
MYSELF = word_set("me myself self")
EVERYONE = word_set("everyone everybody")
# They begin or end a line, and say nothing.
COURTESIES = word_set(
    "ok okay alright so well oh ah ugh yay yep yeah yes um uh hey sorry please pls plz thanks lol now "
    "just also then and cool nice great fine"
)
DENIALS = word_set(
    "not no never nobody nothing none neither nor noone without almost nearly refuse refused refuses resist "
    "resisted avoid avoided avoids fail failed fails instead except cancel nope"
)
# What is said with one of these has not happened, or not yet.
HEDGES = word_set(
    "if unless maybe perhaps probably might may would will shall should could can must want wants wanted "
    "wish gonna wanna going planning plan thinking hope suppose imagine pretend tomorrow yesterday later "
    "soon when or let lets try tries tried trying need needs"
)
# Of those, the ones that say it may never.
SUPPOSING = word_set("if unless would could might wish suppose imagine pretend yesterday or")
QUESTION_WORDS = word_set("what which who whose whom where when why how")
AUXILIARIES = word_set("am is are was were do does did can could should would will shall may might have has")
SUBJECTS = word_set("i we you it that this he she they there my our the a an anyone")
CONJUNCTIONS = word_set("and , then plus but")
# No free word, such as a stranger's name, is one of these.
SMALL_WORDS = frozenset().union(
    *(ARTICLES, PREPOSITIONS, MYSELF, EVERYONE, COURTESIES, DENIALS, HEDGES, QUESTION_WORDS, AUXILIARIES),
    *(
        SUBJECTS,
        CONJUNCTIONS,
        PRONOUNS,
        word_set("us his their your each all both any more again too yet half"),
    ),
)

# Those who are surely no player's character, though they have no sheet.
CREATURES = word_set(
    "enemy foe monster creature beast boss minion attacker archer assassin bandit barbarian bat bear boar "
    "brigand brute captain chief crab cultist demon devil dog dragon drake elemental faen ghost ghoul giant "
    "gnoll goblin golem guy hag harpy hobgoblin hound imp knight kobold leader lich lion mage mercenary ogre "
    "ooze orc pirate raider rat robber scorpion serpent shaman skeleton slime snake soldier sorcerer spider "
    "thief thug tiger trap troll undead vampire warlock warrior wight witch wizard wolf wolves worg wraith "
    "wyrm wyvern zombie thieves enemies howler cutpurse shambler pikeman stalker colossus harrier bugbear"
)
# Those whom one pays.
TRADESFOLK = word_set(
    "innkeeper barkeep bartender barmaid merchant trader shopkeeper vendor smith blacksmith ferryman guard "
    "guards guide beggar healer priest porter farmer driver gm dm toll"
)
ADJECTIVES = word_set(
    "big small little huge large giant dire old young new other first second third last nearest closest "
    "red black white grey gray hot warm good cheap locked"
)

CONTRACTIONS = {
    "im": "i am",
    "ive": "i have",
    "ill": "i will",
    "id": "i would",
    "we're": "we are",
    "we've": "we have",
    "we'll": "we will",
    "we'd": "we would",
    "it's": "it is",
    "its": "it is",
    "should've": "should have",
    "thats": "that is",
    "hes": "he is",
    "shes": "she is",
    "theyre": "they are",
    "theres": "there is",
    **{f"{word}s": f"{word} is" for word in ("what", "who", "how", "where")},
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "aint": "am not",
    "anymore": "any more",
    **{
        f"{word}nt": f"{word} not"
        for word in word_set("do does did is are was were have has had could would should")
    },
    "w/": "with",
    "&": "and",
    "versus": "vs",
    "vs.": "vs",
    "atk": "attack",
    "dmg": "damage",
}

SPELLINGS = _inverted(
    {
        "armor": "armour armours",
        "stabilize": "stabilise",
        "stabilized": "stabilised",
        "defense": "defence",
        "traveler": "traveller",
        "travelers": "travellers",
        "behavior": "behaviour",
        "vigor": "vigour",
        "color": "colour",
        "focused": "focussed",
        "until": "till til",
        "hp": "hps hitpoints",
        "gold": "gp",
        "recovery": "recoveries",
    }
)

_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {
    **{word: number for number, word in enumerate(_UNITS.split(), 1)},
    **{word: 10 * number for number, word in enumerate(_TENS.split(), 3)},
}
# Each multiplies the number before it.
MULTIPLES = {"dozen": 12, "hundred": 100, "couple": 2, "pair": 2}

_IRREGULAR = _inverted(
    {
        "take": "took taken",
        "get": "got gotten",
        "give": "gave given",
        "find": "found",
        "buy": "bought",
        "sell": "sold",
        "pay": "paid",
        "spend": "spent",
        "lose": "lost",
        "fall": "fell fallen",
        "eat": "ate eaten",
        "drink": "drank",
        "sleep": "slept",
        "throw": "threw",
        "shoot": "shot",
        "light": "lit",
        "draw": "drew",
        "wear": "wore",
        "stand": "stood",
        "hide": "hid",
        "run": "ran",
        "swim": "swam",
        "deal": "dealt",
        "do": "does did",
        "bite": "bit",
        "strike": "struck",
        "catch": "caught",
        "make": "made",
        "go": "went goes",
        "lend": "lent",
        "steal": "stole",
        "swing": "swung",
        "have": "has",
        "am": "is are",
        "sneak": "snuck",
        "leave": "left",
    }
)
# These say something else than their verb does: `boosted lore` spends no mana.
_NOT_VERBS = word_set("boosted impaired covered focused rolled wounded ordered passing")


def stems(word: str, has_subject: bool) -> Iterator[str]:
    """The verbs that a word could be a form of. Without a subject, `attacks` is a noun."""
    if word in _IRREGULAR:
        yield _IRREGULAR[word]
    elif word not in _NOT_VERBS:
        for ending in ("ed", "ing", "es", "s") if has_subject else ("ed", "ing"):
            if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
                yield stem
                if ending in ("ed", "ing"):
                    yield f"{stem}e"
                if stem[-1] == stem[-2]:
                    yield stem[:-1]


def is_past(word: str) -> bool:
    return word.endswith("ed") or word in _IRREGULAR


# Other games' skills. One that could be several of Prae's is refused, with each.
OTHER_SKILLS = {
    "awareness": "perception, notice, spot, listen, search, investigation, spot hidden, observation, look",
    "sneak": "sleight of hand, move silently, prowl",
    "lore": "arcana, knowledge, religion, occultism, occult, academics",
    "survival": "nature, medicine, tracking, track, forage",
    "deception": "bluff, deceive, subterfuge",
    "insight": "sense motive, psychology",
    "tinkering": "thievery, lockpicking, thieves tools, disable device, crafting, repair, tinker",
    "compel": "intimidation, persuasion, persuade, threaten",
    "charm": "persuasion, persuade, charisma",
    "diplomacy": "persuasion, persuade, negotiation, haggle",
    "rouse": "performance, perform",
    "handling": "animal handling",
    "force": "strength, str, str save",
    "acrobatics": "dexterity, dex, tumble, reflex, dex save",
    "endurance": "constitution, fortitude, con save, con check",
}
OTHER_CONDITIONS = {
    "burning": "on fire, ablaze",
    "slow": "slowed",
    "haste": "hasted",
    "restrained": "grappled, grabbed, entangled",
    "covered": "in cover, behind cover",
}
# The verbs that give a condition. Some are its noun too.
INFLICTING = {
    "stun": "stunned",
    "poison": "poisoned",
    "blind": "blind",
    "daze": "dazed",
    "slow": "slow",
    "gag": "gagged",
    "impair": "impaired",
    "grapple": "restrained",
    "restrain": "restrained",
    "trip": "prone",
    "ignite": "burning",
    "bleed": "bleeding",
    "flank": "flanked",
}
