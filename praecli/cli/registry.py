"""Every command, under what a player is doing, and the function behind it."""

SECTIONS = {
    "Rolling": {
        "roll": "rolls.roll",
        "reroll": "rolls.reroll",
        "passive": "rolls.passive",
        "odds": "rolls.odds",
        "contest": "rolls.contest",
        "dice": "rolls.dice",
    },
    "Looking things up": {"tn": "tns.tn", "rule": "rulebook.rule", "travel": "travel.travel"},
    "Characters": {
        "show": "summary.show",
        "party": "summary.party",
        "list": "characters.listing",
        "use": "characters.use",
        "new": "creation.new",
        "level-up": "creation.level_up",
        "choose": "creation.choose",
        "check": "creation.check",
        "export": "summary.export",
        "edit": "characters.edit",
        "path": "characters.path",
        "rename": "characters.rename",
        "remove": "characters.remove",
        "schema": "characters.schema",
    },
    "Resources and gear": {
        "gain": "resources.gain",
        "spend": "resources.spend",
        "set": "resources.set_to",
        "give": "resources.give",
        "boost": "resources.boost",
        "scene end": "resources.end_scene",
        "load": "gear.load",
        **{
            f"gear {verb}": f"gear.{verb}"
            for verb in ("shop", "buy", "sell", "add", "fill", "drop", "equip", "unequip", "use", "charge")
        },
    },
    "Health": {
        "damage": "health.damage",
        "heal": "health.heal",
        "stabilize": "health.stabilize",
        "injury add": "health.add_injury",
        "injury remove": "health.remove_injury",
        "condition add": "conditions.add",
        "condition remove": "conditions.remove",
        "cleanse": "conditions.cleanse",
        "rest": "rests.rest",
    },
    "Attacks and magic": {
        "strike": "attacks.strike",
        "scold": "attacks.scold",
        "blast": "attacks.blast",
        "ability": "abilities.ability",
        "react": "abilities.react",
        "punish": "health.punish",
        "defend": "conditions.defend",
        "convert": "resources.convert",
        "ritual": "rituals.ritual",
        "resist": "rituals.resist",
    },
    "Running a fight": {
        "combat": "combat.show",
        **{f"combat {verb}": f"combat.{verb}" for verb in ("start", "add")},
        "combat next": "combat.advance",
        **{f"combat {verb}": f"combat.{verb}" for verb in ("back", "delay", "swap", "remove", "end")},
        "next": "combat.advance",
        "end turn": "combat.end_turn",
        "options": "options.options",
        "move": "options.move",
        "map": "board.show",
        **{f"map {verb}": f"board.{verb}" for verb in ("new", "place", "paint", "distance", "clear")},
    },
    "Monsters": {
        "bestiary": "encounters.bestiary",
        "attack": "attacks.attack",
        "auto": "encounters.auto",
        "encounter list": "encounters.listing",
        **{f"encounter {verb}": f"encounters.{verb}" for verb in ("rate", "start", "save")},
    },
    "Relationships": {
        "friend": "friends.listing",
        "friend add": "friends.add",
        "friend remove": "friends.remove",
        "social": "social.show",
        "social set": "social.assign",
        "social invest": "social.invest",
    },
    "The campaign": {name: f"campaign.{name}" for name in ("time", "note", "recap", "watch")},
    "At the table": {
        "undo": "history.undo",
        "redo": "history.redo",
        "log": "history.log",
        "play": "play.play",
        "run": "play.run",
        "completions": "completions.completions",
    },
    "Other games": {
        **{
            f"stamina {verb}": f"guests.stamina.{verb}"
            for verb in ("act", "check", "rest", "maintain", "idle")
        },
        "stamina set": "guests.stamina.track",
        **{f"effort {verb}": f"guests.effort.{verb}" for verb in ("build", "resolve")},
        **{f"prowess {verb}": f"guests.prowess.{verb}" for verb in ("roll", "recover", "wound")},
        **{f"vitals {verb}": f"guests.vitals.{verb}" for verb in ("roll", "damage", "rest")},
    },
}
FOR_A_PLAYER = ("new", "roll", "show", "strike", "damage", "rest", "rule", "undo", "play")
# Groups that have no command of their own to describe them.
GROUPS = {
    "end": "End your turn while the others act.",
    "encounter": "Prepare a fight, and see how hard it is.",
    "scene": "Close a scene.",
    "gear": "Get, wear and leave things.",
    "injury": "Lasting harm.",
    "condition": "Buffs and debuffs.",
    "stamina": "Stamina and Wear.",
    "effort": "Domains and Practices.",
    "prowess": "3d6 and Prowess dice.",
    "vitals": "Twelve stats and a d10.",
}
COMMANDS = {name: function for section in SECTIONS.values() for name, function in section.items()}


def subcommands(group: str) -> list[str]:
    return [name.partition(" ")[2] for name in COMMANDS if name.startswith(f"{group} ")]
