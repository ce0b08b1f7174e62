"""A Strike, or any of a monster's own attacks."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.attacks import declaring, reporting
from praecli.actions.attacks.declaring import Aimed, AtAGuard, Guard, Threats
from praecli.actions.fights import uses
from praecli.actions.parameters import Flag, Names, Number, Phrase, Text
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import listed, match, title
from praecli.core.values import replace
from praecli.engine import commands, events, refusals
from praecli.results import attacks as results
from praecli.rules.attacks import blasts, damage_types, weapons
from praecli.rules.character import routines
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character
from praecli.rules.tables.words import DamageType


def _weapon(attacker: Character, text: str) -> str:
    aliases = attacker.book.gear.aliases | {"fists": weapons.UNARMED}
    return match(text, weapons.usable(attacker.build), f"weapon carried by {attacker.name} called", aliases)


def _styles(attacker: Character, typed: Sequence[str]) -> dict[str, int]:
    names = [attacker.book.styles.match(text, "fighting style") for text in typed]
    known = attacker.build.styles
    for name in names:
        if name not in known:
            way_out = f"Choose {listed(known, 'or')}" if known else "Leave --style out"
            raise Refusal(f"{attacker.name} does not know the {title(name)} style. {way_out}.")
    return {f"style {name}": 1 for name in names}


def strike(
    session: Session,
    weapon: Annotated[str | None, Phrase("WEAPON")] = None,
    *,
    guard: Guard = None,
    target_prone: Annotated[bool, Flag("The target is Prone.")] = False,
    hidden: Annotated[bool, Flag("You are Hidden.")] = False,
    style: Annotated[Sequence[str], Names("STYLE", "A fighting style whose condition holds.")] = (),
    thrown: Annotated[bool, Flag("Throw the weapon.")] = False,
    type: Annotated[DamageType | None, Text("DAMAGE", "Which of the weapon's types of damage.")] = None,
    range: Annotated[int | None, Number("Spaces to the target of a shot or a throw.", low=1)] = None,
    allies_beside: Annotated[int, Number("Your allies next to a distant target.", high=1000)] = 0,
    interposing: Annotated[int, Number("Creatures and objects in the way.", high=1000)] = 0,
    threats: Threats = 0,
    qi: Annotated[int, Number("Make a Qi Strike with this many dice.", high=10)] = 0,
    element: Annotated[
        str | None, Text("ELEMENT", "With Blade Weaving, in place of the critical effect.")
    ] = None,
    **how: Unpack[Aimed],
) -> results.StrikeResult | results.StrikePreview:
    """Attack with a weapon, or unarmed.

    prae strike -t howler
    prae strike dagger --guard 9 --flanked --preview
    prae strike -t howler --with surge
    """
    if guard is not None and how.get("target"):
        raise Usage("-t reads the target's Guard from their sheet. Give either -t or --guard.")
    attacker = declaring.attacker_of(session, "strike", how)
    own = {**whether(hidden=hidden), "interposing": interposing, "threats": threats}
    stated, allies = declaring.surroundings(session, how, own, whether(prone=target_prone))
    targets = session.keys(how.get("target", ()))
    if len(targets) > 1:
        raise Usage(refusals.needs_one_target(attacker.name))
    if targets and session.open(targets[0]).is_friend:
        raise Usage(declaring.needs_their_guard(session.name(targets[0])))
    command = commands.Strike(
        attacker=attacker.key,
        allies=allies,
        target=targets[0] if targets else None,
        guard=guard,
        weapon=_weapon(attacker, weapon) if weapon and not qi else None,
        thrown=thrown,
        damage_type=None if type is None else damage_types.named(type),
        qi=qi,
        element=declaring.element_named(session, element),
    )
    styled = {**stated.attacker, **_styles(attacker, style)}
    position = replace(stated, attacker=styled, spaces=range, beside_target=allies_beside)
    happened = declaring.run(session, command, position, how)
    if how.get("preview"):
        return reporting.strike_previewed(session, worlds.the(events.StrikePreviewed, happened))
    return reporting.strike_made(session, worlds.the(events.StrikeMade, happened))


def _tell_of_routine(session: Session, key: str) -> None:
    if left := routines.left(session.open(key)):
        session.notes.append(f"Its routine goes on, in the same Action: {listed(map(title, left))}.")


def attack(
    session: Session,
    name: Annotated[str | None, Phrase("ATTACK")] = None,
    *,
    at: Annotated[
        str | None, Text("SPACE", "On a map: the centre of an area, or where a cone or a line points.")
    ] = None,
    guard: Guard = None,
    **how: Unpack[AtAGuard],
) -> results.AnyAttack:
    """One of a monster's own attacks.

    It is the first, or the next of a routine, unless you name another. For anyone else this is `strike`.

    prae attack -c "mire hound" -t mira
    prae attack breath -c "ash wyrm" -t mira,bram --preview
    """
    attacker, aimed = session.character(), Aimed(**how, ally=(), near=(), place=None)
    own = attacker.build.attacks
    chosen = next(iter([*routines.left(attacker), *own]), None)
    if name and own:
        chosen = match(name, [*own, *weapons.usable(attacker.build)], f"attack of {attacker.name} called")
    if chosen is None or chosen not in own or not own[chosen].is_area:
        if at is not None:
            raise Usage("Only an area attack is aimed at a space. Name a target instead.")
        result = strike(session, name or chosen, guard=guard, **how)
        _tell_of_routine(session, attacker.key)
        return result
    position, allies = declaring.surroundings(session, aimed)
    command = commands.Blast(
        attacker=attacker.key,
        allies=allies,
        pattern=blasts.pattern_of(session.book, own[chosen]),
        targets=session.keys(how.get("target", ())),
        at=None if at is None else uses.space(session, at),
        natural=chosen,
    )
    if not command.targets and at is None and (fight := session.encounter.fight) and fight.board:
        command = replace(command, harden="best")
    area = reporting.of_events(session, declaring.run(session, command, position, aimed))
    assert area
    _tell_of_routine(session, attacker.key)
    return area
