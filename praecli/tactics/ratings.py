"""Many fights added up, and the rating that they earn (ruling 131)."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import sqrt
from typing import Literal, get_args

from praecli.engine import commands
from praecli.rules.character import derived
from praecli.tactics.simulation import Bout, Muster, Simulator

Rating = Literal["trivial", "easy", "fair", "hard", "deadly"]
RATINGS: tuple[Rating, ...] = get_args(Rating)
# The fewest, rounded up, that give a margin of 5 points whatever the chance.
USUAL_FIGHTS = 400
MOST_FIGHTS = 100_000
_Z = 1.96


def seed_of(seed: int, number: int) -> int:
    """Each fight has dice of its own, so that it is the same fight whoever plays it."""
    return seed * MOST_FIGHTS + number


def _played(command: commands.Command) -> Iterable[str]:
    if isinstance(command, commands.UseAbility | commands.React):
        return [command.use.name]
    if isinstance(command, commands.Strike) and command.qi:
        return ["qi strike"]
    return [use.name for use in command.uses] if isinstance(command, commands.Attack) else ()


class Tally:
    """Only sums, so that it is no larger for more fights."""

    def __init__(self) -> None:
        self.fights = self.wins = self.with_drop = self.with_death = self.attacks = 0
        self.rounds: Counter[int] = Counter()
        self.drops: Counter[str] = Counter()
        self.hp_lost: Counter[str] = Counter()
        self.mana_spent: Counter[str] = Counter()
        self.damage: Counter[str] = Counter()
        self.played: set[str] = set()

    def count(self, muster: Muster, bout: Bout) -> None:
        party = {key: (muster.characters[key], bout.world.characters[key]) for key in muster.party}
        dropped = [key for key, (was, _) in party.items() if key in bout.dropped and was.state.hp > 0]
        self.fights += 1
        self.wins += 1 if bout.won else 0
        self.with_drop += 1 if dropped else 0
        self.with_death += 1 if any(derived.is_dead(now) for _, now in party.values()) else 0
        self.attacks += bout.attacks
        self.rounds[bout.rounds] += 1
        self.drops.update(dropped)
        for key, (was, now) in party.items():
            self.hp_lost[key] += was.state.hp - now.state.hp
            self.mana_spent[key] += was.state.mana - now.state.mana
            self.damage[key] += bout.damage[key]
        self.played.update(name for deed in bout.deeds for name in _played(deed.command))

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.wins += other.wins
        self.with_drop += other.with_drop
        self.with_death += other.with_death
        self.attacks += other.attacks
        self.rounds.update(other.rounds)
        self.drops.update(other.drops)
        self.hp_lost.update(other.hp_lost)
        self.mana_spent.update(other.mana_spent)
        self.damage.update(other.damage)
        self.played |= other.played

    def mean(self, total: int) -> Fraction:
        return Fraction(total, self.fights)

    @property
    def margin(self) -> float:
        """Half of Wilson's 95% interval, which is honest even when every fight is won."""
        chance, count = self.wins / self.fights, self.fights
        return _Z * sqrt(chance * (1 - chance) / count + _Z**2 / (4 * count**2)) / (1 + _Z**2 / count)

    @property
    def rating(self) -> Rating:
        if self.mean(self.wins) < Fraction(60, 100):
            return "deadly"
        if self.mean(self.wins) < Fraction(90, 100):
            return "hard"
        if self.mean(self.with_drop) >= Fraction(1, 4):
            return "fair"
        return "easy" if self.mean(self.with_drop) >= Fraction(1, 20) else "trivial"


def play(simulator: Simulator, seed: int, numbers: Iterable[int]) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.count(simulator.muster, simulator.fight(seed_of(seed, number)))
    return tally
