"""A Blast."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from praecli.core.names import title
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import events
from praecli.engine.abilities import registry
from praecli.engine.attacks import declaring, landing, natural
from praecli.engine.attacks.aims import AttackOutcome, BlastAim, Declared, Verdict
from praecli.engine.commands import Blast
from praecli.engine.play import Play
from praecli.rules.attacks import blasts
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import resources
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character
from praecli.rules.character.sources import Source
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Check, Roll


def _expected(caster: Character, check: Check, pattern: Pattern) -> Fraction:
    return check.chance(pattern.tn(caster.book).value) * blasts.damage(caster, check, pattern).value


def _expected_dealt(play: Play, caster: Character, aimed: BlastAim, pattern: Pattern) -> Fraction:
    """What a pattern would deal to the enemies among the targets or, if there are none, to them all."""
    check, tn, kind = aimed.check, pattern.tn(caster.book).value, blasts.damage_type(caster, aimed.element)
    amount, dealt = blasts.damage(caster, check, pattern), 0
    for key in [key for key in aimed.defences if not play[key].is_ally_of(caster)] or aimed.defences:
        made: Counter[tuple[int, ...]] = Counter()
        for highest, marks, faces, ways in landing.rolls_by_face(check, landing.watched_faces(play, key)):
            if check.succeeds(highest, marks, tn):
                made[tuple(faces)] += ways
        for faces, ways in made.items():
            dealt += ways * landing.would_deal(play[key], amount, kind, aimed.defences[key], faces)
    return check.share(dealt)


def aim(play: Play, command: Blast) -> tuple[Declared, BlastAim]:
    """Declare a Blast, spend its Power, and settle its pattern and its TN."""
    key = command.attacker
    if command.element:
        blasts.require_element(play[key].build, command.element)
    area: Sequence[int] = ()
    if play.position.knows(key) or (play.board and command.at is not None):
        from praecli.engine.board import blasting

        command, area = blasting.settle(play, command)
    declared = declaring.declare(play, command, "blast", command.targets, own=command.natural)
    if command.natural:
        declared = natural.declare(play, declared, command.natural)
    with play.excused():
        play.put(play[key].spend("power", command.power, "That Blast"))
    caster, pattern = play[key], command.pattern
    check = declaring.check_for(play, command, declared, modifier=Total().plus("Power", command.power))
    defences = {
        target: declaring.defence(play, declared, play[target], {"area": 1}) for target in command.targets
    }
    aimed = BlastAim(
        check, pattern, command.element, command.power, Total(), Total(), defences, command.at, area
    )
    if command.natural:
        needed = caster.build.attacks[command.natural].tn
        tn, damage = Total.of("TN", needed or 0), blasts.damage(caster, check, pattern, command.natural)
        return declared, replace(
            aimed, tn=tn, damage=damage, natural=command.natural, rolls=needed is not None
        )
    if isinstance(command.harden, Fraction):
        pattern = blasts.hardest(caster.book, check, pattern, command.harden)
    elif command.harden == "best" and defences:
        pattern = blasts.best(caster.book, check, pattern, partial(_expected_dealt, play, caster, aimed))
    elif command.harden == "best":
        pattern = blasts.best(caster.book, check, pattern, partial(_expected, caster, check))
    if pattern.soft_only and not command.targets:
        play.say("With only Soft strings you may just store the Power, and target nothing.")
    tn, damage = pattern.tn(caster.book), blasts.damage(caster, check, pattern)
    return declared, replace(aimed, pattern=pattern, tn=tn, damage=damage)


def preview(play: Play, declared: Declared, aimed: BlastAim) -> None:
    """The odds of the pattern, and of those that have one string more or fewer."""
    caster, check, nearby = play[declared.attacker], aimed.check, []
    if aimed.natural:
        kind = blasts.damage_type(caster, None, aimed.natural)
        each = (
            landing.would_deal(play[key], aimed.damage, kind, defence, ())
            for key, defence in aimed.defences.items()
        )
        play.tell(
            events.BlastPreviewed(caster, aimed, (), aimed.chance * sum(each) if aimed.defences else None)
        )
        return

    def dealt(pattern: Pattern) -> Fraction | None:
        """To all the targets together, if there are any."""
        return _expected_dealt(play, caster, aimed, pattern) if aimed.defences else None

    for string, count in aimed.pattern.strings.items():
        for change in (1, -1) if count else (1,):
            other = aimed.pattern.with_strings({string: count + change})
            tn, expected = other.tn(caster.book).value, _expected(caster, check, other)
            nearby.append(events.NearbyPattern(string, change, tn, check.chance(tn), expected, dealt(other)))
    play.tell(events.BlastPreviewed(caster, aimed, nearby, dealt(aimed.pattern)))
    with play.excused():
        checks.require_rank(caster, "blast")


def _store_power(play: Play, declared: Declared, soft: int, marks: int) -> None:
    key = declared.attacker
    caster = resources.gain(play[key], "power", soft + marks)
    if play.in_fight(key):
        caster = caster.with_state(marked_power=caster.state.marked_power + marks)
    play.put(caster)
    if marks:
        for hook in registry.ON_POWER_STORED:
            hook(play, declared)


def resolve(
    play: Play, declared: Declared, attacker: Character, aimed: BlastAim, roll: Roll
) -> AttackOutcome:
    """Store a rolled Blast's Power and, if it meets its TN, hurt every target."""
    book, marks = attacker.book, roll.marks.value
    made = roll.result.value >= aimed.tn.value
    if not aimed.natural:
        _store_power(play, declared, aimed.pattern.soft if made else 0, marks)
    if marks and not made and not aimed.natural:
        play.say("Marks store Power even when the Blast fails (a house ruling).")
    if play[attacker.key].state.power > book.constants.safe_power:
        play.say(
            f"Over {book.constants.safe_power} Power: as your next turn begins, "
            "all but this turn's Marks is lost."
        )

    element = book.elements[aimed.element] if aimed.element else None
    dealt: dict[str, Total] = {}
    following = []
    if made:
        damage_type = blasts.damage_type(attacker, aimed.element, aimed.natural)
        landing.spend_damage(play, attacker.key, aimed.check.situation)
        for key, defence in aimed.defences.items():
            dealt[key] = landing.hit(play, declared, key, aimed.damage, damage_type, defence, roll)
        if element and aimed.element:
            following.append(Source(title(element.effect or aimed.element), element))
        if element and element.zone and aimed.at is not None and play.board:
            from praecli.engine.board import zones

            zones.lay_element(play, element, attacker.key, aimed.at, aimed.area)
    verdict: Verdict = "hit" if made else "miss"
    damaged = [events.Damaged(key, total) for key, total in dealt.items()]
    play.tell(events.BlastCast(attacker, aimed, roll, verdict, damaged))
    situation = {**aimed.check.situation, **whether(hit=made), "marks": marks}
    situation |= {
        "wide": aimed.pattern.wide,
        "long": aimed.pattern.long,
        "tn above 10": max(0, aimed.tn.value - 10),
    }
    targets, hits = list(aimed.defences), dict.fromkeys(dealt, 1)
    landing.aftermath(play, declared, attacker, situation, targets, hits, dealt, following)
    return AttackOutcome(verdict, () if made else list(range(len(roll.dice))), list(dealt))
