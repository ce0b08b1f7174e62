"""Building a Blast pattern, and casting it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from praecli.actions.attacks.shared import FRESH, Attack, Bout, Replay
from praecli.actions.session.current import Session
from praecli.actions.steps import Cast
from praecli.core.errors import Usage
from praecli.core.names import fold, is_name, match, title
from praecli.core.terms import Report, Total
from praecli.formats.characters import STRINGS
from praecli.rules.attacks import blasts
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import effects, resources
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Check


class Weave(NamedTuple):
    strings: Mapping[str, int]
    saved: str | None = None
    element: str | None = None
    power: int = 0


class Choosing(NamedTuple):
    best: bool = False
    chance: Fraction | None = None
    save_as: str | None = None


def _asked(character: Character, weave: Weave) -> tuple[Pattern, str | None]:
    saved = character.patterns[match(weave.saved, character.patterns, "saved pattern")] if weave.saved else {}
    element = (
        character.book.match("elements", weave.element, "element") if weave.element else saved.get("element")
    )
    if element:
        blasts.require_element(character, element)
    return Pattern(**{string: weave.strings.get(string, saved.get(string, 0)) for string in STRINGS}), element


def _spend_power(bout: Bout, power: int) -> None:
    """A Conduit nearby covers what the caster lacks."""
    for lender in _conduits(bout):
        lent = min(max(0, power - bout.attacker.state.power), lender.state.power)
        bout.session.save(lender.spend("power", lent))
        power -= lent
    with bout.excused_in_preview():
        bout.session.save(bout.attacker.spend("power", power, "That Blast"))


def _conduits(bout: Bout) -> list[Character]:
    allies = (
        bout.session.open(one.key)
        for one in bout.near
        if one.npc == bout.attacker.npc and one.key != bout.key
    )
    return [ally for ally in allies if effects.total(ally, "conduit").value]


def blast(
    session: Session, attack: Attack, weave: Weave, replay: Replay = FRESH, choosing: Choosing | None = None
) -> Report:
    bout, book, choosing = Bout(session, attack, "blast", replay), session.book, choosing or Choosing()
    pattern, element = _asked(bout.attacker, weave)
    targets = [target.key for target in session.targets(attack.targets)]
    bout.declare(targets)
    _spend_power(bout, weave.power)
    check = bout.check(modifier=Total().plus("Power", weave.power))
    bonus = effects.total(bout.attacker, "damage", check.situation)
    if choosing.best or choosing.chance is not None:
        pattern = blasts.best(book, check, pattern, bonus.value, choosing.chance)
    tn, damage = pattern.tn(book), (pattern.damage + bonus).at_least(0)
    chance = check.chance(tn.value)
    report = (
        bout.described(check)
        | pattern._asdict()
        | {
            "element": element,
            "effect": book["elements"][element]["text"] if element else None,
            "power": weave.power,
            "tn": tn,
            "damage": damage,
            "range": pattern.range(book),
            "diameter": pattern.diameter,
            "spaces": blasts.hexes(pattern.wide + 1),
            "chance": chance,
            "expected_damage": chance * damage.value,
        }
    )
    if pattern.soft_only and not targets:
        session.notes.append("With only Soft strings you may just store the Power, and target nothing.")
    if attack.preview:
        report = bout.previewed(report | {"nearby": _nearby(bout, check, pattern, bonus.value)})
        with bout.excused_in_preview():
            checks.require_rank(bout.attacker, "blast")
    else:
        report |= _cast(bout, Weave(pattern._asdict(), None, element, weave.power), check, damage, targets)
    if choosing.save_as is not None:
        _save(session, bout.attacker, choosing.save_as, pattern, element)
    return report


def _nearby(bout: Bout, check: Check, pattern: Pattern, bonus: int) -> list[Report]:
    """One string more or fewer."""
    rows = []
    for string, count in pattern._asdict().items():
        for change in (1, -1) if count else (1,):
            other = pattern._replace(**{string: count + change})
            tn = other.tn(bout.session.book).value
            chance = check.chance(tn)
            expected = chance * max(0, other.damage.value + bonus)
            rows.append(
                {
                    "string": string,
                    "change": change,
                    "tn": tn,
                    "chance": chance,
                    "expected_damage": expected,
                }
            )
    return rows


def _cast(bout: Bout, weave: Weave, check: Check, damage: Total, targets: list[str]) -> Report:
    session, book, pattern = bout.session, bout.session.book, Pattern(**weave.strings)
    roll, tn = bout.roll(check), pattern.tn(book).value
    marks, made = roll.marks.value, roll.result.value >= tn
    caster = resources.gain(bout.attacker, "power", marks + pattern.soft * made)
    session.save(
        caster.with_state(marked_power=caster.state.marked_power + marks * session.in_fight(bout.key))
    )
    for conduit in _conduits(bout) if marks else ():
        session.save(resources.gain(conduit, "power", 1))
    if marks and not made:
        session.notes.append("Marks store Power even when the Blast fails (a house ruling).")
    if caster.state.power > (safe := book.constant("safe_power")):
        session.notes.append(
            f"Over {safe} Power: as your next turn begins, all but this turn's Marks is lost."
        )
    element = book["elements"][weave.element] if weave.element else {}
    rows, dealt = [], {}
    for key in targets if made else ():
        target = session.open(key)
        rows.append(
            bout.land(
                target, damage, element.get("type", "bludgeoning"), bout.defence(target, {"area": 1}), roll
            )
        )
        dealt[key] = rows[-1]["dealt"].value
    situation = {**check.situation, "hit": made, "wide": pattern.wide, "tn above 10": max(0, tn - 10)}
    cast = Cast(bout.key, situation, targets, hits=dict.fromkeys(dealt, 1))
    following = [(title(element.get("effect") or weave.element), element)] if made and weave.element else []
    bout.finish(weave, roll, cast, dealt, following, hit=made, missed=not made, tn=tn)
    return roll._asdict() | {"outcome": "success" if made else "failure", "targets": rows}


def _save(session: Session, character: Character, name: str, pattern: Pattern, element: str | None) -> None:
    if not is_name(name, 100):
        raise Usage("Name the pattern in up to 100 characters, as in: --save fireball")
    session.save(character.with_entry("patterns", fold(name), pattern._asdict() | {"element": element}))
    session.notes.append(f"Saved as '{fold(name)}': name it after `prae blast` to use it.")


def patterns(session: Session, forget: str | None) -> Report:
    character = session.character()
    if forget is not None:
        character = session.save(
            character.with_entry("patterns", match(forget, character.patterns, "saved pattern"), None)
        )
    return {"name": character.name, "patterns": character.patterns}
