"""Counting an effect's successes against those who defend."""

from collections.abc import Sequence

from praecli.core.errors import Usage
from praecli.core.names import listed, match, title
from praecli.core.terms import Total
from praecli.core.values import ForText, Sparse, Value
from praecli.systems.effort.character import PRACTICES, EffortSheet


class Foe(Value):
    defense: int
    name: str | None = None


class NetSuccesses(Value):
    # Each is a point of defeat.
    net: Sequence[Total]
    defenses: Sequence[int]
    created: bool
    potency: Sparse[int]
    foes: ForText[Sequence[Foe]]


def defending(sheet: EffortSheet, texts: Sequence[str]) -> Foe:
    """With Domain + Practice. Unless others are named, those are their best Domain, and Resilience."""
    domains, kind = sheet["domains"], f"Domain or Practice of {sheet['name']} called"
    names = list(dict.fromkeys(match(text, [*domains, *PRACTICES], kind) for text in texts))
    ranks = [domains[name] for name in names if name in domains]
    practices = [name for name in names if name not in domains]
    if len(ranks) > 1 or len(practices) > 1:
        raise Usage(f"A defense is one Domain and one Practice, not {listed(map(title, names))}. Name fewer.")
    rank = ranks[0] if ranks else max(domains.values(), default=0)
    practice = practices[0] if practices else "resilience"
    return Foe(rank + sheet["practices"].get(practice, 0), sheet["name"])


def resolve(successes: int, foes: Sequence[Foe], interrupting: int, potency: int | None) -> NetSuccesses:
    left = Total.of("successes", successes).plus("interruption", -interrupting)
    defenses = [foe.defense for foe in foes]
    net = [left.plus(f"half of {defense}", -(defense // 2)).at_least(0) for defense in defenses or [0]]
    return NetSuccesses(net, defenses, created=left.value > 0, potency=potency, foes=foes)
