"""A Blast, and the patterns that are saved for one."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from shlex import quote
from typing import Annotated, Literal, Unpack

from praecli.actions.attacks import declaring, reporting
from praecli.actions.attacks.declaring import Aimed, Blasting, Threats
from praecli.actions.fights import uses
from praecli.actions.parameters import Flag, Names, Number, Phrase, Text
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import fold, is_name, match
from praecli.core.numbers import share
from praecli.engine import commands, events
from praecli.results import attacks as results
from praecli.results.report import Named, Sequel
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Character
from praecli.rules.character.records import SavedPattern
from praecli.rules.tables.words import BlastString


def _pattern(
    session: Session, name: str | None, strings: Mapping[BlastString, int | None], element: str | None
) -> tuple[Pattern, str | None]:
    """The strings and the element, over those of a saved pattern."""
    saved, kept = SavedPattern(), session.character().records.patterns
    if name:
        saved = kept[match(name, kept, "saved pattern")]
    given = {string: count for string, count in strings.items() if count is not None}
    pattern = Pattern(saved.hard, saved.wide, saved.long, saved.soft).with_strings(given)
    return pattern, declaring.element_named(session, element) or saved.element


def _harden(best: bool, chance: float | str | None) -> Literal["best"] | Fraction | None:
    if chance is not None:
        return share(chance, "--chance")
    return "best" if best else None


def _save(session: Session, caster: Character, name: str, pattern: Pattern, element: str | None) -> None:
    if not is_name(name, 100):
        raise Usage("Name the pattern in up to 100 characters, as in: --save fireball")
    saved = SavedPattern(pattern.hard, pattern.wide, pattern.long, pattern.soft, element)
    session.save(caster.with_records(caster.records.with_pattern(fold(name), saved)))
    session.notes.append(f"Saved as '{fold(name)}'. To roll it: prae blast {quote(fold(name))} --cast")


def _patterns(session: Session, forget: str | None) -> results.SavedPatterns:
    character = session.character()
    if forget is not None:
        name = match(forget, character.records.patterns, "saved pattern")
        character = session.save(character.with_records(character.records.with_pattern(name, None)))
    return results.SavedPatterns(character.name, character.records.patterns)


def blast(
    session: Session,
    pattern: Annotated[str | None, Phrase("PATTERN")] = None,
    *,
    hard: Annotated[int | None, Number("Strings of +1 damage, at +1 TN.")] = None,
    wide: Annotated[int | None, Number("Strings of +2 diameter, at +2 TN.")] = None,
    long: Annotated[int | None, Number("Strings of +1 range, at +1 TN.")] = None,
    soft: Annotated[int | None, Number("Strings that store 1 Power, at +1 TN.")] = None,
    power: Annotated[int, Number("Power to spend, at +1 to hit each.")] = 0,
    element: Annotated[str | None, Text("ELEMENT", "The element whose effect follows.")] = None,
    best: Annotated[
        bool, Flag("Add the Hard strings that give the most expected damage; on a map, aim it too.")
    ] = False,
    chance: Annotated[
        float | str | None, Text("PERCENT", "Add the most Hard strings that keep this chance.")
    ] = None,
    cast: Annotated[bool, Flag("Roll it.")] = False,
    at: Annotated[str | None, Text("SPACE", "Its centre on the map. Everyone in the area is hit.")] = None,
    shape: Annotated[
        Sequence[str], Names("SPACE", "With Shape, a space to take out of the area or add.")
    ] = (),
    sigil: Annotated[bool, Flag("Set off your Minor Sigil instead, with your Focus.")] = False,
    threats: Threats = 0,
    difficult: Annotated[bool, Flag("You stand on Difficult Ground.")] = False,
    powered: Annotated[bool, Flag("It is aimed at a space that you have Powered.")] = False,
    save: Annotated[str | None, Text("TEXT", "Keep the pattern on the sheet under this name.")] = None,
    saved: Annotated[bool, Flag("List the saved patterns.")] = False,
    forget: Annotated[str | None, Text("PATTERN", "Remove a saved pattern.")] = None,
    **how: Unpack[Blasting],
) -> results.BlastPreview | results.BlastResult | results.SavedPatterns | Named:
    """Build a Blast pattern and see its odds, or cast it.

    prae blast --hard 2 --wide 1
    prae blast --best --element fire --cast -t howler
    prae blast --chance 85% --wide 1 --save fireball
    """
    if saved or forget is not None:
        return _patterns(session, forget)
    harden, aimed = _harden(best, chance), Aimed(**how, preview=not cast, flanked=False, protected=False)
    strings: dict[BlastString, int | None] = {"hard": hard, "wide": wide, "long": long, "soft": soft}
    if sigil:
        caster = session.character()
        worlds.run(session, commands.SetOffSigil(caster.key, *_pattern(session, pattern, strings, element)))
        return Named(caster.name)
    caster = declaring.attacker_of(session, "blast", aimed)
    own = {"threats": threats, **whether(difficult_ground=difficult, powered=powered)}
    position, allies = declaring.surroundings(session, aimed, own)
    built, element = _pattern(session, pattern, strings, element)
    command = commands.Blast(
        attacker=caster.key,
        allies=allies,
        pattern=built,
        element=element,
        targets=session.keys(how.get("target", ())),
        power=power,
        harden=harden,
        at=None if at is None else uses.space(session, at),
        shaped=[uses.space(session, text) for text in shape],
    )
    happened = declaring.run(session, command, position, aimed)
    result: results.BlastResult | results.BlastPreview
    if cast:
        result = reporting.blast_cast(session, worlds.the(events.BlastCast, happened))
    else:
        result = reporting.blast_previewed(session, worlds.the(events.BlastPreviewed, happened))
    if save is not None:
        _save(session, session.open(caster.key), save, result.pattern, element)
    elif not cast:
        session.sequel = Sequel("To roll it", "--cast")
    return result
