"""Times simulated fights on one core: four generated characters of level 3 against some monsters.

It prints the mean seconds of a fight, and the mean number of rounds in one.

.venv/bin/python tests/benchmarks/rating.py howler:4
"""

import gc
import shutil
import sys
import tempfile
import time
from pathlib import Path

from praecli import Game
from praecli.actions.encounters import parcels
from praecli.actions.encounters.trials import Trial
from praecli.tactics import ratings

FIGHTS = 60


def simulator(monsters):
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(Path(__file__).parents[1] / "sheets", Path(home, "characters"))
        return parcels.simulator(Trial(Game.open(home).session(), [monsters], mana=1, level=3).parcel())


def main():
    gc.disable()
    ready = simulator(sys.argv[1:])
    # A run of 400 spends its first few fights filling the caches.
    ratings.play(ready, 0, range(10))
    start = time.perf_counter()
    tally = ratings.play(ready, 1, range(FIGHTS))
    rounds = sum(length * fights for length, fights in tally.rounds.items())
    print((time.perf_counter() - start) / FIGHTS, rounds / FIGHTS)


if __name__ == "__main__":
    main()
