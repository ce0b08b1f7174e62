"""The game's closed vocabularies, as types, and the constants that go with them."""

from typing import Literal, NewType, get_args

from praecli.core.names import title

ATTRIBUTES = {
    "body": ("might", "agility", "brawn"),
    "mind": ("will", "wit", "resolve"),
    "spirit": ("vigor", "empathy", "faith"),
}
PARENT = {sub: parent for parent, subs in ATTRIBUTES.items() for sub in subs}
CATEGORIES = {"body": "physical", "mind": "mental", "spirit": "social"}
RANKS = ("untrained", "basic", "trained", "adept", "expert", "master")
UNTRAINED, BASIC, TRAINED = 1, 2, 3
TOP_LEVEL = 11

Duration = Literal["short", "round", "combat", "rest", "day", "chronic"]
DURATIONS: tuple[Duration, ...] = get_args(Duration)

BookCondition = Literal[
    "covered", "boosted", "haste", "quick", "focused", "breached", "impaired", "blind", "dizzy", "gagged",
    "stunned", "restrained", "slow", "dazed", "burning", "bleeding", "vulnerable", "meek", "poisoned",
    "prone", "hidden", "flanked", "protected", "concealed", "difficult ground", "deafened",
]  # fmt: skip
# Any other: an ability's, a homebrew one or the GM's. Having to say so lets mypy catch a slip in the book's.
Own = NewType("Own", str)
ConditionName = BookCondition | Own

Resource = Literal[
    "mana", "recovery", "momentum", "power", "reinforce", "fatigue", "exhaustion", "persistent", "xp",
    "portent", "qi", "alacrity", "flourish",
]  # fmt: skip
RESOURCES: tuple[Resource, ...] = get_args(Resource)

Scale = Literal["attitude", "trust"]
DEBTS = ("simple", "small", "moderate", "large", "massive", "life")

EffectTarget = Literal[
    "dice", "modifier", "critical range", "marks", "damage", "healing", "scold aim", "own praise",
    "incoming dice", "incoming critical range", "guard", "armor", "vulnerable", "protected", "praise",
    "category", "pace", "initiative", "initial momentum", "conversion", "max recovery", "max mana",
    "reactions", "punish", "punish taken", "arcana cost", "exchange",
    "action", "move", "focus", "threat", "protection", "resentment", "calming",
    "retaliation", "spikes", "stern", "alacrity", "conduit",
    "footing", "brace", "brace ignored", "shaping", "overlooked", "distance",
]  # fmt: skip

Override = Literal[
    "max_hp", "guard", "armor", "pace", "initiative", "initial_momentum", "conversion", "max_recovery",
    "max_mana", "punish", "reactions", "strike_pool", "strike_modifier", "strike_damage",
]  # fmt: skip

DamageType = Literal["bludgeoning", "piercing", "slashing", "cold", "fire", "psychic", "pure", "persistent"]
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)

GearKind = Literal[
    "adventuring", "container", "liquid", "clothes", "kit", "weapon", "ammunition", "armor", "shield"
]
GEAR_KINDS: tuple[GearKind, ...] = get_args(GearKind)

RestKind = Literal["breather", "short", "long"]
RESTS: tuple[RestKind, ...] = get_args(RestKind)

AbilityFunction = Literal[
    "dodge", "shelter", "shrug off", "calm", "wink", "tweak", "quick draw",
    "vanish", "illusion", "illusion move", "illusion strike",
    "weak spot", "woven blade", "store marks", "shatter",
]  # fmt: skip

RitualFunction = Literal[
    "pray", "restoration", "portent", "harmony", "sigil", "ward", "phantasm", "element", "senses"
]

AbilityKind = Literal["talent", "trick", "arcana"]

# Movement for several is either for just one of them, or so many spaces in all.
Sharing = Literal["one", "total"]
AttackSkill = Literal["strike", "blast", "scold"]
BlastString = Literal["hard", "wide", "long", "soft"]
STRINGS: tuple[BlastString, ...] = get_args(BlastString)
Context = Literal["common", "controlled", "dangerous"]
# A failed check tires at once, or at the next such check (ruling 36).
FatigueRule = Literal["now", "pending"]
HealthCategory = Literal["unscathed", "marred", "desperate", "dying", "dead"]
HEALTH_CATEGORIES: tuple[HealthCategory, ...] = get_args(HealthCategory)

# What an effect may ask about the fight.
OF_A_FIGHT = ("fighting", "peace", "first round", "own turn")
PartOfTurn = Literal["action", "move", "focus", "reaction", "nothing"]
# The parts that come with each turn. A Reaction comes with each round.
OwnPart = Literal["action", "move", "focus"]
OWN_PARTS: tuple[OwnPart, ...] = get_args(OwnPart)
Recipient = Literal["self", "target", "ally", "friend", "us", "hit", "damaged", "around", "side", "attacker"]
Movement = Literal["push", "pull", "slide"]
# What a rank in an attack lets a character choose.
Specialty = Literal["styles", "elements", "tones"]


def resource_label(name: str) -> str:
    """The book gives all but mana a capital."""
    return name if name == "mana" else title(name)
