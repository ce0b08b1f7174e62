"""A Strike."""

from collections.abc import Sequence

from praecli.core.errors import Usage
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.engine import events, position, refusals
from praecli.engine.attacks import declaring, landing
from praecli.engine.attacks.aims import AttackOutcome, Declared, StrikeAim, Verdict
from praecli.engine.commands import Strike
from praecli.engine.play import Play
from praecli.rules.attacks import strikes, weapons
from praecli.rules.attacks.weapons import Weapon
from praecli.rules.character import derived, effects, health
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character
from praecli.rules.character.sources import Source
from praecli.rules.rolls.checks import Roll
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.effects import CriticalEffect


def aim(play: Play, command: Strike, previewing: bool) -> tuple[Declared, StrikeAim]:
    """Declare a Strike, and settle its weapon, its dice and the Guard to meet."""
    attacker = play[command.attacker]
    if command.target == command.attacker:
        raise Usage(refusals.NeedsOneTarget(attacker.name))
    name = weapons.UNARMED if command.qi else command.weapon or weapons.default_name(attacker.build)
    weapon = weapons.weapon(attacker.build, name, command.thrown)
    targets = [command.target] if command.target else []
    given = weapon.situation
    if weapon.ranges is None:
        given |= position.auras(attacker, [play[key] for key in targets])
    declared = declaring.declare(play, command, "strike", targets, previewing, given)

    target = play[command.target] if command.target else declaring.stand_in(attacker, command.guard)
    cover = _distant_cover(play, declared, weapon, target)
    defence = declaring.defence(play, declared, target, weapon.situation | cover)
    on_the_ground = weapon.ranges is None and effects.count_of(target, defence, "prone") > 0
    seen = position.seen_by_attacker(target, defence) | whether(boosted_by_target=on_the_ground)
    incoming = effects.total(target, "incoming dice", defence)
    check = declaring.check_for(
        play,
        command,
        declared,
        seen,
        dice=Total(term._replace(source=f"target {term.source}") for term in incoming.terms),
        critical_range=effects.total(target, "incoming critical range", defence),
    )
    guard = None
    if command.target:
        guard = derived.guard(target, defence)
    elif command.guard is not None:
        guard = Total.of("Guard", command.guard)
    return declared, StrikeAim(check, weapon, command.target, guard, defence)


def _distant_cover(play: Play, declared: Declared, weapon: Weapon, target: Character) -> dict[str, int]:
    spaces = play.position.spaces_between(declared.attacker, target.key)
    if spaces is None:
        return {}
    if weapon.ranges is None:
        raise Usage(refusals.NotRanged(weapon.name))
    hidden = effects.count_of(play[declared.attacker], declared.situation, "hidden") > 0
    allies = play.position.allies_beside(declared.attacker, target.key)
    return {"distant": strikes.distant_cover(weapon.name, weapon.ranges, spaces, allies, hidden)}


def _verdict(aimed: StrikeAim, highest: int, marks: int) -> Verdict:
    if aimed.guard is None:
        return "hit" if highest == SIDES else "unjudged"
    return "hit" if aimed.check.succeeds(highest, marks, aimed.guard.value) else "miss"


def _criticals(
    attacker: Character, declared: Declared, weapon: Weapon, marks: int
) -> Sequence[CriticalEffect]:
    triggered = strikes.triggered(attacker.book, weapon, marks)
    if not triggered or declared.element is None:
        return triggered
    element = attacker.book.elements[declared.element]
    return [
        CriticalEffect(
            effect=element.effect,
            marks=marks,
            text=element.text,
            effects=element.effects,
            after=element.after,
        )
    ]


def preview(play: Play, declared: Declared, aimed: StrikeAim) -> None:
    """Sum the damage over every way that the dice can fall. With no Guard, every roll counts as a hit."""
    attacker, check, weapon = play[declared.attacker], aimed.check, aimed.weapon
    damage = dealt = 0
    for highest, marks, ways in check.outcomes():
        if _verdict(aimed, highest, marks) == "miss":
            continue
        criticals = _criticals(attacker, declared, weapon, marks)
        amount = strikes.damage(attacker, weapon, check.situation, marks, criticals, Total())
        damage += ways * amount.value
        if aimed.target:
            dealt += (
                ways * health.through(play[aimed.target], amount, weapon.damage_type, aimed.defence).value
            )
    expected_dealt = check.share(dealt) if aimed.target else None
    play.tell(events.StrikePreviewed(attacker, aimed, check.share(damage), expected_dealt))


def resolve(
    play: Play, declared: Declared, attacker: Character, aimed: StrikeAim, roll: Roll
) -> AttackOutcome:
    """Deal a rolled Strike's damage, and do all that follows. `attacker` is as they were when they rolled."""
    weapon, situation, marks = aimed.weapon, aimed.check.situation, roll.marks.value
    verdict = _verdict(aimed, roll.highest, marks)
    amount = Total()
    criticals: Sequence[CriticalEffect] = ()
    if verdict != "miss":
        criticals = _criticals(attacker, declared, weapon, marks)
        spent = landing.spend_marks(play, declared, marks).damage if verdict == "hit" else Total()
        amount = strikes.damage(attacker, weapon, situation, marks, criticals, spent)
    if verdict == "hit" and marks > 1 and weapon.type == "chain":
        play.tell(events.NoCriticalEffect(weapon.type))
    if verdict == "unjudged" and criticals:
        play.tell(events.CriticalUnjudged())

    targets = [aimed.target] if aimed.target else []
    dealt = {
        key: landing.hit(play, declared, key, amount, weapon.damage_type, aimed.defence, roll)
        for key in targets
    }
    play.tell(
        events.StrikeMade(attacker, aimed, roll, verdict, amount, criticals, dealt.get(aimed.target or ""))
    )
    struck = verdict == "hit"
    situation = {**situation, **whether(hit=struck), "marks": marks}
    hits = dict.fromkeys(targets, 1) if struck else {}
    following = [Source(title(row.effect), row) for row in criticals] if struck else []
    landing.aftermath(play, declared, attacker, situation, targets, hits, dealt, following)
    return AttackOutcome(verdict, not struck, targets)
