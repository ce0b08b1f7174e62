"""Every command, under what a player is doing."""

from praecli.actions.parameters import Flag
from praecli.game.calls import COMMON, Declared, Later, Slot
from praecli.game.commands import Commands

_ROUTINES, _INSTALLING = Later("praecli.cli.routines"), Later("praecli.cli.completion.installing")


class Routine(Declared):
    """A command that talks to the user or runs others. It takes what was typed, and gives the exit status."""


def _sections() -> dict[str, dict[str, Declared]]:
    """The game's commands under their headings, and those that only a terminal has."""
    sections: dict[str, list[Declared]] = {
        section.__doc__ or "": [one for one in vars(section).values() if isinstance(one, Declared)]
        for section in Commands.__bases__
    }
    sections["Characters"].append(Routine(_ROUTINES.edit, name="edit"))
    sections["Monsters"].append(Routine(_ROUTINES.edit_encounter, name="encounter edit"))
    sections["Table"] += [
        Routine(_ROUTINES.play, name="play"),
        Routine(_ROUTINES.run, name="run"),
        Routine(Later("praecli.serve.command").serve, name="serve"),
        Declared(_INSTALLING.completions, _INSTALLING.shown, "completions"),
    ]
    return {heading: {one.name: one for one in commands} for heading, commands in sections.items()}


SECTIONS = _sections()
# What `prae help` takes besides a command. Each has the headings that it lists.
TOPICS = {"all": list(SECTIONS)} | {heading.lower().replace(" ", "-"): [heading] for heading in SECTIONS}
# Groups that have no command of their own to describe them.
GROUPS = {
    "end": "End your turn while the others act.",
    "my": "Begin your turn.",
    "encounter": "Prepare a fight, and see how hard it is.",
    "door": "Open, close, unlock or force a door on the map.",
    "scene": "Close a scene.",
    "gear": "Get, wear and leave things.",
    "injury": "Lasting harm.",
    "condition": "Buffs and debuffs.",
    "stamina": "Stamina and Wear.",
    "effort": "Domains and Practices.",
    "prowess": "3d6 and Prowess dice.",
    "vitals": "Twelve stats and a d10.",
}
# After `new`, in small letters, these begin no name. Each has what it means at the prompt.
NO_NAMES = {
    "round": "next round",
    "turn": "next",
    "day": "rest long",
    "scene": "scene end",
    "fight": "combat start",
    **dict.fromkeys(("combat", "battle", "encounter"), "combat start"),
    "morning": "rest long",
    "character": "new",
}
COMMANDS = {name: function for section in SECTIONS.values() for name, function in section.items()}


def subcommands(group: str) -> list[str]:
    return [name.partition(" ")[2] for name in COMMANDS if name.startswith(f"{group} ")]


_PRINTING = {
    "json": Slot("json", Flag("Print one JSON object.")),
    "ask": Slot("ask", Flag("Ask for the real dice.", "-d")),
}
# The options of every command, in the order that the help lists them.
SHARED = {name: (COMMON | _PRINTING)[name] for name in ("character", "json", "dice", "ask", *COMMON)}


def slots(name: str) -> list[Slot]:
    return [*COMMANDS[name].slots.values(), *SHARED.values()]
