"""The ritual command, which does one of many things."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.parameters import (
    Common,
    Flag,
    Meanwhile,
    Names,
    Number,
    Targets,
    Text,
    Texts,
    at_most_one,
)
from praecli.actions.rituals import casting, countering, quotes
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import match
from praecli.results.report import Sequel
from praecli.results.rituals import RitualAnswer


def ritual(
    session: Session,
    *words: Annotated[str, Texts("RITUAL [OPTION...]")],
    sustain_days: Annotated[int | None, Number("The renewals that cover this many days.", low=1)] = None,
    party: Annotated[bool, Flag("Say whether the party can pay; with --active, list everyone's.")] = False,
    cast: Annotated[bool, Flag("Cast it, and pay.")] = False,
    from_: Annotated[Sequence[str], Names("NAME", "A contributor or a Tear, as NAME=MANA.")] = (),
    target: Targets = (),
    interrupted: Annotated[bool, Flag("The casting failed: only the up-front half is paid.")] = False,
    active: Annotated[bool, Flag("List the rituals that are running.")] = False,
    sustain: Annotated[bool, Flag("Renew a running ritual.")] = False,
    keep: Annotated[bool, Flag("Renew it whenever it falls due on the clock, while the mana lasts.")] = False,
    lapse: Annotated[bool, Flag("Stop keeping it, and let it run out.")] = False,
    pause: Annotated[bool, Flag("Hold a casting for this round of a fight.")] = False,
    meanwhile: Meanwhile = False,
    end: Annotated[bool, Flag("End a running ritual.")] = False,
    trigger: Annotated[
        bool, Flag("Those named with -t set off a Sigil or a Ward, or enter an element.")
    ] = False,
    at: Annotated[str | None, Text("SPACE", "With --trigger, where on the map a Sigil is.")] = None,
    dispel: Annotated[
        int | None, Number("End a running conjuration, if this potency is enough.", low=1)
    ] = None,
    rewind: Annotated[
        str | None, Text("event|fight", "Spend Portent to take that back, or the last N changes.")
    ] = None,
    **_common: Unpack[Common],
) -> RitualAnswer:
    """List, price, cast and sustain rituals.

    A contributor may also supply an augment's skill. Conjure Senses takes its points as in
    `sight hearing=kept hidden=1`. With --trigger, the first named touched the Sigil, and Fear and Euphoria
    roll each victim's check.

    To dispel, name the caster with -t. Casting a Ward at their Phantasm does it too, and so does the opposite
    element. Portent takes back an event for 2 points, and for 8 a fight or 2 minutes of changes.

    prae ritual sigil
    prae ritual sigil explosive=2 wide --sustain-days 27
    prae ritual sigil explosive=3 --cast --from bram=2
    prae ritual --active
    """
    verb = at_most_one(
        cast=cast or interrupted,
        keep=keep and not cast,
        lapse=lapse,
        pause=pause,
        active=active,
        sustain=sustain,
        end=end,
        trigger=trigger,
        sustain_days=sustain_days,
        dispel=dispel,
        rewind=rewind,
    )
    name = " ".join(words)
    if at and not trigger:
        raise Usage("--at says where a Sigil goes off. Add --trigger, or leave it out.")
    if rewind:
        from praecli.actions.rituals import rewinding

        match(name or "portent", ["portent"], "ritual that rewinds called")
        return rewinding.rewind(session, rewind)
    if active:
        return casting.active(session, party, target)
    if pause:
        from praecli.actions.timekeeping import rounds

        return rounds.pause(session)
    if not words:
        if verb:
            raise Usage("Name the ritual. `prae ritual` lists them.")
        return quotes.listing(session)
    if verb == "cast":
        return casting.cast(session, words, from_, target, interrupted, keep, meanwhile)
    if keep or lapse:
        return casting.keep(session, name, keep)
    if sustain:
        return casting.sustain(session, name, from_)
    if trigger:
        from praecli.actions.rituals import triggering

        return triggering.trigger(session, name, target, at)
    if dispel:
        return countering.dispel(session, name, dispel, target)
    if end:
        return casting.end(session, name)
    if not sustain_days and not party:
        session.sequel = Sequel("To cast it", "--cast")
    return quotes.quote(session, words, sustain_days, party)
