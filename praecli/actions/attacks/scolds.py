"""A Scold, and Praise."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import cycle, islice
from typing import NamedTuple

from praecli.actions import positions, steps
from praecli.actions.attacks.shared import FRESH, Attack, Bout, Replay
from praecli.actions.session.current import Session
from praecli.actions.steps import Cast
from praecli.core.errors import Refusal, Usage
from praecli.core.names import counted
from praecli.core.numbers import setting, whole
from praecli.core.terms import Report, Total
from praecli.rules.attacks import scolds
from praecli.rules.character import derived, effects, resources
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.rolls.checks import Check, Roll


class Tirade(NamedTuple):
    # Those to be Praised, or Scolded, against what their side would suggest.
    praised: Sequence[str] = ()
    scolded: Sequence[str] = ()


class _Share(NamedTuple):
    target: Character
    dice: int
    tn: Total | None
    lowest: int
    ours: Situation
    theirs: Situation


def _named(bout: Bout, tirade: Tirade) -> list[tuple[Character, int | None, bool]]:
    """Each target, the dice asked for, and whether it is Praise."""
    named: dict[str, tuple[Character, int | None, bool]] = {}
    for words, praising in ((bout.attack.targets, None), (tirade.praised, True), (tirade.scolded, False)):
        for text, dice in map(setting, words):
            target = bout.session.target(text)
            if target.key in named:
                raise Usage(f"{target.name} is named twice. Give all their dice at once, as in {text}=2.")
            count = None if dice is None else whole(dice, f"The dice for {target.name}", 1, 10)
            named[target.key] = (
                target,
                count,
                target.npc == bout.attacker.npc if praising is None else praising,
            )
    unseen = [(bout.stand_in(), None, False)] if bout.attack.guard is not None or not named else []
    return [*named.values(), *unseen]


def _shares(bout: Bout, named: list[tuple[Character, int | None, bool]], check: Check) -> list[_Share]:
    pool, asked = check.pool.value, sum(dice or 0 for _, dice, _ in named)
    waiting = sum(dice is None for _, dice, _ in named)
    if asked + waiting > pool or (asked < pool and not waiting):
        raise Refusal(
            f"This Scold has {counted(pool, 'die', 'dice')}, and you gave out {asked + waiting}. "
            f"Give out all {pool}."
        )
    each, extra = divmod(pool - asked, waiting or 1)
    shares = []
    for target, dice, praising in named:
        if dice is None:
            dice, extra = each + (extra > 0), extra - 1
        if target.key == bout.key and (dice > effects.total(target, "own praise").value or not praising):
            raise Refusal(
                "Only the Resonating tone lets you Praise yourself, and with one die. Aim at someone else."
            )
        target = bout.session.open(target.key) if target.key else target
        theirs = bout.defence(target, {})
        ours = {
            **check.situation,
            **positions.seen_by_attacker(target, theirs),
            "praising": praising,
        }
        tn: Total | None = scolds.praise_tn(target, theirs) if praising else derived.guard(target, theirs)
        tn = tn if target.key or bout.attack.guard is not None else None
        lowest = scolds.lowest_hit(bout.attacker, check, ours, tn.value) if tn else 10
        shares.append(_Share(target, dice, tn, lowest, ours, theirs))
    return shares


def _about(share: _Share) -> Report:
    return {
        "name": share.target.name if share.target.key else None,
        "praise": bool(share.ours["praising"]),
        "pool": share.dice,
        "tn": share.tn,
        "hits_on": share.lowest if share.tn else None,
    }


def scold(session: Session, attack: Attack, tirade: Tirade, replay: Replay = FRESH) -> Report:
    bout = Bout(session, attack, "scold", replay)
    named = _named(bout, tirade)
    bout.situation["targets"] = len(named)
    bout.declare([target.key for target, _, praising in named if target.key and not praising])
    check = bout.check()
    shares = _shares(bout, named, check)
    if shares[-1].tn is None:
        session.notes.append(
            "With no target or --guard, only a 10 is known to hit. Add --guard N, or NAME=DICE."
        )
    if attack.preview:
        return bout.previewed(bout.described(check) | _expectation(bout.attacker, shares))
    return bout.described(check) | _resolve(bout, tirade, check, shares)


def _expectation(attacker: Character, shares: list[_Share]) -> Report:
    rows, all_miss = [], Fraction(1)
    for share in shares:
        spread = scolds.spread(share.dice, share.lowest)
        amounts = (
            scolds.amount(attacker, share.ours, hit, share.dice - hit).value for hit in range(share.dice + 1)
        )
        expected = sum(chance * amount for chance, amount in zip(spread, amounts, strict=True))
        rows.append(_about(share) | {"chance": 1 - spread[0], "expected": expected})
        all_miss *= spread[0]
    damage = sum((row["expected"] for row in rows if not row["praise"]), Fraction())
    return {"targets": rows, "chance": 1 - all_miss, "expected_damage": damage}


def _resolve(bout: Bout, tirade: Tirade, check: Check, shares: list[_Share]) -> Report:
    session, attacker = bout.session, bout.attacker
    roll = bout.roll(check)
    faces, marks = iter(roll.dice), roll.marks.value
    rows, hits, dealt = list[Report](), dict[str, int](), dict[str, int]()
    for share in shares:
        dice, key = list(islice(faces, share.dice)), share.target.key
        hit = scolds.hits(dice, share.lowest)
        amount = scolds.amount(attacker, share.ours, hit, share.dice - hit)
        row: Report = _about(share) | {"dice": dice, "hits": hit}
        if row["praise"]:
            rows.append(row | {"healing": amount} | steps.mend(session, key, amount))
            continue
        if hit and bout.function("shatter"):
            amount, marks = amount.plus("Shatter", marks), 0
        row["damage"] = amount
        if key:
            row |= bout.land(share.target, amount, "psychic", share.theirs, roll)
            dealt[key] = row["dealt"].value
            hits |= {key: hit} if hit else {}
        rows.append(row)
    _share_momentum(bout, roll, marks)
    struck, total = any(row["hits"] for row in rows if not row["praise"]), sum(row["hits"] for row in rows)
    cast = Cast(bout.key, {**check.situation, "hit": struck}, list(dealt), hits=hits)
    bout.finish(tirade, roll, cast, dealt, (), hit=struck, missed=total < len(roll.dice))
    damage = sum(row["damage"].value for row in rows if "damage" in row)
    return {
        "dice": roll.dice,
        "marked": roll.marked,
        "marks": roll.marks,
        "hits": total,
        "damage": damage,
        "targets": rows,
    }


def _share_momentum(bout: Bout, roll: Roll, marks: int) -> None:
    for key in islice(cycle(bout.allies), marks):
        bout.session.save(resources.gain(bout.session.open(key), "momentum", 1))
    if marks and not bout.allies:
        bout.session.notes.append(
            f"The Marks give allies {marks} Momentum: prae gain momentum {marks} -c NAME"
        )
