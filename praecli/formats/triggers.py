"""The trigger, kept as JSON from one command to the next.

The file is disposable and has no version: one that this build cannot read is no trigger at all.
"""

import json
from typing import Any

from praecli.core.errors import Refusal
from praecli.core.fields import Place
from praecli.core.terms import Term, Total
from praecli.core.values import Value, fields
from praecli.engine import triggers
from praecli.engine.attacks import aims
from praecli.engine.triggers import Trigger
from praecli.formats import characters
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.attacks.weapons import Ranges, Weapon
from praecli.rules.character.abilities import Use
from praecli.rules.character.health import Softening
from praecli.rules.character.model import Character, Condition, State
from praecli.rules.character.records import Records
from praecli.rules.rolls.checks import Check
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Ability, Tier, UnarmedArt
from praecli.rules.tables.effects import Aura, Effect, Step

_KINDS: dict[str, type[Value]] = {
    kind.__name__: kind
    for kind in (
        *(Trigger, triggers.DamageInstance, triggers.Amendments, triggers.Softened, Softening, State),
        *(aims.RolledAttack, aims.Declared, aims.AttackOutcome, aims.StrikeAim, aims.BlastAim),
        *(aims.ScoldAim, aims.ScoldShare, Check, Weapon, Ranges, Pattern),
        *(Use, Ability, Tier, UnarmedArt, Effect, Step, Aura),
    )
}


def _encoded(value: object) -> Any:
    """A list is always [its kind, its contents], so that nothing a user has named can be taken for a tag."""
    if isinstance(value, Character):
        return ["Character", [value.key, characters.to_table(value.with_records(Records()))]]
    if isinstance(value, Value):
        return [type(value).__name__, _encoded(fields(value))]
    if isinstance(value, Total):
        return ["Total", value.terms]
    if isinstance(value, Condition):
        return ["Condition", value]
    if isinstance(value, list | tuple):
        return ["tuple", [_encoded(item) for item in value]]
    if isinstance(value, dict):
        return {key: _encoded(item) for key, item in value.items()}
    return value


def _decoded(raw: Any, book: Book) -> Any:
    if isinstance(raw, dict):
        return {key: _decoded(item, book) for key, item in raw.items()}
    if not isinstance(raw, list):
        return raw
    kind, contents = raw
    match kind:
        case "Character":
            key, table = contents
            return characters.read(table, key, book, Place("", []))
        case "Total":
            return Total(Term(*term) for term in contents)
        case "Condition":
            return Condition(*contents)
        case "tuple":
            return tuple(_decoded(item, book) for item in contents)
    if set(contents) != set(_KINDS[kind].FIELDS):
        raise ValueError(f"{kind} has other fields")
    return _KINDS[kind](**_decoded(contents, book))


def encode(trigger: Trigger) -> bytes:
    return json.dumps(_encoded(trigger), separators=(",", ":")).encode()


def decode(contents: bytes, book: Book) -> Trigger | None:
    try:
        trigger = _decoded(json.loads(contents), book)
    except (ValueError, TypeError, LookupError, RecursionError, Refusal):
        return None
    return trigger if isinstance(trigger, Trigger) else None
