"""Times whole fights in the engine: three characters against three monsters, with only Strikes.

It prints the median seconds of a fight, and the mean number of turns in one.
"""

import statistics
import time
import tomllib
from pathlib import Path

from praecli.core.dice import Dice
from praecli.core.fields import Place
from praecli.engine.apply import apply
from praecli.engine.commands import EndTurn, Entrants, Join, Strike
from praecli.engine.world import World
from praecli.formats import characters
from praecli.rules.tables.book import Book

SHEETS = Path(__file__).parents[1] / "sheets"
COMBATANTS = {"mira": "mira", "bram": "bram", "wren": "wren", "h1": "howler", "h2": "howler", "h3": "howler"}
FIGHTS = 200


def opening_world():
    book, people = Book(), {}
    for key, stem in COMBATANTS.items():
        raw = tomllib.loads((SHEETS / f"{stem}.toml").read_text(encoding="utf-8"))
        people[key] = characters.read(raw, key, book, Place(stem, []))
    return World(people)


def fight(world, dice):
    """Everyone standing Strikes a random standing enemy, until one side is down. Gives the turns taken."""
    world, _ = apply(world, Join([Entrants([key]) for key in world.characters]), dice)
    turns = 0
    while True:
        standing = [one for one in world.characters.values() if one.state.hp > 0]
        if len({one.npc for one in standing}) < 2:
            return turns
        actor = world.characters[world.fight.turn]
        if actor.state.hp > 0:
            target = dice.random.choice([one for one in standing if not one.is_ally_of(actor)])
            world, _ = apply(world, Strike(attacker=actor.key, target=target.key), dice)
        world, _ = apply(world, EndTurn(), dice)
        turns += 1


def main():
    world, seconds, turns = opening_world(), [], []
    for seed in range(FIGHTS):
        start = time.perf_counter()
        turns.append(fight(world, Dice(seed)))
        seconds.append(time.perf_counter() - start)
    print(statistics.median(seconds), statistics.mean(turns))


if __name__ == "__main__":
    main()
