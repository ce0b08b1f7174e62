"""An attack from end to end: declare and aim, roll, and then resolve.

Reactions come between the roll and the damage. The table hears of an attack only once it is resolved, so the
stage before the damage is kept as the world's trigger, and a Reaction resolves it again from there.
"""

from praecli.core.values import replace
from praecli.engine import grudges, ledger, traits
from praecli.engine.abilities import registry
from praecli.engine.attacks import blasts, landing, scold_previews, scolds, strikes
from praecli.engine.attacks.aims import (
    Aim,
    AttackOutcome,
    BlastAim,
    Declared,
    RolledAttack,
    ScoldAim,
    StrikeAim,
)
from praecli.engine.commands import Attack, Blast, Scold, Strike
from praecli.engine.play import Play
from praecli.engine.triggers import UNAMENDED, Amendments, Trigger
from praecli.rules.rolls import checks
from praecli.rules.tables.words import AttackSkill

_SKILLS: dict[type[Attack], AttackSkill] = {Strike: "strike", Scold: "scold", Blast: "blast"}


def _aim(play: Play, command: Strike | Scold | Blast) -> tuple[Declared, Aim]:
    match command:
        case Strike():
            return strikes.aim(play, command)
        case Scold():
            return scolds.aim(play, command)
        case Blast():
            return blasts.aim(play, command)


def _targets(aim: Aim) -> list[str]:
    match aim:
        case StrikeAim():
            return [aim.target] if aim.target else []
        case ScoldAim():
            return [share.target for share in aim.shares if share.target]
        case BlastAim():
            return list(aim.defences)


def attack(play: Play, command: Strike | Scold | Blast) -> None:
    """Make an attack, and keep it as the trigger."""
    if not (isinstance(command, Blast) and command.natural):
        checks.require_rank(play[command.attacker], _SKILLS[type(command)])
    declared, aim = _aim(play, command)
    lands = isinstance(aim, BlastAim) and not aim.rolls
    rolled = RolledAttack(declared, aim, play.dice.roll(0 if lands else aim.check.pool.value))
    concerned = (declared.attacker, *_targets(aim), *declared.allies, *declared.near, *declared.around)
    as_they_were = {key: play[key] for key in concerned}
    if any(one.build.traits for one in as_they_were.values()):
        # A trait may reach anyone.
        as_they_were = dict(play.characters)
    earlier = play.trigger.blows if declared.goes_on and play.trigger else []
    # Damage that an ability dealt as it was declared lies before the stage that is kept.
    play.instances.clear()
    outcome = resolve(play, rolled)
    grudges.after_attack(play, declared.attacker, outcome.targets)
    play.trigger = Trigger(as_they_were, tuple(play.instances), rolled, outcome, others=earlier)


def _amended(aim: Aim, amendments: Amendments) -> Aim:
    if amendments is UNAMENDED:
        return aim
    wider = aim.check.critical_range + amendments.critical_range
    marks = aim.check.extra_marks + amendments.marks
    return replace(aim, check=replace(aim.check, critical_range=wider, extra_marks=marks))


def resolve(play: Play, rolled: RolledAttack) -> AttackOutcome:
    """Everything after the roll, under the play's amendments. It rolls no dice."""
    declared, aim = rolled.declared, _amended(rolled.aim, play.amendments)
    attacker = play[declared.attacker]
    roll = checks.read(aim.check, play.amendments.dice or rolled.dice)
    landing.spend_attack(play, declared.attacker, aim.check)
    match aim:
        case StrikeAim():
            outcome = strikes.resolve(play, declared, attacker, aim, roll)
        case ScoldAim():
            outcome = scolds.resolve(play, declared, attacker, aim, roll)
        case BlastAim():
            outcome = blasts.resolve(play, declared, attacker, aim, roll)
    if play.board and play.board.zones:
        from praecli.engine.board import zones

        element = aim.element if isinstance(aim, BlastAim) else declared.element
        zones.charge_sigils(play, declared.attacker, roll.result.value, element)
    for hook in registry.ON_RESOLVED:
        hook(play, rolled, attacker)
    traits.answer(play)
    ledger.complete(play, declared.attacker, declared.takes)
    return outcome


def preview(play: Play, command: Strike | Scold | Blast) -> None:
    """Declare and aim an attack, and tell its odds. The caller throws the changes away."""
    declared, aim = _aim(play, command)
    for key in _targets(aim):
        traits.foretell(play, key)
    match aim:
        case StrikeAim():
            strikes.preview(play, declared, aim)
        case ScoldAim():
            scold_previews.preview(play, declared, aim)
        case BlastAim():
            blasts.preview(play, declared, aim)
