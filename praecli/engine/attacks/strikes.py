"""A Strike."""

from collections.abc import Sequence
from functools import lru_cache

from praecli.core.errors import Usage, hinted
from praecli.core.names import title
from praecli.core.terms import ZERO, Term, Total
from praecli.engine import events, hands, position, refusals, targeting
from praecli.engine.abilities.hooks import UNSPENT
from praecli.engine.attacks import declaring, landing, natural
from praecli.engine.attacks.aims import AttackOutcome, Declared, StrikeAim, Verdict
from praecli.engine.commands import Strike
from praecli.engine.play import Play
from praecli.engine.position import Needs
from praecli.rules.attacks import strikes, weapons
from praecli.rules.attacks.weapons import Weapon
from praecli.rules.character import derived, effects, resources
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character
from praecli.rules.character.sources import Source
from praecli.rules.gear import inventory, items, thrown
from praecli.rules.rolls.checks import Roll
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.effects import CriticalEffect


@lru_cache(maxsize=256)
def _of_target(terms: tuple[Term, ...]) -> Total:
    return Total(term._replace(source=f"target {term.source}") for term in terms)


def aim(play: Play, command: Strike) -> tuple[Declared, StrikeAim]:
    """Declare a Strike, and settle its weapon, its dice and the Guard to meet."""
    attacker = play[command.attacker]
    if command.target == command.attacker:
        raise Usage(refusals.needs_one_target(attacker.name))
    name = weapons.UNARMED if command.qi else command.weapon or weapons.default_name(attacker.build)
    weapon = weapons.weapon(attacker.build, name, command.thrown)
    if command.damage_type:
        weapon = weapons.dealing(attacker.build, weapon, command.damage_type)
    targets = [command.target] if command.target else []
    given = of_weapon = weapon.situation
    if command.target and play.position.knows(attacker.key, command.target):
        spaces = weapon.ranges.arc if weapon.ranges else weapon.reach
        play.require_way(
            attacker.key, command.target, Needs(title(weapon.name), spaces, in_melee=not weapon.ranges)
        )
    elif weapon.ranges is None:
        given = of_weapon | position.auras(attacker, [play[key] for key in targets if not play.is_out(key)])
    own = weapon.name if weapon.type == weapons.NATURAL else None
    declared = declaring.declare(play, command, "strike", targets, given, own)
    if own:
        declared = natural.declare(play, declared, own)

    target = play[command.target] if command.target else declaring.stand_in(attacker, command.guard)
    cover = _distant_cover(play, declared, weapon, target)
    defence = declaring.defence(play, declared, target, of_weapon | cover)
    targeting.require_in_sight(play, attacker, target, defence)
    on_the_ground = weapon.ranges is None and effects.count_of(target, defence, "prone") > 0
    seen = position.seen_by_attacker(target, defence) | whether(boosted_by_target=on_the_ground)
    if weapon.ranges and (in_the_way := play.position.interposing(attacker.key, target.key)):
        seen["interposing"] = in_the_way + declared.situation.get("interposing", 0)
    incoming = effects.total(target, "incoming dice", defence)
    check = declaring.check_for(
        play,
        command,
        declared,
        seen,
        dice=_of_target(incoming.terms),
        critical_range=effects.total(target, "incoming critical range", defence),
    )
    guard = derived.guard(target, defence) if command.target or command.guard is not None else None
    if weapons.is_barred_by_shield(attacker.build, name) and not command.thrown:
        # The shield hampers this Strike as it comes off, and then guards no more (a house ruling).
        hands.take_up(play, attacker.key, name)
    _let_fly(play, command.attacker, weapon)
    return declared, StrikeAim(check, weapon, command.target, guard, defence)


def _distant_cover(play: Play, declared: Declared, weapon: Weapon, target: Character) -> dict[str, int]:
    if weapon.ranges is None:
        if play.stated.spaces is not None:
            raise Usage(refusals.NotRanged(weapon.name))
        return {}
    placed, key = play.position, declared.attacker
    spaces = placed.spaces_between(key, target.key)
    if spaces is None:
        return {}
    hidden = effects.count_of(play[key], declared.situation, "hidden") > 0
    allies, sensed = placed.allies_beside(key, target.key), placed.senses(target.key, key)
    if sensed is None:
        around = placed.of_target(target.key)
        threatened = allies or any(effects.count_of(target, around, word) for word in ("flanked", "threats"))
        sensed = spaces <= strikes.SENSE_WHEN_THREATENED or not threatened
    if not placed.knows(key, target.key):
        return {"distant": strikes.distant_cover(weapon.name, weapon.ranges, spaces, allies, hidden, sensed)}
    # A distance that was measured, and not typed, is the GM's to overrule.
    cover = 0
    with play.excused(), play.overrulable():
        cover = strikes.distant_cover(
            weapon.name, weapon.ranges, min(spaces, weapon.ranges.arc), allies, hidden, sensed
        )
    return {"distant": cover}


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
            moves=element.moves,
        )
    ]


def preview(play: Play, declared: Declared, aimed: StrikeAim) -> None:
    """Sum the damage over every way that the dice can fall. With no Guard, every roll counts as a hit."""
    attacker, check, weapon = play[declared.attacker], aimed.check, aimed.weapon
    damage = dealt = 0
    for highest, marks, faces, ways in landing.rolls_by_face(
        check, landing.watched_faces(play, aimed.target)
    ):
        if _verdict(aimed, highest, marks) == "miss":
            continue
        criticals = _criticals(attacker, declared, weapon, marks)
        spent = landing.spend_marks(declared, marks).damage
        amount = strikes.damage(attacker, weapon, check.situation, marks, criticals, spent)
        damage += ways * amount.value
        if aimed.target:
            dealt += ways * landing.would_deal(
                play[aimed.target], amount, weapon.damage_type, aimed.defence, faces
            )
    expected_dealt = check.share(dealt) if aimed.target else None
    play.tell(events.StrikePreviewed(attacker, aimed, check.share(damage), expected_dealt))


def _let_fly(play: Play, key: str, weapon: Weapon) -> None:
    """A shot spends one of its ammunition, and a thrown weapon is out of hand (rulings 128, 145 and 149)."""
    attacker = play[key]
    if weapon.type == weapons.NATURAL:
        return
    if attacker.state.thrown and not thrown.at_hand(attacker, weapon.name):
        with play.excused():
            play.forbid(
                hinted(f"{attacker.name} has thrown the {title(weapon.name)}.", "weapon thrown", weapon.name)
            )
    elif weapon.ranges:
        _spend_missile(play, attacker, weapon.name)


def _spend_missile(play: Play, attacker: Character, name: str) -> None:
    row = items.item(attacker.build, name)
    if row.ammo and items.carried(attacker.build).get(row.ammo):
        play.put(attacker.with_build(inventory.after_a_shot(attacker.build, row.ammo)))
    elif row.ammo and not attacker.npc:
        with play.excused():
            play.forbid(
                hinted(f"{attacker.name} has no {title(row.ammo)} to shoot.", "no ammunition", row.ammo)
            )
    elif not row.ranged and play.in_fight(attacker.key):
        play.put(thrown.throw(attacker, name))


def resolve(
    play: Play, declared: Declared, attacker: Character, aimed: StrikeAim, roll: Roll
) -> AttackOutcome:
    """Deal a rolled Strike's damage, and do all that follows. `attacker` is as they were when they rolled."""
    weapon, situation, marks = aimed.weapon, aimed.check.situation, roll.marks.value
    verdict = _verdict(aimed, roll.highest, marks)
    if play.amendments.hits is not None:
        verdict = "hit" if play.amendments.hits else "miss"
    amount = ZERO
    criticals: Sequence[CriticalEffect] = ()
    if verdict != "miss":
        criticals = _criticals(attacker, declared, weapon, marks)
        spent = landing.spend_marks(declared, marks) if verdict == "hit" else UNSPENT
        amount = strikes.damage(attacker, weapon, situation, marks, criticals, spent.damage)
        landing.spend_damage(play, attacker.key, {**situation, "marks": marks})
        if spent.power:
            play.put(resources.gain(play[attacker.key], "power", spent.power))
    if verdict == "hit" and marks > 1 and weapon.type == "chain":
        play.say(
            f"The book gives {title(weapon.type)} weapons no critical effect, "
            "so there is none (a house ruling)."
        )
    if verdict == "unjudged" and criticals:
        play.say(hinted("The effect waits for the GM's word.", "critical unjudged"))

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
    if struck:
        return AttackOutcome(verdict, (), targets)
    return AttackOutcome(verdict, list(range(len(roll.dice))), targets, spared=targets)
