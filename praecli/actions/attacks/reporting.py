"""An attack's result, from its event."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.actions.session.current import Session
from praecli.actions.wellbeing.health import damage_taken, healing_taken
from praecli.core.numbers import plain, plain_if_any
from praecli.core.values import fields, replace
from praecli.engine import events
from praecli.engine.attacks.aims import BlastAim, ScoldShare, StrikeAim, Verdict
from praecli.results import attacks as results
from praecli.rules.attacks import blasts, weapons
from praecli.rules.character import conditions
from praecli.rules.character.model import Character
from praecli.rules.rolls.checks import Check
from praecli.rules.tables.words import AttackSkill

_HIT: dict[Verdict, bool | None] = {"hit": True, "miss": False, "unjudged": None}


def _attack(attacker: Character, skill: AttackSkill, check: Check) -> results.AttackFacts:
    in_effect = conditions.labels(attacker, conditions.BRIEF)
    return results.AttackFacts(
        attacker.name, skill, check.pool, check.modifier, check.critical_range, in_effect
    )


def _strike(session: Session, attacker: Character, aim: StrikeAim) -> results.StrikeFacts:
    # A monster's claws are not worth calling unarmed.
    natural = attacker.npc and aim.weapon.name == weapons.UNARMED
    return results.StrikeFacts(
        **fields(_attack(attacker, "strike", aim.check)),
        weapon="strike" if natural else aim.weapon.name,
        damage_type=aim.weapon.damage_type,
        target=session.open(aim.target).name if aim.target else None,
        guard=aim.guard,
        chance=plain_if_any(aim.check.chance(aim.guard.value) if aim.guard is not None else None),
    )


def strike_previewed(session: Session, event: events.StrikePreviewed) -> results.StrikePreview:
    facts = _strike(session, event.attacker, event.aim)
    return results.StrikePreview(
        **fields(facts),
        expected_damage=plain(event.expected_damage),
        expected_dealt=plain_if_any(event.expected_dealt),
    )


def strike_made(session: Session, event: events.StrikeMade) -> results.StrikeResult:
    effects = [results.EffectText(critical.effect, critical.text) for critical in event.criticals]
    return results.StrikeResult(
        **fields(_strike(session, event.attacker, event.aim)),
        **fields(event.roll),
        hit=_HIT[event.verdict],
        damage=event.damage,
        effect=effects[-1].name if effects else None,
        effects=effects,
        dealt=event.dealt,
    )


def _share(session: Session, share: ScoldShare) -> results.ShareFacts:
    name = session.open(share.target).name if share.target else None
    return results.ShareFacts(
        name, share.praise, share.dice, share.tn, share.hits_on if share.tn is not None else None
    )


def scold_previewed(session: Session, event: events.ScoldPreviewed) -> results.ScoldPreview:
    rows = [
        results.SharePreview(
            _share(session, one.share),
            plain(one.chance),
            plain(one.expected),
            plain_if_any(one.expected_dealt),
        )
        for one in event.shares
    ]
    damage = sum((one.expected for one in event.shares if not one.share.praise), Fraction(0))
    each = [one.expected_dealt for one in event.shares if one.expected_dealt is not None]
    dealt = sum(each, Fraction(0)) if each else None
    return results.ScoldPreview(
        **fields(_attack(event.attacker, "scold", event.aim.check)),
        targets=rows,
        chance=plain(event.chance),
        expected_damage=plain(damage),
        expected_dealt=plain_if_any(dealt),
    )


def _resolved(session: Session, one: events.ShareResolved) -> results.Scolded | results.Praised:
    key, facts = one.share.target, _share(session, one.share)
    if key and one.healed is not None:
        return results.Praised(facts, one.dice, one.hits, one.amount, healing_taken(session, key, one.healed))
    taken = damage_taken(session, key, one.dealt) if key and one.dealt is not None else None
    return results.Scolded(facts, one.dice, one.hits, one.amount, taken)


def scold_made(session: Session, event: events.ScoldMade) -> results.ScoldResult:
    return results.ScoldResult(
        **fields(_attack(event.attacker, "scold", event.aim.check)),
        dice=event.roll.dice,
        marked=event.roll.marked,
        marks=event.roll.marks,
        hits=sum(one.hits for one in event.shares),
        damage=sum(one.amount.value for one in event.shares if not one.share.praise),
        targets=[_resolved(session, one) for one in event.shares],
    )


def _blast(session: Session, caster: Character, aim: BlastAim) -> results.BlastFacts:
    book, chance, fight = caster.book, aim.chance, session.encounter.fight
    at = area = None
    if fight and fight.board and aim.at is not None:
        at, area = fight.board.grid.name(aim.at), list(map(fight.board.grid.name, aim.area))
    return results.BlastFacts(
        **fields(_attack(caster, "blast", aim.check)),
        pattern=aim.pattern,
        element=aim.element,
        effect=book.elements[aim.element].text if aim.element else None,
        power=aim.power,
        tn=aim.tn,
        damage=aim.damage,
        range=aim.pattern.range(book),
        diameter=aim.pattern.diameter,
        spaces=len(aim.area) or blasts.hexes(aim.pattern.wide + 1),
        chance=plain(chance),
        expected_damage=plain(chance * aim.damage.value),
        at=at,
        area=area,
        natural=aim.natural,
        shape=caster.build.attacks[aim.natural].shape if aim.natural else None,
    )


def blast_previewed(session: Session, event: events.BlastPreviewed) -> results.BlastPreview:
    preview = results.BlastPreview(
        **fields(_blast(session, event.attacker, event.aim)),
        nearby=event.nearby,
        expected_dealt=plain_if_any(event.expected_dealt),
    )
    if event.aim.at is None:
        return preview
    from praecli.actions.board import pictures, spaces

    play = spaces.scene(session)
    picture = pictures.of(
        play.survey(), play.running_fight(), event.aim.at, dict.fromkeys(event.aim.area, "area")
    )
    return replace(preview, picture=picture)


def blast_cast(session: Session, event: events.BlastCast) -> results.BlastResult:
    return results.BlastResult(
        **fields(_blast(session, event.attacker, event.aim)),
        **fields(event.roll),
        outcome="success" if event.verdict == "hit" else "failure",
        targets=[damage_taken(session, one.key, one.dealt) for one in event.damaged],
    )


def of_events(session: Session, happened: Sequence[events.Event]) -> results.AnyAttack | None:
    """Whichever attack was made or previewed."""
    for event in happened:
        match event:
            case events.StrikeMade():
                return strike_made(session, event)
            case events.StrikePreviewed():
                return strike_previewed(session, event)
            case events.ScoldMade():
                return scold_made(session, event)
            case events.ScoldPreviewed():
                return scold_previewed(session, event)
            case events.BlastCast():
                return blast_cast(session, event)
            case events.BlastPreviewed():
                return blast_previewed(session, event)
    return None
