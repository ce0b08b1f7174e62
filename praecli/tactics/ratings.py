"""Many fights added up, and the rating that they earn (ruling 131)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import comb, sqrt
from typing import Literal, NamedTuple, get_args

from praecli.engine import commands
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.tactics.days import Outing, Simulator

Rating = Literal["trivial", "easy", "fair", "hard", "deadly"]
RATINGS: tuple[Rating, ...] = get_args(Rating)
# The fewest, rounded up, that give a margin of 5 points whatever the chance.
USUAL_FIGHTS = 400
MOST_FIGHTS = 100_000
_Z = 1.96
# After how many fights a rating may stop, and the chance that it takes there of a wrong call in either
# direction. So one that stops early is too easy at most one time in 20, and likewise too hard.
LOOKS = {20: 0.003, 64: 0.038, 160: 0.005, 240: 0.004}


class _Bar(NamedTuple):
    """The share of fights from which a rating is at least this."""

    share: Fraction
    rating: Rating
    is_inclusive: bool = True

    def is_passed(self, share: Fraction) -> bool:
        return share >= self.share if self.is_inclusive else share > self.share


_LOSSES = (_Bar(Fraction(2, 5), "deadly", False), _Bar(Fraction(1, 10), "hard", False))
_DEATHS = (_Bar(Fraction(1, 3), "deadly"), _Bar(Fraction(1, 10), "hard"))
_DROPS = (_Bar(Fraction(1, 4), "fair"), _Bar(Fraction(1, 20), "easy"))


def seed_of(seed: int, number: int) -> int:
    """Each fight has dice of its own, so that it is the same fight whoever plays it."""
    return seed * MOST_FIGHTS + number


def _played(command: commands.Command, party: Mapping[str, Character]) -> Iterable[str]:
    if isinstance(command, commands.UseAbility | commands.React):
        return [command.use.name] if command.actor in party else ()
    if not isinstance(command, commands.Attack) or command.attacker not in party:
        return ()
    return (
        ["qi strike"]
        if isinstance(command, commands.Strike) and command.qi
        else [use.name for use in command.uses]
    )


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

    def count(self, before: Mapping[str, Character], outing: Outing) -> None:
        fallen = {key for bout in outing.bouts for key in bout.dropped}
        dropped = [key for key, was in before.items() if key in fallen and was.state.hp > 0]
        self.fights += 1
        self.wins += 1 if outing.won else 0
        self.with_drop += 1 if dropped else 0
        self.with_death += 1 if any(map(derived.is_dead, outing.party.values())) else 0
        self.rounds[sum(bout.rounds for bout in outing.bouts)] += 1
        self.drops.update(dropped)
        for key, now in outing.party.items():
            self.hp_lost[key] += before[key].state.hp - now.state.hp
            self.mana_spent[key] += before[key].state.mana - now.state.mana
        for bout in outing.bouts:
            self.attacks += bout.attacks
            self.damage.update(bout.damage)
            self.played.update(name for deed in bout.deeds for name in _played(deed.command, before))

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

    def _signs(self) -> list[tuple[int, Sequence[_Bar]]]:
        """The fights that were lost, that had a death, and that had a drop, each with its bars."""
        return [(self.fights - self.wins, _LOSSES), (self.with_death, _DEATHS), (self.with_drop, _DROPS)]

    @property
    def rating(self) -> Rating:
        passed = (
            bar.rating for count, bars in self._signs() for bar in bars if bar.is_passed(self.mean(count))
        )
        return max(passed, key=RATINGS.index, default="trivial")

    def is_certain(self, error: float) -> bool:
        """Whether exact binomial tests rule out every harder rating, and every easier one.

        Too easy a call needs the one test of a bar that is truly passed to err. Too hard a call may come
        from any of the three signs, so each has a third of the error.
        """
        level = RATINGS.index(self.rating)
        bars = [(count, bar) for count, bars in self._signs() for bar in bars]
        harder = (
            _at_most(count, self.fights, bar.share)
            for count, bar in bars
            if RATINGS.index(bar.rating) > level
        )
        reached = (
            1 - _at_most(count - 1, self.fights, bar.share)
            for count, bar in bars
            if bar.rating == self.rating
        )
        return all(chance <= error for chance in harder) and min(reached, default=0) <= error / 3


def _at_most(count: int, fights: int, share: Fraction) -> float:
    chance = float(share)
    return sum(comb(fights, one) * chance**one * (1 - chance) ** (fights - one) for one in range(count + 1))


def play(simulator: Simulator, seed: int, numbers: Iterable[int]) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.count(simulator.party, simulator.play(seed_of(seed, number)))
    return tally
