"""Using gear up, putting a light out, and charging a Tear."""

from collections.abc import Sequence
from shlex import quote
from typing import Annotated, Unpack

from praecli.actions.belongings.gear import GearChanged, carried, saved, with_sheets
from praecli.actions.parameters import NEEDED, Common, Phrase, Targets, Texts, WholeParty
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.core.dice import TypedDice
from praecli.core.errors import Refusal, Usage
from praecli.core.names import listed, match, title
from praecli.core.values import ForText, fields, with_entry
from praecli.results.report import Party, one_or_party
from praecli.results.session import Skipped
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import MINUTE
from praecli.rules.gear import inventory, items, lights
from praecli.rules.gear.items import item_and_count


class GearUsed(GearChanged, kw_only=True):
    dice: Sequence[int]
    consumed: bool
    is_light: ForText[bool]


class Snuffed(GearChanged, kw_only=True):
    minutes_left: int


def use(
    session: Session,
    *words: Annotated[str, Texts("CARRIED"), NEEDED],
    target: Targets = (),
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> GearUsed | Party[GearUsed]:
    """Use up a ration, a torch, a candle or a lantern's oil; anything else is used up by a 1 on a d10.

    prae gear use candle
    """
    # Those of a party who have none are passed over.
    people, rows = with_sheets(session, party, target), []
    for character in people:
        try:
            rows.append(_use(session, character, words))
        except Refusal as refusal:
            if not party or (character is people[-1] and not rows):
                raise
            session.notes.append(Skipped(refusal.reason))
    return one_or_party(rows, party)


def _use(session: Session, character: Character, words: Sequence[str]) -> GearUsed:
    """What lasts a known time is used up (ruling 128). For anything else, a 1 on a d10 uses it up."""
    name = carried(character, " ".join(words))
    health.require_alive(character)
    if is_light := bool(items.item(character.build, name).burns):
        character = _light(session, character, name)
    if items.item(character.build, name).lasts_one_use:
        faces, consumed = [], True
        if isinstance(session.dice, TypedDice):
            # A die that was rolled for it is harmless.
            session.dice.roll(1)
    else:
        faces = session.dice.roll(1)
        consumed = faces == [1]
    build = character.build
    if consumed:
        build = inventory.drop(build, lights.fuel(build, name), 1)
    return GearUsed(
        **fields(saved(session, character, build, name)), dice=faces, consumed=consumed, is_light=is_light
    )


def _light(session: Session, character: Character, name: str) -> Character:
    """The clock times it or, with none, the sheet."""
    fuel = lights.fuel(character.build, name)
    if fuel not in items.carried(character.build):
        raise Refusal(
            f"{character.name}'s {name} burns {fuel}, and they have none. Try: prae gear buy {quote(fuel)}"
        )
    build, minutes = lights.kindle(character.build, name)
    if session.time.clock:
        timers.start(session, "light", character.key, name, minutes * MINUTE)
        return character.with_build(build)
    return character.with_build(build).with_state(lit=with_entry(character.state.lit, name, minutes))


def snuff(
    session: Session, light: Annotated[str | None, Phrase("LIGHT")] = None, **_common: Unpack[Common]
) -> Snuffed:
    """Put a light out, and keep what is left of it.

    prae gear snuff
    """
    character, clock = session.character(), session.time.clock
    timed = [one for one in clock.timers if (one.kind, one.who) == ("light", character.key)] if clock else []
    burning = list(dict.fromkeys([*(timer.what for timer in timed), *character.state.lit]))
    if not burning:
        raise Refusal(f"{character.name} has no light burning. `prae gear use` lights a torch or a candle.")
    if light is None and len(burning) > 1:
        raise Usage(f"{character.name} has a {listed(burning, 'and a')} burning. Name one.")
    name = match(light or burning[0], burning, "burning light called", character.book.gear.aliases)
    timer = next((one for one in timed if one.what == name), None)
    if clock and timer:
        minutes = (timer.due - clock.now) // MINUTE
        timers.change(session, timer, None)
    else:
        minutes = character.state.lit[name]
        character = character.with_state(lit=with_entry(character.state.lit, name, None))
    kept = saved(session, character, lights.put_back(character.build, name, minutes), name)
    return Snuffed(**fields(kept), minutes_left=minutes)


def charge(
    session: Session, *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED], **_common: Unpack[Common]
) -> GearChanged:
    """Put mana into a Tear, for a ritual to draw on with --from.

    prae gear charge tear 2
    """
    character, (text, mana) = session.character(), item_and_count(words)
    name, build = carried(character, text), character.build
    health.require_alive(character)
    held, most = inventory.stored_mana(build, name), inventory.mana_capacity(build, name)
    if not most:
        raise Refusal(f"{title(name)} holds no mana. A Tear does: prae gear add tear")
    if held + mana > most:
        raise Refusal(f"{title(name)} holds {held} of {most} mana, with room for {most - held}. Put in less.")
    drained = character.spend("mana", mana, "Charging it")
    return saved(session, drained, inventory.with_stored_mana(build, name, held + mana), name)
