"""Times a Strike on a copy of a game, and the same Strike in the engine alone.

It prints the median seconds of each, outside a fight and then in one.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from praecli import Game
from praecli.core.dice import Dice
from praecli.engine.apply import apply
from praecli.engine.commands import Strike
from praecli.engine.world import World

SHEETS = Path(__file__).parents[1] / "sheets"
STRIKES = 600


def timed(work, *args, **keywords):
    start = time.perf_counter()
    work(*args, **keywords)
    return time.perf_counter() - start


def medians(game):
    """Each Strike starts from the same campaign, and both ways roll the same dice."""
    campaign, strike = game.campaign, Strike(attacker="bram", target="mira")
    world, ours, engine = World(campaign.characters, campaign.fight), [], []
    for seed in range(STRIKES):
        ours.append(timed(game.copy().character("bram").strike, target="mira", seed=seed))
        engine.append(timed(apply, world, strike, Dice(seed)))
    return statistics.median(ours), statistics.median(engine)


def opened():
    with tempfile.TemporaryDirectory() as home:
        Path(home, "characters").mkdir()
        for stem in ("mira", "bram", "wren", "howler"):
            shutil.copy(SHEETS / f"{stem}.toml", Path(home, "characters"))
        return Game.open(home).copy()


def main():
    game = opened()
    peace = medians(game)
    game.combat_start("bram=12", "mira=9", "howler=5")
    print(*peace, *medians(game))


if __name__ == "__main__":
    main()
