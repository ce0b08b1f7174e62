"""A table at which each command's examples make sense."""

import shutil

from praecli.cli.registry import subcommands
from tests.harness import SITES

# What must have happened before a command's examples make sense.
FIGHTING = ["combat start mira=9 bram=5"]
SETUP = {
    "undo": ["spend mana"],
    "redo": ["spend mana", "undo"],
    "rest": ["damage 15"],
    "stabilize": ["set hp -1 -c bram"],
    "injury remove": ["injury add concussion"],
    "reroll": ["gain portent", "roll lore"],
    "gear charge": ["gear add tear"],
    "gear snuff": ["gear use torch"],
    **dict.fromkeys(("landed", "missed"), ["strike --dice 5"]),
    "react": ["damage 5 -c wren"],
    "stamina check": ["stamina act --with net -c oda"],
    **{name: [*FIGHTING, "map new 9x9", "map place mira=a4 bram=d4"] for name in ("move", "map")},
    **{f"map {verb}": [*FIGHTING, "map new 9x9", "map place mira=a4"] for verb in subcommands("map")},
    **dict.fromkeys(("auto", "encounter save"), ["combat start howler:2=9 mira=5"]),
    **dict.fromkeys(("combat flee", "combat yield"), ["combat start howler:1=9 mira=5"]),
    "reveal": ["combat start howler:1=9 mira=5", "condition add hidden -t howler"],
    **dict.fromkeys(("encounter show", "encounter edit"), ["encounter new Ford howler:2"]),
    "map import": [],
    **dict.fromkeys(("explore end", "search"), ["explore crypt"]),
    "door open": ["explore crypt", "map place mira=d3"],
    "door close": ["explore crypt", "map place mira=d3", "door open"],
    **dict.fromkeys(("door unlock", "door force"), ["explore crypt", "map place mira=i3"]),
    "end turn": FIGHTING,
    "friend remove": ["friend add Ash"],
    "combat back": [*FIGHTING, "next"],
    **{name: ["condition add burning"] for name in ("condition remove", "cleanse")},
    **{f"combat {verb}": FIGHTING for verb in ("delay", "remove", "end")},
    "combat swap": ["new Seer --npc --skill insight=2 --ability augury", "combat start mira=9 bram=5 seer=1"],
}


def set_for(prae, name):
    if name.split()[0] in ("explore", "door", "search"):
        prae.prepare("crypt")
    if name == "map import":
        shutil.copy(SITES / "tomb.json", prae.home)
    prae.seat("mira", "bram", "wren", "howler", "oda", "ember", "pike", "sol").do(*SETUP.get(name, ()))
