"""How each command takes its words. `patterns.py` has the notation of the phrases."""

from collections.abc import Mapping, Sequence

from praecli.core.values import Value, replace


class Form(Value):
    """A command's own options also work as words, and need no entry here."""

    # The kind of each argument in order: A|B is either, [A] may be left out, and A... may be repeated.
    arguments: str = ""
    # The option that a word of each kind means when it stands bare.
    bare: Mapping[str, str] = {}
    # Besides articles, the words that say nothing here.
    fillers: str = ""
    # Runs of words, each with the options that it means. One that means none is only an aside.
    phrases: Mapping[str, str] = {}
    # Its own names for options.
    synonyms: Mapping[str, str] = {}
    # A number's option may stand without it, for 1.
    counts: bool = False
    # It cannot do without one of these options or arguments.
    needs: Sequence[str] = ()
    # The command itself says best what is wrong with a word that fits nowhere.
    judges: bool = False
    # It never changes anything.
    looks: bool = False


_LOOSELY = "to at on of for with and vs against using"
_TARGET = {"NAME": "--target"}
_TO = {"to|on NAME": "--target {NAME}", "to|on everyone": "--party"}
_AT = {"at|on|to|vs|against NAME": "--target {NAME}", "[at|on|vs|against] UNLISTED": ""}
_ROLLED = {"SIGNED": "--mod", "FACES": "--dice"}
_DICE = {
    "SIGNED-DICE die|dice|d": "{SIGNED-DICE}",
    "[with] extra|bonus die": "--boosted",
    "with FACES|N": "--dice {FACES}",
    "with SIGNED": "--mod {SIGNED}",
    "[and] [i] got|rolled FACES": "--dice {FACES}",
    "[and] [i] got|rolled N": "--dice {N}",
    "die shows|says|is|was N": "--dice {N}",
    "dice were|are|say|show FACES": "--dice {FACES}",
}
_WHERE = {"[past|over|through|across|behind|under|up|down|around|into|in|from|off|about|along] SCENERY": ""}
_CHECK = Form(
    "TASK",
    {"N": "--tn", **_ROLLED},
    f"{_LOOSELY} check roll test skill save",
    {**_DICE, **_WHERE, "to THING [SCENERY]": "", "into|onto THING": "", "need|needs|needing N": "--tn {N}"},
    judges=True,
)
_ATTACKING = {**_AT, **_DICE, "with|using|and USE": "--with {USE}", "again": ""}
_AT_A_GUARD = {**_ATTACKING, "vs|against N": "--guard {N}", "guard is|of N": "--guard {N}"}
_USE = {"N": "--cost", "FACES": "--dice", **_TARGET}
_REACTING = {
    "at|on|to|for NAME": "--target {NAME}",
    "[at|on] UNLISTED-FOE": "",
    "that|this": "",
    "on $": "",
    "for|at|with N [momentum]": "--cost {N}",
}
_USING = {**_REACTING, "on|for SKILL": "--skill {SKILL}", "at|on SPACE": "--at {SPACE}"}
_FOUND = {"from|in|off|on|under STRANGER": "", "back": ""}
_SOME = "of more another"
_GOT = f"{_SOME} old new spare fresh his her their"
_HEALTH = "damage hp point points of more another"
_HURT = {
    "[from|by|in] SOURCE": "{SOURCE}",
    "from|by THING|NAME": "",
    "ignoring|ignores|through|past|no armor": "--type pure",
    "hit points": "",
}
_LASTS = {**_TO, "from|by THING": "", "from|by NAME": "--by {NAME}"}
_LASTING = "[DURATION|LASTING] [SPAN]"
_TRAVELLED = {"to|toward|towards|through|along THING": "", "north|south|east|west|today": ""}

FORMS = {
    "roll": _CHECK,
    "odds": replace(_CHECK, looks=True),
    "passive": Form("[TASK]", {"SIGNED": "--mod"}, _LOOSELY, judges=True, looks=True),
    "tn": Form("[TASK]", {"NAME": "--vs", "PERCENT": "--chance"}, _LOOSELY, _WHERE, judges=True, looks=True),
    "contest": Form("SKILL", {"NAME": "--vs", "SKILL": "--vs-skill", **_ROLLED}, _LOOSELY, _DICE),
    "dice": Form("DICE [TEXT...]", {"FACES": "--dice"}, _LOOSELY, looks=True),
    "reroll": Form("", {"FACES": "--dice"}, "that it"),
    "rule": Form("RULE", fillers=_LOOSELY, looks=True),
    "travel": Form("[HOURS]", {"MILES": "--miles"}, "for", _TRAVELLED, needs=["argument 0", "--miles"]),
    "show": Form("[NAME]", {"TOPIC": "--only"}, "sheet character of for left", looks=True),
    "party": Form(looks=True),
    "export": Form("[NAME]", {"md|html": "--format"}, "sheet to"),
    "level-up": Form(
        "", {"SKILL": "--skill", "ATTRIBUTE": "--attribute", "ANY-ABILITY": "--ability"}, "and with"
    ),
    "gain": Form(
        "WHAT|MONEY [N]", _TARGET, f"{_SOME} point points stack stacks level levels", {**_FOUND, **_TO}
    ),
    "spend": Form("WHAT|MONEY [N]", fillers=f"{_SOME} point points"),
    "set": Form("WHAT|MONEY [N|SIGNED]", _TARGET, "to at"),
    "give": Form(
        "CARRIED|WHAT|MONEY|ITEM [N]",
        {"NAME|TEXT": "--target"},
        "back of his her their",
        {"to NAME|TEXT": "--target {NAME}", "for THING": ""},
        synonyms={"from": "--character"},
        needs=["--target"],
    ),
    "boost": Form("SKILL", phrases={"for|this scene": "", "for|with [1] mana": ""}),
    "convert": Form("[N]", fillers="mana", phrases={"to|into|for momentum": ""}),
    "scene end": Form(),
    "load": Form(looks=True),
    "gear shop": Form("[ITEM]", fillers=_LOOSELY, judges=True, looks=True),
    "gear buy": Form(
        "ITEM [N]",
        {"MONEY": "--for"},
        _GOT,
        {
            "[at|for] MONEY each|apiece": "--cost {MONEY}",
            "at MONEY": "--for {MONEY}",
            "from|at|in|off STRANGER": "",
            "day|days of": "",
            "total|altogether": "",
        },
    ),
    "gear sell": Form(
        "CARRIED [N|ALL]",
        {"MONEY": "--for"},
        "of",
        {
            "to|at THING": "",
            "at MONEY": "--for {MONEY}",
            "at|for half price": "",
            "[and] split it|money": "--split",
        },
    ),
    "gear add": Form(
        "ITEM [N]", {}, _GOT, {**_FOUND, "OWNER": "", "to|into|in inventory|pack|bag|gear|backpack": ""}
    ),
    "gear fill": Form("ITEM [N]"),
    "gear drop": Form("CARRIED [N|ALL]", {}, "of", {"from inventory|pack|bag|gear|backpack": ""}),
    "gear equip": Form("CARRIED [N]", fillers="back again"),
    "gear unequip": Form("EQUIPPED [N]"),
    "gear use": Form("USABLE", fillers="1 of another"),
    "gear snuff": Form("[LIGHT]", phrases={"light": ""}),
    "gear charge": Form("CARRIED [N]", fillers="mana with"),
    "damage": Form("AMOUNT", {"DAMAGE": "--type", "FACES": "--dice", **_TARGET}, _HEALTH, {**_HURT, **_TO}),
    "heal": Form(
        "AMOUNT",
        {"FACES": "--dice", **_TARGET},
        f"{_HEALTH} for by back up",
        {"from|with|by THING": "", "from NAME": "", "hit points": "", **_TO},
    ),
    "incoming": Form(
        "N",
        {"DAMAGE": "--type"},
        "to hit damage total",
        {
            "for|dealing|and AMOUNT": "--damage {AMOUNT}",
            "BLOW": "--damage {BLOW}",
            "and deals|does AMOUNT": "--damage {AMOUNT}",
            "if it hits": "",
            "[vs|against|at] ME": "",
            "vs|against guard|ac": "",
        },
    ),
    "landed": Form("[N]", fillers="dice hits"),
    "missed": Form(),
    "stabilize": Form("[NAME]", _ROLLED, phrases=_DICE),
    "punish": Form("[NAME]", fillers="on", phrases={"UNLISTED": ""}),
    "injury add": Form("INJURY [N]", _TARGET, phrases={"to|on NAME": "--target {NAME}"}),
    "injury remove": Form("OWN-INJURY|INJURY", _TARGET),
    "condition add": Form(f"CONDITION [N] {_LASTING}", _TARGET, "stack stacks of", _LASTS),
    "condition remove": Form(
        "[DURATION] HELD [N]",
        _TARGET,
        "stack stacks of",
        {"from|on|off NAME": "--target {NAME}", "any more": ""},
    ),
    "bonus": Form(f"BONUS SIGNED|N {_LASTING}", _TARGET, "to on bonus penalty rolls checks", _LASTS),
    "cleanse": Form("HELD"),
    "rest": Form(
        "breather|short|long",
        {"HOURS": "--hours"},
        "rest quick here",
        {
            "for HOURS": "--hours {HOURS}",
            "at|in|by THING": "",
            "for|until night|morning|dawn": "",
            "overnight|tonight": "",
            "with hearty meal": "--meal",
        },
        counts=True,
    ),
    "strike": Form(
        "[WEAPON]",
        {
            "LONE-GUARD": "--guard",
            "USE": "--with",
            "STYLE": "--style",
            "LENGTH": "--range",
            "DAMAGE": "--type",
            **_TARGET,
            **_ROLLED,
        },
        "with using",
        {**_AT_A_GUARD, "at LENGTH": "--range {LENGTH}", "it|he|she is prone": "--target-prone"},
        synonyms={"prone": "--target-prone", "tn": "--guard", "flanking": "--flanked", "flank": "--flanked"},
    ),
    "attack": Form("AREA", {"SPACE": "--at", **_TARGET, **_ROLLED}, "with", {**_AT, **_DICE}),
    "scold": Form(
        "[NAME=N...]",
        {"GUARD": "--guard", "USE": "--with", **_ROLLED},
        "at and",
        {key: meaning for key, meaning in _AT_A_GUARD.items() if "NAME" not in key},
        synonyms={"tn": "--guard"},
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
        {**_ATTACKING, "with|of ELEMENT": "--element {ELEMENT}"},
        counts=True,
    ),
    "ability": Form("ABILITY", {"SKILL": "--skill", "SPACE": "--at", **_USE}, phrases=_USING),
    "react": Form("REACTION", _USE, phrases=_REACTING),
    "ritual": Form(
        "[RITUAL]",
        {"NAME": "--target"},
        "ritual with and",
        {"on|for NAME": "--target {NAME}", "on SCENERY": ""},
        {"days": "--sustain-days"},
        judges=True,
    ),
    "defend": Form(fillers="action"),
    "move": Form(
        "[NAME] [SPACE|ROOM]",
        fillers="to into",
        phrases={
            "STRIDE": "",
            "to|toward|towards|behind|from|into|up UNLISTED": "",
            "away|back|forward|up": "",
        },
        synonyms={"towards": "--toward", "through": "--via"},
    ),
    "map": Form(looks=True),
    "map new": Form("TEXT", synonyms={"squares": "--square"}),
    "map place": Form("PLACING...", fillers="and"),
    "map paint": Form("TEXT SPACES...", fillers="at on and"),
    "map distance": Form("NAME|SPACE NAME|SPACE", fillers=f"{_LOOSELY} from between is", looks=True),
    "door open": Form("[SPACE]", fillers="at"),
    "door close": Form("[SPACE]", fillers="at"),
    "door unlock": Form("[SPACE]", _ROLLED, "at", _DICE),
    "door force": Form("[SPACE]", _ROLLED, "at", _DICE),
    "search": Form("", _ROLLED, phrases=_DICE),
    "explore end": Form(),
    "options": Form(fillers="on turn this here", phrases={"with N RESOURCE": ""}, looks=True),
    "combat": Form(looks=True),
    "combat start": Form("[ENTRANT...]", fillers="initiative with and at vs against"),
    "combat add": Form("NAME", {"N": "--count"}),
    "combat remove": Form("NAME"),
    "combat swap": Form("NAME NAME", fillers="with and"),
    "combat delay": Form("N|SIGNED", fillers="to until"),
    "combat back": Form(),
    "combat end": Form(),
    "next": Form(fillers="turn"),
    "my turn": Form(fillers="again"),
    "end turn": Form(),
    "auto": Form(fillers="turn"),
    "bestiary": Form("[TEXT]"),
    "encounter list": Form(looks=True),
    "encounter rate": Form("ENCOUNTER...", fillers="and", looks=True),
    "encounter start": Form("ENCOUNTER...", fillers="and with"),
    "friend add": Form("TEXT...", fillers="and"),
    "friend": Form(looks=True),
    "social invest": Form("TEXT attitude|trust", {"N": "--tn"}, "in with"),
    "undo": Form("[N]", fillers="that it last steps"),
    "redo": Form("[N]", fillers="that it last steps"),
    "list": Form(looks=True),
    "use": Form("NAME"),
    "log": Form("[N]", _TARGET, looks=True),
    "time": Form("[SPAN]"),
    "recap": Form(),
    "watch": Form(),
    "stamina act": Form(),
    "stamina rest": Form(),
    "effort build": Form("TEXT"),
    "effort resolve": Form(),
    "prowess roll": Form("TEXT", {"FACES": "--dice"}),
    "vitals roll": Form("TEXT", {"FACES": "--dice"}),
}

# Other names for options. The first that the command has is meant.
SYNONYMS = {
    "dc": ("--tn", "--guard"),
    "ac": ("--guard",),
    "difficulty": ("--tn",),
    **dict.fromkeys(("boost", "boosts", "advantage", "adv"), ("--boosted",)),
    **dict.fromkeys(("impair", "hindered", "disadvantage", "disadv", "dis"), ("--impaired",)),
    **dict.fromkeys(("assisted", "help", "helped"), ("--assist",)),
    **dict.fromkeys(("modifier", "bonus"), ("--mod",)),
    "everyone": ("--party",),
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
