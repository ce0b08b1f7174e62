"""The table's own words, and how each command takes its words."""

from collections.abc import Mapping

from praecli.core.values import Value


class Form(Value):
    """A command's own options also work as words, and need no entry here."""

    # The kind of each argument in order: A|B is either, [A] may be left out, and A... may be repeated.
    arguments: str = ""
    # The option that a word of each kind means when it stands bare.
    bare: Mapping[str, str] = {}
    fillers: str = ""
    # Its own names for options.
    synonyms: Mapping[str, str] = {}
    # A number's option may stand without it, for 1.
    counts: bool = False
    # An option that it cannot do without.
    needs: str = ""
    # `from NAME` says where it came from, and changes nothing.
    has_source: bool = False
    # `the goblin` or `the wall` is only scenery, unless the fight holds enemies whom it might have meant.
    has_scenery: bool = False
    # The command itself says best what is wrong with a word that fits nowhere.
    judges: bool = False


_TARGET = {"NAME": "--target"}
_ROLLED = {"SIGNED": "--mod", "FACES": "--dice"}
_CHECK = Form(
    "TASK", {"N": "--tn", **_ROLLED}, "check roll test skill past over through", has_scenery=True, judges=True
)
_USE = {"N": "--cost", "FACES": "--dice", **_TARGET}
_AMOUNT = Form("WHAT|MONEY [N]", _TARGET, "point points", has_source=True)
_CARRIED = Form("CARRIED [N]")
_HEALTH = "damage dmg hp point points"

FORMS = {
    "roll": _CHECK,
    "odds": _CHECK,
    "passive": Form("[TASK]", {"SIGNED": "--mod"}, judges=True),
    "tn": Form("[TASK]", {"NAME": "--vs", "PERCENT": "--chance"}, judges=True),
    "contest": Form("SKILL", {"NAME": "--vs", "SKILL": "--vs-skill", **_ROLLED}),
    "dice": Form("DICE [TEXT...]", {"FACES": "--dice"}),
    "reroll": Form("", {"FACES": "--dice"}),
    "rule": Form("RULE"),
    "travel": Form("HOURS"),
    "show": Form("[NAME]", fillers="sheet"),
    "export": Form("[NAME]", {"md|html": "--format"}),
    "level-up": Form("", {"SKILL": "--skill", "ATTRIBUTE": "--attribute", "ANY-ABILITY": "--ability"}),
    "gain": _AMOUNT,
    "spend": Form("WHAT|MONEY [N]", fillers="point points", has_scenery=True),
    "set": Form("WHAT|MONEY [N|SIGNED]", _TARGET),
    "give": Form(
        "CARRIED|WHAT|MONEY|ITEM [N]",
        {"NAME|TEXT": "--target"},
        "back",
        synonyms={"from": "--character"},
        needs="--target",
    ),
    "boost": Form("SKILL"),
    "convert": Form("[N]", fillers="mana momentum into"),
    "scene end": Form(),
    "load": Form(),
    "gear shop": Form("[ITEM]", judges=True),
    "gear buy": Form("ITEM [N]", {"MONEY": "--cost"}),
    "gear add": Form("ITEM [N]"),
    "gear fill": Form("ITEM [N]"),
    "gear drop": _CARRIED,
    "gear equip": _CARRIED,
    "gear unequip": Form("EQUIPPED [N]"),
    "gear use": Form("CARRIED|ITEM"),
    "gear charge": Form("CARRIED [N]", fillers="mana"),
    "damage": Form("AMOUNT", {"DAMAGE": "--type", "FACES": "--dice", **_TARGET}, _HEALTH, has_source=True),
    "heal": Form("AMOUNT", {"FACES": "--dice", **_TARGET}, _HEALTH, has_source=True),
    "stabilize": Form("[NAME]", _ROLLED),
    "punish": Form("[NAME]", has_scenery=True),
    "injury add": Form("INJURY [N]", _TARGET),
    "injury remove": Form("OWN-INJURY|INJURY", _TARGET),
    "condition add": Form("[DURATION] CONDITION [N] [SPAN]", _TARGET, "stack stacks"),
    "condition remove": Form("[DURATION] HELD [N]", _TARGET, "stack stacks from"),
    "cleanse": Form("HELD"),
    "rest": Form("breather|short|long", {"HOURS": "--hours"}, "rest", counts=True, has_scenery=True),
    "strike": Form(
        "[WEAPON]",
        {"N": "--guard", "USE": "--with", "STYLE": "--style", "LENGTH": "--range", **_TARGET, **_ROLLED},
        synonyms={"prone": "--target-prone", "tn": "--guard", "flanking": "--flanked", "flank": "--flanked"},
        has_scenery=True,
    ),
    "attack": Form("AREA", {"SPACE": "--at", **_TARGET, **_ROLLED}),
    "scold": Form(
        "[NAME=N...]",
        {"GUARD": "--guard", "USE": "--with", **_ROLLED},
        synonyms={"tn": "--guard"},
        has_scenery=True,
    ),
    "blast": Form(
        "[PATTERN]",
        {
            "SPACE": "--at",
            "ELEMENT": "--element",
            "USE": "--with",
            "PERCENT": "--chance",
            **_TARGET,
            **_ROLLED,
        },
        "blast string strings",
        counts=True,
        has_scenery=True,
    ),
    "ability": Form("ABILITY", {"SKILL": "--skill", "SPACE": "--at", **_USE}, has_scenery=True),
    "react": Form("REACTION", _USE),
    "ritual": Form("[RITUAL]", {"NAME": "--target"}, "ritual", {"days": "--sustain-days"}, judges=True),
    "defend": Form(),
    "move": Form("[NAME] [SPACE]", synonyms={"towards": "--toward", "through": "--via"}),
    "map": Form(),
    "map new": Form("TEXT", synonyms={"squares": "--square"}),
    "map place": Form("PLACING..."),
    "map paint": Form("TEXT SPACES..."),
    "map distance": Form("NAME|SPACE NAME|SPACE", fillers="from between"),
    "options": Form(),
    "combat": Form(),
    "combat start": Form("[ENTRANT...]", fillers="initiative"),
    "combat add": Form("NAME", {"N": "--count"}),
    "combat remove": Form("NAME"),
    "combat swap": Form("NAME NAME"),
    "combat delay": Form("N|SIGNED"),
    "combat back": Form(),
    "combat end": Form(),
    "next": Form(fillers="turn"),
    "end turn": Form(),
    "auto": Form(fillers="turn"),
    "bestiary": Form("[TEXT]"),
    "encounter list": Form(),
    "encounter rate": Form("ENCOUNTER..."),
    "encounter start": Form("ENCOUNTER..."),
    "friend add": Form("TEXT..."),
    "friend": Form(),
    "social invest": Form("TEXT attitude|trust", {"N": "--tn"}),
    "undo": Form("[N]", fillers="that last steps"),
    "redo": Form("[N]", fillers="that last steps"),
    "list": Form(),
    "use": Form("NAME"),
    "log": Form("[N]", _TARGET),
    "time": Form(),
    "recap": Form(),
    "watch": Form(),
    "gear sell": Form("CARRIED [N]", {"MONEY": "--for"}),
    "stamina act": Form(),
    "stamina rest": Form(),
    "effort build": Form("TEXT"),
    "effort resolve": Form(),
    "prowess roll": Form("TEXT", {"FACES": "--dice"}),
    "vitals roll": Form("TEXT", {"FACES": "--dice"}),
}

# Tried when the words name no command: a skill, some dice, an ability and so on may stand alone.
STAND_ALONE = ("roll", "dice", "react", "ability", "ritual", "condition add", "blast", "attack", "show")

# What other ways of beginning may mean; the words that follow decide. A # is a number or dice, and a * is
# where those words go if not last.
_VERBS = {
    "r, roll, throw dice": "roll, dice",
    "check, test": "roll",
    "chance, chances, probability, what are my odds": "odds",
    "dc": "tn",
    "help, rules, what is, whats, lookup, look up, explain": "rule",
    "walk, march, journey": "travel",
    "sheet, status, stats, summary, conditions, skills, abilities, spells, who am i": "show",
    "hp, health, mana, momentum, xp": "show",
    "hp #": "set hp #",
    "mana #": "gain mana #, spend mana #, set mana #",
    "momentum #": "gain momentum #, spend momentum #, set momentum #",
    "xp #": "gain xp #, set xp #",
    "ls, characters": "list",
    "print": "export",
    "level up, levelup": "level-up",
    "gain, get, add, receive, find, loot, earn": "gain, gear add, condition add",
    "add": "combat add",
    "pay, tip": "spend, give",
    "lose": "spend, gear drop, condition remove",
    "hand, lend": "give",
    "borrow": "give --target me",
    "condition add fatigue": "gain fatigue",
    "condition add exhaustion, condition add exhausted, exhausted": "gain exhaustion",
    "condition add reinforce": "gain reinforce",
    "fatigue #": "gain fatigue #",
    "end scene, end the scene, next scene": "scene end",
    "inventory, inv, i, items, bag, pack, purse, money, gear list": "load",
    "show inventory, show gear, whats in my pack": "load",
    "shop, store, price, how much is": "gear shop",
    "buy, purchase": "gear buy",
    "pick up, grab": "gear add",
    "drop, discard, remove": "gear drop",
    "equip, wear, wield, draw, don, put on": "gear equip",
    "unequip, stow, sheathe, doff, take off": "gear unequip",
    "use": "gear use, ability, react, ritual --cast, spend",
    "eat": "gear use rations",
    "light torch, light a torch": "gear use torch",
    "light candle, light a candle": "gear use candle",
    "dmg, hurt, deal, took, takes, suffer": "damage",
    "take": "damage, rest, gear add, gain",
    "lose # hp": "damage # --type pure",
    "gain # hp, gain hp #, regain # hp": "heal #",
    "heals, recover": "heal",
    "stabilized, first aid on": "stabilize",
    "dying, death save": "rule dying",
    "on fire": "condition add burning",
    "shrug it off": "react shrug off",
    "opportunity attack": "punish",
    "switch, switch to": "use",
    "injury, injure": "injury add",
    "condition, apply, inflict": "condition add",
    "remove, clear, end, cure, no longer, not": "condition remove",
    "drop prone, go prone, fall prone, knocked prone, knocked down": "condition add prone",
    "stand, stand up, get up": "move --stand",
    "short rest, nap": "rest short",
    "long rest, sleep, camp, make camp": "rest long",
    "breather, catch my breath": "rest breather",
    "attack, attacks, hit, swing, stab, slash, strikes, roll strike, roll attack": "strike",
    "punch, kick": "strike unarmed",
    "shoot, fire": "strike ranged",
    "throw": "strike --thrown",
    "praise, roll scold": "scold",
    "cast": "ritual --cast, blast --cast, ability, react",
    "roll blast": "blast --cast",
    "ability, react": "ability, react",
    "ability": "ritual",
    "sustain, renew": "ritual --sustain",
    "end, dismiss": "ritual --end",
    "rituals": "ritual",
    "take cover, defense": "defend",
    "actions, what can i do": "options",
    "tracker, order, whose turn": "combat",
    "initiative, init, roll initiative, roll for initiative, roll init": "combat start",
    "fight, start combat, start fight, begin combat, combat begin": "combat start",
    "end combat, end fight, stop combat, combat stop, combat over, fight over": "combat end",
    "n, next round, my turn, start turn": "next",
    "done, pass, end my turn": "end turn",
    "back, previous, prev": "combat back",
    "go, step, walk": "move",
    "run": "roll athletics run, move --run",
    "sprint": "move --sprint",
    "slide": "move --slide",
    "approach, close on": "move --toward",
    "push": "move * push, move --push",
    "pull": "move * pull, move --pull",
    "moves, where can i go": "map --moves",
    "place, put": "map place",
    "paint": "map paint",
    "distance, how far": "map distance",
    "delay": "combat delay",
    "swap": "combat swap",
    "monsters, monster": "bestiary",
    "encounters": "encounter list",
    "rate, simulate": "encounter rate",
    "friends": "friend",
    "add friend, add friends, friends add": "friend add",
    "u, oops": "undo",
    "history": "log",
    "sell": "gear sell",
    "split, share, divide": "gain --split",
    "clock, what time is it": "time",
    "keep": "ritual --keep",
}


def _verbs() -> dict[str, list[str]]:
    verbs: dict[str, list[str]] = {name: [name] for name in FORMS}
    for phrases, meanings in _VERBS.items():
        for phrase in phrases.split(", "):
            verbs[phrase] = list(dict.fromkeys([*verbs.get(phrase, ()), *meanings.split(", ")]))
    return verbs


VERBS = _verbs()

# At the prompt these are no characters' names.
AT_THE_PROMPT = {
    "new round": "next round",
    "new turn": "next",
    "new day": "rest long",
    "new scene": "scene end",
    "new fight": "combat start",
    "new combat": "combat start",
}

FILLERS = frozenset(
    ["a", "an", "the", "my", "to", "at", "on", "of", "for", "with", "and", "vs", "against", "using", "some"]
)
# Before the verb, as in `i am prone` and `howler is burning`.
LEADING = frozenset(["i", "we", "im", "am", "is"])
MYSELF = ("me", "myself", "self")

# Other names for options. The first that the command has is meant.
SYNONYMS = {
    "dc": ("--tn", "--guard"),
    "ac": ("--guard",),
    "difficulty": ("--tn",),
    **dict.fromkeys(("boost", "boosts", "advantage", "adv"), ("--boosted",)),
    **dict.fromkeys(("impair", "hindered", "disadvantage", "dis"), ("--impaired",)),
    **dict.fromkeys(("assisted", "help", "helped"), ("--assist",)),
    **dict.fromkeys(("modifier", "bonus"), ("--mod",)),
    **dict.fromkeys(("everyone", "all"), ("--party",)),
    "rolled": ("--dice",),
    "area": ("--aoe",),
    "init": ("--initiative",),
    "x": ("--times", "--count"),
    "as": ("--character",),
    "threatened": ("--threats",),
}

# Options whose values may be followed by a number, which their metavar does not say.
OPTION_KINDS = {"--from": "NAME=N", "--praise": "NAME=N", "--foe": "NAME=N", "--with": "USE"}

INPUT_SYNONYMS = {"high": "height", "up": "height", "wide": "inches"}

SPELLINGS = {
    "armour": "armor",
    "armours": "armor",
    "stabilise": "stabilize",
    "stabilised": "stabilized",
    "defence": "defense",
    "traveller": "traveler",
    "travellers": "travelers",
    "behaviour": "behavior",
    "vigour": "vigor",
    "colour": "color",
    **{
        word: str(number)
        for number, word in enumerate(
            ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2
        )
    },
    "focussed": "focused",
}

# Other games' skills. One that could be several of Prae's is refused, with each.
OTHER_SKILLS = {
    "awareness": "perception, notice, spot, listen, search, investigation, spot hidden, observation",
    "sneak": "sleight of hand, move silently, prowl",
    "lore": "arcana, knowledge, religion, occultism, occult, academics",
    "survival": "nature, medicine, tracking",
    "deception": "bluff, deceive, subterfuge",
    "insight": "sense motive, psychology",
    "tinkering": "thievery, lockpicking, thieves tools, disable device, crafting, repair",
    "compel": "intimidation, persuasion, persuade",
    "charm": "persuasion, persuade, charisma",
    "diplomacy": "persuasion, persuade, negotiation",
    "rouse": "performance, perform",
    "handling": "animal handling",
    "force": "strength",
    "acrobatics": "dexterity, tumble, reflex",
    "endurance": "constitution, fortitude",
}
OTHER_DAMAGE = {
    "bludgeoning": "blunt, crushing",
    "cold": "ice, frost",
    "psychic": "mental",
    "pure": "true, ignoring armor",
    "piercing": "pierce",
}
