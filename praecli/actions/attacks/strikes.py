"""A Strike."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.actions import positions
from praecli.actions.attacks.shared import FRESH, Attack, Bout, Replay
from praecli.actions.session.current import Session
from praecli.actions.steps import Cast
from praecli.core.errors import Refusal, Usage
from praecli.core.names import listed, match, title
from praecli.core.terms import Report, Total
from praecli.data import Row
from praecli.rules.attacks import blasts, strikes, weapons
from praecli.rules.attacks.weapons import Weapon
from praecli.rules.character import abilities, derived, effects, health, resources
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES


class Swing(NamedTuple):
    weapon: str | None = None
    styles: Sequence[str] = ()
    thrown: bool = False
    spaces: int | None = None
    allies_beside: int = 0
    qi: int = 0
    element: str | None = None


def _weapon(character: Character, swing: Swing) -> Weapon:
    name = weapons.UNARMED if swing.qi else weapons.default_name(character)
    if swing.weapon and not swing.qi:
        aliases = character.book.aliases("gear") | {"fists": weapons.UNARMED}
        name = match(
            swing.weapon, weapons.usable(character), f"weapon carried by {character.name} called", aliases
        )
    return weapons.weapon(character, name, swing.thrown)


def _styles(character: Character, swing: Swing) -> dict[str, int]:
    names = [character.book.match("styles", text, "fighting style") for text in swing.styles]
    for name in names:
        if name not in character.styles:
            known = f"Choose {listed(character.styles, 'or')}" if character.styles else "Leave --style out"
            raise Refusal(f"{character.name} does not know the {title(name)} style. {known}.")
    return {f"style {name}": 1 for name in names}


def _distance(bout: Bout, weapon: Weapon, swing: Swing) -> dict[str, int]:
    if swing.spaces is None:
        return {}
    if not weapon.bands:
        raise Usage(
            f"--range is for a shot or a throw, and {title(weapon.name)} is neither. Add --thrown, "
            f"or leave it out."
        )
    hidden = bool(effects.count_of(bout.attacker, bout.situation, "hidden"))
    return {"distant": strikes.distant_cover(weapon, swing.spaces, swing.allies_beside, hidden)}


def _qi_pool(bout: Bout, qi: int) -> Total | None:
    if not qi:
        return None
    abilities.require_allowed(
        bout.attacker, abilities.choose(bout.attacker, abilities.find(bout.attacker, "qi strike"), [])
    )
    bout.session.save(bout.attacker.spend("qi", qi, "That Qi Strike"))
    bout.situation["qi dice"] = qi
    return Total.of("Qi", qi)


def _criticals(attacker: Character, weapon: Weapon, swing: Swing, marks: int) -> list[Row]:
    rows = strikes.triggered(attacker, weapon, marks)
    return [attacker.book["elements"][swing.element]] if rows and swing.element else rows


def strike(session: Session, attack: Attack, swing: Swing, replay: Replay = FRESH) -> Report:
    bout = Bout(session, attack, "strike", replay)
    targets = session.targets(attack.targets)
    if len(targets) > 1 or bout.key in (target.key for target in targets):
        raise Usage(
            f"A Strike has one target besides the attacker, {bout.attacker.name}. Name one with -t, "
            f"and the attacker with -c."
        )
    weapon = _weapon(bout.attacker, swing)
    bout.situation |= weapon.situation | _styles(bout.attacker, swing)
    if not weapon.bands:
        bout.situation |= positions.auras(bout.attacker, targets)
    bout.declare([target.key for target in targets])
    target = session.open(targets[0].key) if targets else bout.stand_in()
    defence = bout.defence(target, weapon.situation | _distance(bout, weapon, swing))
    incoming = effects.total(target, "incoming dice", defence)
    incoming = Total(term._replace(source=f"target {term.source}") for term in incoming.terms)
    bout.situation |= positions.seen_by_attacker(target, defence)
    bout.situation["boosted by target"] = not weapon.bands and effects.count_of(target, defence, "prone") > 0
    if swing.element:
        swing = swing._replace(element=_woven_element(bout.attacker, swing.element))
    pool = _qi_pool(bout, swing.qi)
    check = bout.check(incoming, wider=effects.total(target, "incoming critical range", defence), pool=pool)
    guard = (
        derived.guard(target, defence)
        if targets
        else None
        if attack.guard is None
        else Total.of("Guard", attack.guard)
    )
    report = bout.described(check) | {
        "weapon": "strike" if bout.attacker.npc and weapon.name == weapons.UNARMED else weapon.name,
        "target": target.name if targets else None,
        "guard": guard,
        "chance": guard and check.chance(guard.value),
    }
    if attack.preview:
        return bout.previewed(
            report | _expectation(bout.attacker, target, weapon, swing, check, guard, defence)
        )
    return report | _resolve(bout, swing, weapon, check, target, guard, defence)


def _woven_element(attacker: Character, text: str) -> str:
    element = attacker.book.match("elements", text, "element")
    blasts.require_element(attacker, element)
    if not effects.facts(attacker).get("blade weaving") or "parents" in attacker.book["elements"][element]:
        raise Refusal(
            'Only Blade Weaving puts an element on a Strike, and only a basic one: --with "blade weaving".'
        )
    return element


def _expectation(
    attacker: Character,
    target: Character,
    weapon: Weapon,
    swing: Swing,
    check: Check,
    guard: Total | None,
    defence: Situation,
) -> Report:
    damage = dealt = 0
    for highest, marks, ways in check.outcomes():
        if guard is None or check.succeeds(highest, marks, guard.value):
            hit = strikes.damage(
                attacker, weapon, check.situation, marks, _criticals(attacker, weapon, swing, marks)
            )
            damage += ways * hit.value
            dealt += ways * health.through(target, hit, weapon.classes[0], defence).value
    return {
        "expected_damage": check.share(damage),
        "expected_dealt": check.share(dealt) if target.key else None,
    }


def _resolve(
    bout: Bout,
    swing: Swing,
    weapon: Weapon,
    check: Check,
    target: Character,
    guard: Total | None,
    defence: Situation,
) -> Report:
    session, attacker = bout.session, bout.attacker
    roll = bout.roll(check)
    marks = roll.marks.value
    hit = check.succeeds(roll.highest, marks, guard.value) if guard else roll.highest == SIDES or None
    criticals = _criticals(attacker, weapon, swing, marks) if hit is not False else []
    storing = bout.function("store marks")
    stored = min(marks, storing.spent or marks) if storing and hit else 0
    damage = (
        strikes.damage(attacker, weapon, check.situation, marks, criticals, stored)
        if hit is not False
        else Total()
    )
    session.save(resources.gain(bout.attacker, "power", stored))
    report = roll._asdict() | {
        "hit": hit,
        "damage": damage,
        "effect": criticals[-1]["effect"] if criticals else None,
    }
    report["effects"] = [{"name": row["effect"], "text": row["text"]} for row in criticals]
    if hit and marks > 1 and weapon.type == "chain":
        session.notes.append(
            "The book gives Chain weapons no critical effect, so there is none (a house ruling)."
        )
    if hit is None and criticals:
        session.notes.append(
            "With no Guard to judge the hit by, the effect is not applied. Add --guard N or -t NAME."
        )
    dealt = {}
    if target.key:
        landed = bout.land(target, damage, weapon.classes[0], defence, roll)
        report["dealt"], dealt = landed["dealt"], {target.key: landed["dealt"].value}
    cast = Cast(
        bout.key,
        {**check.situation, "hit": bool(hit)},
        list(dealt),
        hits=dict.fromkeys(dealt, 1) if hit else {},
    )
    following = [(title(row["effect"]), row) for row in criticals if hit]
    bout.finish(swing, roll, cast, dealt, following, hit=hit, missed=not hit)
    return report
