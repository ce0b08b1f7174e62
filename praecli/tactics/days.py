"""Several fights in a row, with a rest between each and the next (ruling 135)."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from praecli.core.dice import Dice
from praecli.core.values import Value, replace
from praecli.engine import commands
from praecli.engine.apply import apply
from praecli.rules.character import derived, health
from praecli.rules.character.model import Character
from praecli.rules.downtime import rests
from praecli.tactics.simulation import Bout, Muster

Pause = Literal["breather", "short"]
MOST_FIGHTS_A_DAY = 10
# So that no two fights of a rating share a seed, and each can still be given to --seed.
_SEEDS_APART = 10**9


class Day(Value):
    """A rating of one fight is a day of one. `mana` is the most that each may spend in a fight."""

    musters: Sequence[Muster]
    mana: int
    rest: Pause = "short"


class Interval(NamedTuple):
    """Those who are stabilized after a fight, and the Health Categories that each of the living restores."""

    stabilized: Sequence[str]
    restored: Mapping[str, int]


class Outing(NamedTuple):
    bouts: Sequence[Bout]
    intervals: Sequence[Interval]
    # The party as the day leaves them.
    party: Mapping[str, Character]
    won: bool


def _rested(character: Character, kind: Pause) -> tuple[Character, int]:
    """With as many Health Categories restored as their Recovery buys."""
    restored, so_far = 0, rests.rest(character, rests.RestPlan(kind))
    while kind == "short" and so_far.state.recovery >= rests.CATEGORY_COST and health.can_restore(so_far):
        restored += 1
        so_far = rests.rest(character, rests.RestPlan(kind, restore=restored))
    return so_far, restored


def _pause(bout: Bout, party: dict[str, Character], kind: Pause) -> Interval:
    world, _ = apply(bout.world, commands.EndFight(), Dice(0))
    stabilized, restored = [], {}
    for key in party:
        member = party[key] = world.characters.get(key, party[key])
        if not derived.is_dead(member):
            if derived.needs_stabilizing(member):
                stabilized.append(key)
                member = member.with_state(stabilized=True)
            party[key], restored[key] = _rested(member, kind)
    return Interval(stabilized, restored)


def _with_party(muster: Muster, party: Mapping[str, Character]) -> Muster:
    """The dead stay behind, and the living take the first of the party's spaces."""
    living = [key for key in muster.party if not derived.is_dead(party[key])]
    others = {key: one for key, one in muster.world.characters.items() if key not in muster.party}
    world = replace(muster.world, characters={key: party[key] for key in living} | others)
    if len(living) == len(muster.party):
        return replace(muster, world=world)
    (join,) = muster.opening
    assert isinstance(join, commands.Join)
    laying, putting = join.setting
    assert isinstance(putting, commands.Put)
    spaces = dict(zip(living, (putting.spaces[key] for key in muster.party), strict=False))
    putting = commands.Put(spaces | {key: putting.spaces[key] for key in others})
    groups = [group for group in join.groups if group.keys[0] in world.characters]
    return Muster(world, [replace(join, groups=groups, setting=[laying, putting])], living)


class Simulator:
    """What is known of a day before any of its fights. None of it depends on which have been played."""

    def __init__(self, day: Day) -> None:
        self.day, self._knowledge = day, [muster.knowledge() for muster in day.musters]
        first = day.musters[0]
        self.party = {key: first.world.characters[key] for key in first.party}

    def play(self, seed: int) -> Outing:
        """A day is won if every fight of it is."""
        party, bouts, intervals = dict(self.party), list[Bout](), list[Interval]()
        for place, (muster, knowledge) in enumerate(zip(self.day.musters, self._knowledge, strict=True)):
            if bouts:
                intervals.append(_pause(bouts[-1], party, self.day.rest))
                muster = _with_party(muster, party)
            bouts.append(Bout(muster, knowledge, self.day.mana, seed - place * _SEEDS_APART).play())
            if not bouts[-1].won:
                break
        party |= {key: one for key, one in bouts[-1].world.characters.items() if key in party}
        return Outing(bouts, intervals, party, bouts[-1].won)
