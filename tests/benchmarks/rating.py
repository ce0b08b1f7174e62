"""Times simulated fights on one core: four generated characters of level 3 against four monsters.

It prints the mean seconds of a fight, and the mean number of rounds in one.
"""

import gc
import tempfile
import time

from praecli.actions.encounters import workers
from praecli.actions.encounters.rating import RateRequest, Trial
from praecli.actions.session.current import Session
from praecli.core.dice import Dice
from praecli.store.draft import Draft
from praecli.tactics import ratings

FIGHTS = 100


def simulator(monsters=("thornback boar:2", "reed archer:2"), level=3):
    with tempfile.TemporaryDirectory() as home:
        request = RateRequest(words=monsters, fights=FIGHTS, mana=1, level=level)
        return workers.simulator(Trial(Session(Draft(home), Dice(1)), request).parcel())


def main():
    gc.disable()
    start = time.perf_counter()
    tally = ratings.play(simulator(), 1, range(FIGHTS))
    rounds = sum(length * fights for length, fights in tally.rounds.items())
    print((time.perf_counter() - start) / FIGHTS, rounds / FIGHTS)


if __name__ == "__main__":
    main()
