"""The trigger, as a disposable file."""

from praecli.engine import triggers
from praecli.engine.attacks import aims
from praecli.engine.triggers import Trigger
from praecli.formats import disposable
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.attacks.weapons import Ranges, Weapon
from praecli.rules.character.abilities import Use
from praecli.rules.character.health import Softening
from praecli.rules.character.model import State
from praecli.rules.rolls.checks import Check
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Ability, Tier, UnarmedArt
from praecli.rules.tables.effects import Aura, Effect, Step

_PARTS = (
    *(triggers.DamageInstance, triggers.Amendments, triggers.Softened, Softening, State),
    *(aims.RolledAttack, aims.Declared, aims.AttackOutcome, aims.StrikeAim, aims.BlastAim),
    *(aims.ScoldAim, aims.ScoldShare, Check, Weapon, Ranges, Pattern),
    *(Use, Ability, Tier, UnarmedArt, Effect, Step, Aura),
)


def encode(trigger: Trigger) -> bytes:
    return disposable.encode(trigger)


def decode(contents: bytes, book: Book) -> Trigger | None:
    return disposable.decode(contents, book, Trigger, _PARTS)
