"""A Scold, and Praise."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from praecli.core.errors import Refusal, hinted
from praecli.core.names import counted
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import damage, events, position, targeting
from praecli.engine.attacks import declaring, landing
from praecli.engine.attacks.aims import AttackOutcome, Declared, ScoldAim, ScoldShare
from praecli.engine.commands import Scold, ScoldGuard, ScoldTarget
from praecli.engine.play import Play
from praecli.engine.position import Needs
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
        raise Refusal(
            f"This Scold has {counted(pool, 'die', 'dice')}, and you gave out {given + waiting}. "
            f"Give out all {pool}."
        )
    each, odd = divmod(pool - given, waiting or 1)
    rest = iter([each + 1] * odd + [each] * (waiting - odd))
    return [next(rest) if dice is None else dice for dice in asked]


def aim(play: Play, command: Scold) -> tuple[Declared, ScoldAim]:
    """Declare a Scold, share out its dice, and settle the face that each target is hit on."""
    guards = command.guards or ([] if command.targets else [ScoldGuard(None)])
    asked = [*(target.dice for target in command.targets), *(other.dice for other in guards)]
    scolded = [target.key for target in command.targets if not _is_praise(play, command, target)]
    for target in command.targets if play.board else ():
        play.require_way(command.attacker, target.key, Needs("a Scold", scolds.RANGE, sight=True))
    targeting.require_alive(play, [target.key for target in command.targets if target.key not in scolded])
    declared = declaring.declare(play, command, "scold", scolded, {"targets": len(asked)})
    check = declaring.check_for(play, command, declared)
    dice = _share_out(check.pool.value, asked)
    shares = [
        _share(play, declared, check, play[target.key], count, _is_praise(play, command, target))
        for target, count in zip(command.targets, dice, strict=False)
    ]
    for other, count in zip(guards, dice[len(command.targets) :], strict=True):
        stand_in = declaring.stand_in(play[command.attacker], other.guard)
        shares.append(_share(play, declared, check, stand_in, count, False, other.guard is not None))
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
        raise Refusal(
            "Only the Resonating tone lets you Praise yourself, and with one die. Aim at someone else."
        )
    defence = declaring.defence(play, declared, target, {})
    if not praise:
        targeting.require_in_sight(play, play[declared.attacker], target, defence)
    situation = {**check.situation, **position.seen_by_attacker(target, defence), **whether(praising=praise)}
    if not judged:
        play.say(hinted("With no target or Guard, only a 10 is known to hit.", "scold unjudged"))
        return ScoldShare(None, dice, praise, None, SIDES, situation, defence)
    tn = scolds.praise_tn(target, defence) if praise else derived.guard(target, defence)
    hits_on = scolds.lowest_hit(play[declared.attacker], check, situation, tn.value)
    if target.build.hp_unknown and situation.get("target unscathed"):
        hurt = effects.total(play[declared.attacker], "scold aim", {**situation, "target marred": 1})
        for term in hurt.terms:
            play.say(hinted(f"{term.source} counts if they are Marred or Desperate.", "health unknown"))
    return ScoldShare(target.key or None, dice, praise, tn, hits_on, situation, defence)


def resolve(
    play: Play, declared: Declared, attacker: Character, aimed: ScoldAim, roll: Roll
) -> AttackOutcome:
    """Hurt and heal a rolled Scold's targets, and give its Marks to allies as Momentum."""
    if (called := play.amendments.hits) is not None:
        lowest = sorted(roll.dice)[-called] if called else SIDES + 1
        aimed = replace(aimed, shares=[replace(aimed.shares[0], hits_on=lowest)])
    faces, marks = iter(roll.dice), roll.marks.value
    resolved: list[events.ShareResolved] = []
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
        if any(term.amount > 0 for term in amount.terms):
            landing.spend_damage(play, attacker.key, {**share.situation, "misses": share.dice - count})
        if count and not any(one.hits for one in resolved if not one.share.praise):
            spent = landing.spend_marks(declared, marks)
            amount, marks = amount + spent.damage, marks - spent.count
        if key:
            dealt[key] = landing.hit(play, declared, key, amount, "psychic", share.defence, roll)
        if key and count:
            hits[key] = count
        resolved.append(events.ShareResolved(share, dice, count, amount, dealt.get(key or "")))
    given = _give_momentum(play, declared.allies, marks)
    play.tell(events.ScoldMade(attacker, aimed, roll, resolved))
    struck = any(one.hits for one in resolved if not one.share.praise)
    situation = {**aimed.check.situation, **whether(hit=struck), "marks": roll.marks.value}
    landing.aftermath(play, declared, attacker, situation, list(dealt), hits, dealt, given=given)
    needed = [share.hits_on for share in aimed.shares for _ in range(share.dice)]
    missed = [place for place, face in enumerate(roll.dice) if face < needed[place]]
    return AttackOutcome(
        "hit" if struck else "miss", missed, list(dealt), [key for key in dealt if key not in hits]
    )


def _give_momentum(play: Play, allies: Sequence[str], marks: int) -> Mapping[str, int]:
    """Gives how much each of them got."""
    given = Counter(islice(cycle(key for key in allies if not play.is_out(key)), marks))
    for key, momentum in given.items():
        play.put(resources.gain(play[key], "momentum", momentum))
    if marks and not allies:
        play.say(hinted(f"The Marks give allies {marks} Momentum.", "momentum unclaimed"))
    return given
