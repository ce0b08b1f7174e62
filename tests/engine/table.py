"""A world made in memory, for the engine's tests."""

from praecli.core.dice import TypedDice
from praecli.core.values import replace
from praecli.engine.apply import apply
from praecli.engine.commands import Entrants, Join, React, Strike
from praecli.engine.position import NOTHING_STATED
from praecli.engine.world import World
from praecli.rules.character import abilities, conditions, derived
from praecli.rules.character.model import Build
from praecli.rules.tables.book import Book

BOOK = Book()


def person(key, *known, state=(), **build):
    """30 HP, Guard 8, no Armor, 3 dice at +0 on each attack, 6 damage on a Strike and no Initial Momentum."""
    overrides = {"guard": 8, "strike_damage": 6, "initial_momentum": 0} | build.pop("overrides", {})
    skills = {"strike": 3, "blast": 3, "scold": 3}
    made = Build(BOOK, key.title(), abilities=known, skills=skills, overrides=overrides, **build)
    return derived.rested(key, made).with_state(**dict(state))


def enemy(key, *known, **build):
    return person(key, *known, npc=True, **build)


def use(name, option=None, cost=None):
    return abilities.choose(BOOK, name, option, cost)


class Table:
    """A fight among some people, in the order given."""

    def __init__(self, *people):
        self.world = World({one.key: one for one in people})
        self.do(Join([Entrants([one.key], 20 - place) for place, one in enumerate(people)]))

    def do(self, command, *faces, position=NOTHING_STATED):
        """Apply a command, which must roll exactly these faces, and give its events."""
        dice = TypedDice(0, faces)
        self.world, events = apply(replace(self.world, position=position), command, dice)
        dice.check_all_used()
        return events

    def strike(self, attacker, target, *faces, **options):
        return self.do(Strike(attacker=attacker, target=target, **options), *faces)

    def react(self, actor, name, *faces, cost=None, **options):
        return self.do(React(actor, use(name, cost=cost), **options), *faces)

    def state(self, key):
        return self.world.characters[key].state

    def held(self, key):
        return [conditions.label(BOOK, held) for held in self.state(key).conditions]

    @property
    def turn(self):
        return self.world.fight.round, self.world.fight.turn


def the(kind, events):
    (event,) = [event for event in events if isinstance(event, kind)]
    return event
