"""Finds each built-in monster's level, and exits 1 if the bestiary says otherwise.

A monster's level is the lowest at which four of it, or one boss, drop one of four generated characters in
fewer than half of their fights. Five parties, with all 19 Ways among them, play 40 seeded fights each.

.venv/bin/python tests/benchmarks/bestiary.py [NAME...]
"""

import sys
import tempfile
from multiprocessing import Pool

from praecli import Game, data

WAYS = [*data.table("ways"), "sentinel"]
PARTIES = [WAYS[first::5] for first in range(5)]
FIGHTS, HALF = 40, 0.5


def drops(monster, level, ways):
    with tempfile.TemporaryDirectory() as home:
        game = Game.open(home).copy()
    for way in ways:
        game.new(way, way=way, random=True, seed=1)
    # The same characters at every level, so that a higher one is never the weaker by luck.
    for gained in range(1, level):
        game.level_up(party=True, random=True, seed=gained)
    count = 1 if "boss" in data.table("bestiary")[monster]["notes"] else 4
    return round(game.rate(f"{monster}:{count}", fights=FIGHTS, jobs=1, seed=1).down_chance * FIGHTS)


def chance(pool, monster, level):
    return sum(pool.starmap(drops, [(monster, level, ways) for ways in PARTIES], 1)) / (FIGHTS * len(PARTIES))


def main(names):
    wrong = []
    with Pool() as pool:
        for name in names or data.table("bestiary"):
            level = data.table("bestiary")[name]["level"]
            at, below = chance(pool, name, level), chance(pool, name, level - 1) if level > 1 else 1
            lower = f", and {below:.1%} a level below" if level > 1 else ""
            print(f"{name}: someone drops in {at:.1%} at level {level}{lower}", flush=True)
            wrong += [] if at < HALF <= below else [name]
    print(f"Wrongly levelled: {', '.join(wrong) or 'none'}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
