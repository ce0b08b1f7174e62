"""A Scold, and Praise."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import cycle, islice

from praecli.core.errors import Refusal
from praecli.core.terms import Total
from praecli.engine import damage, events, position, refusals
from praecli.engine.attacks import declaring, landing
from praecli.engine.attacks.aims import AttackOutcome, Declared, ScoldAim, ScoldShare
from praecli.engine.commands import Scold, ScoldTarget
from praecli.engine.play import Play
from praecli.rules.attacks import scolds
from praecli.rules.character import derived, effects, resources
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character
from praecli.rules.rolls.checks import Check, Roll
from praecli.rules.rolls.odds import SIDES


def _is_praise(play: Play, command: Scold, target: ScoldTarget) -> bool:
    return play[target.key].is_ally_of(play[command.attacker]) if target.praise is None else target.praise


def _share_out(pool: int, asked: Sequence[int | None]) -> list[int]:
    """Each target's dice. Those who asked for no number share the rest, and the first get any odd ones."""
    given = sum(dice or 0 for dice in asked)
    waiting = asked.count(None)
    if given + waiting > pool or (given < pool and not waiting):
        raise Refusal(refusals.WrongNumberOfDice(pool, given + waiting))
    each, odd = divmod(pool - given, waiting or 1)
    rest = iter([each + 1] * odd + [each] * (waiting - odd))
    return [next(rest) if dice is None else dice for dice in asked]


def aim(play: Play, command: Scold, previewing: bool) -> tuple[Declared, ScoldAim]:
    """Declare a Scold, share out its dice, and settle the face that each target is hit on."""
    has_stand_in = command.guard is not None or not command.targets
    asked = [target.dice for target in command.targets]
    if has_stand_in:
        asked.append(None)
    scolded = [target.key for target in command.targets if not _is_praise(play, command, target)]
    declared = declaring.declare(play, command, "scold", scolded, previewing, {"targets": len(asked)})
    check = declaring.check_for(play, command, declared)
    dice = _share_out(check.pool.value, asked)
    shares = [
        _share(play, declared, check, play[target.key], count, _is_praise(play, command, target))
        for target, count in zip(command.targets, dice, strict=False)
    ]
    if has_stand_in:
        stand_in = declaring.stand_in(play[command.attacker], command.guard)
        shares.append(_share(play, declared, check, stand_in, dice[-1], False, command.guard is not None))
    return declared, ScoldAim(check, shares)


def _share(
    play: Play,
    declared: Declared,
    check: Check,
    target: Character,
    dice: int,
    praise: bool,
    judged: bool = True,
) -> ScoldShare:
    if target.key == declared.attacker and (dice > effects.total(target, "own praise").value or not praise):
        raise Refusal(refusals.CannotPraiseSelf())
    defence = declaring.defence(play, declared, target, {})
    situation = {**check.situation, **position.seen_by_attacker(target, defence), **whether(praising=praise)}
    if not judged:
        play.tell(events.ScoldUnjudged())
        return ScoldShare(None, dice, praise, None, SIDES, situation, defence)
    tn = scolds.praise_tn(target, defence) if praise else derived.guard(target, defence)
    hits_on = scolds.lowest_hit(play[declared.attacker], check, situation, tn.value)
    return ScoldShare(target.key or None, dice, praise, tn, hits_on, situation, defence)


def preview(play: Play, declared: Declared, aimed: ScoldAim) -> None:
    """Each target's chance of being hit, and the damage or healing that they can expect."""
    attacker, odds, all_miss = play[declared.attacker], [], Fraction(1)
    for share in aimed.shares:
        spread = scolds.spread(share.dice, share.hits_on)
        expected = Fraction(0)
        for hits, chance in enumerate(spread):
            expected += chance * scolds.amount(attacker, share.situation, hits, share.dice - hits).value
        odds.append(events.ShareOdds(share, 1 - spread[0], expected))
        all_miss *= spread[0]
    play.tell(events.ScoldPreviewed(attacker, aimed, 1 - all_miss, odds))


def resolve(
    play: Play, declared: Declared, attacker: Character, aimed: ScoldAim, roll: Roll
) -> AttackOutcome:
    """Hurt and heal a rolled Scold's targets, and give its Marks to allies as Momentum."""
    faces, marks = iter(roll.dice), roll.marks.value
    resolved = []
    hits: dict[str, int] = {}
    dealt: dict[str, Total] = {}
    for share in aimed.shares:
        dice, key = list(islice(faces, share.dice)), share.target
        count = scolds.hits(dice, share.hits_on)
        amount = scolds.amount(attacker, share.situation, count, share.dice - count)
        if key and share.praise:
            healed = damage.heal(play, key, amount.value)
            resolved.append(events.ShareResolved(share, dice, count, amount, healed=healed))
            continue
        if count:
            spent = landing.spend_marks(play, declared, marks)
            amount, marks = amount + spent.damage, marks - spent.count
        if key:
            dealt[key] = landing.hit(play, declared, key, amount, "psychic", share.defence, roll)
        if key and count:
            hits[key] = count
        resolved.append(events.ShareResolved(share, dice, count, amount, dealt.get(key or "")))
    _give_momentum(play, declared.allies, marks)
    play.tell(events.ScoldMade(attacker, aimed, roll, resolved))
    struck = any(one.hits for one in resolved if not one.share.praise)
    situation = {**aimed.check.situation, **whether(hit=struck), "marks": roll.marks.value}
    landing.aftermath(play, declared, attacker, situation, list(dealt), hits, dealt)
    some_missed = sum(one.hits for one in resolved) < len(roll.dice)
    return AttackOutcome("hit" if struck else "miss", some_missed, list(dealt))


def _give_momentum(play: Play, allies: Sequence[str], marks: int) -> None:
    for key in islice(cycle(allies), marks):
        play.put(resources.gain(play[key], "momentum", 1))
    if marks and not allies:
        play.tell(events.MomentumUnclaimed(marks))
