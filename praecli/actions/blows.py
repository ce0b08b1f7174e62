"""The last attack or damage, kept so that a Reaction can take it back and play it again."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.fields import Place
from praecli.core.terms import Term, Total
from praecli.formats import patches
from praecli.formats.fights import PATCH
from praecli.rules.character.health import Softening
from praecli.rules.character.model import Character
from praecli.store import paths


class Amendments(NamedTuple):
    """What Reactions have done to a blow so far."""

    # Each as (whose damage, the Reaction, how much less).
    reductions: Sequence[Sequence[Any]] = ()
    shrugged: Sequence[str] = ()
    # Each as (the Reaction, how much more).
    critical_range: Sequence[Sequence[Any]] = ()
    marks: Sequence[Sequence[Any]] = ()
    used: Sequence[str] = ()

    def softening(self, key: str) -> Softening:
        less = Total(Term(label, -amount) for whose, label, amount in self.reductions if whose == key)
        return Softening(less, key in self.shrugged)


UNAMENDED = Amendments()


class Blow(NamedTuple):
    kind: str
    order: Mapping[str, Any]
    amendments: Amendments
    # What each target was dealt, by key.
    dealt: Mapping[str, int]
    attacker: str | None = None
    dice: Sequence[int] = ()
    hit: bool | None = True
    missed: bool = False
    tn: int = 0
    patches: Sequence[Mapping[str, Any]] = ()


def remember(session: Session, blow: Blow, snapshot: dict[str, Character]) -> None:
    changed = patches.of(session.since(snapshot))
    session.draft.write(paths.LAST_BLOW, json.dumps(blow._replace(patches=changed)._asdict()).encode())


def forget(session: Session) -> None:
    session.draft.write(paths.LAST_BLOW, None)


def recall(session: Session, purpose: str) -> Blow:
    try:
        blow = Blow(**json.loads(session.draft.read(paths.LAST_BLOW) or b""))
        return blow._replace(amendments=Amendments(*blow.amendments))
    except (ValueError, TypeError):
        raise Refusal(
            f"{purpose} follows an attack or damage, and there has been none this turn. Enter that first."
        ) from None


def take_back(session: Session, blow: Blow) -> None:
    at = Place(session.draft.path(paths.LAST_BLOW), [])
    for raw in blow.patches:
        patch = PATCH.read(raw, at)
        session.save(patches.rewind(session.open(patch["key"]), patch, at))
