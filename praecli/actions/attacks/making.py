"""Making an attack, or previewing one."""

from collections.abc import Sequence
from shlex import quote

from praecli.actions import uses
from praecli.actions.attacks import reporting
from praecli.actions.attacks.requests import AttackRequest, BlastOptions, ScoldOptions, StrikeOptions
from praecli.actions.circumstances import situation_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, is_name, listed, match, title
from praecli.core.numbers import setting, whole
from praecli.core.values import replace
from praecli.engine import commands, events, refusals
from praecli.engine.position import StatedPosition
from praecli.results import attacks as results
from praecli.results.report import Named
from praecli.rules.attacks import blasts, weapons
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.character.records import SavedPattern
from praecli.rules.rolls import checks
from praecli.rules.tables.words import AttackSkill


def _attacker(session: Session, request: AttackRequest, skill: AttackSkill) -> Character:
    """Someone who cannot attack at all hears so before any slip in a name."""
    attacker = session.character()
    if not request.preview:
        health.require_alive(attacker)
        checks.require_rank(attacker, skill)
    return attacker


def _surroundings(session: Session, request: AttackRequest) -> tuple[StatedPosition, list[str]]:
    """Where people stand, and the allies whom the attack may help."""
    near, allies = session.keys(request.near), session.keys(request.allies)
    attacker_is, target_is = (
        situation_of(session.book, words) for words in (request.attacker_is, request.target_is)
    )
    return StatedPosition(attacker_is, target_is, near), allies


def _run(
    session: Session,
    request: AttackRequest,
    attack: commands.Strike | commands.Scold | commands.Blast,
    position: StatedPosition,
) -> list[events.Event]:
    """Add the dice and the abilities that any attack may have, and hand it to the engine."""
    attacker = session.open(attack.attacker)
    declared = [uses.declared(attacker, text) for text in request.uses]
    attack = replace(attack, adjust=request.circumstances.adjustments(session.book), uses=declared)
    if request.place is not None:
        attack = replace(attack, place=uses.space(session, request.place))
    return worlds.run(session, commands.Preview(attack) if request.preview else attack, position)


def _element(session: Session, text: str | None) -> str | None:
    return session.book.elements.match(text, "element") if text else None


def _weapon(attacker: Character, options: StrikeOptions) -> str | None:
    if not options.weapon or options.qi:
        return None
    aliases = attacker.book.gear.aliases | {"fists": weapons.UNARMED}
    kind = f"weapon carried by {attacker.name} called"
    return match(options.weapon, weapons.usable(attacker.build), kind, aliases)


def _style_not_known(name: str, style: str, known: Sequence[str]) -> str:
    way_out = f"Choose {listed(known, 'or')}" if known else "Leave --style out"
    return f"{name} does not know the {title(style)} style. {way_out}."


def _styles(attacker: Character, options: StrikeOptions) -> dict[str, int]:
    names = [attacker.book.styles.match(text, "fighting style") for text in options.styles]
    for name in names:
        if name not in attacker.build.styles:
            raise Refusal(_style_not_known(attacker.name, name, attacker.build.styles))
    return {f"style {name}": 1 for name in names}


def _needs_their_guard(name: str) -> str:
    return f"{name}'s Guard is on their own sheet. Ask, and give --guard N in place of their name."


def strike(
    session: Session, request: AttackRequest, options: StrikeOptions
) -> results.StrikeResult | results.StrikePreview:
    if options.guard is not None and request.targets:
        raise Usage("-t reads the target's Guard from their sheet. Give either -t or --guard.")
    attacker = _attacker(session, request, "strike")
    stated, allies = _surroundings(session, request)
    targets = session.keys(request.targets)
    if len(targets) > 1:
        raise Usage(refusals.NeedsOneTarget(attacker.name))
    if targets and session.open(targets[0]).is_friend:
        raise Usage(_needs_their_guard(session.name(targets[0])))
    command = commands.Strike(
        attacker=attacker.key,
        allies=allies,
        target=targets[0] if targets else None,
        guard=options.guard,
        weapon=_weapon(attacker, options),
        thrown=options.thrown,
        qi=options.qi,
        element=_element(session, options.element),
    )
    position = replace(
        stated,
        attacker={**stated.attacker, **_styles(attacker, options)},
        spaces=options.spaces,
        beside_target=options.allies_beside,
    )
    happened = _run(session, request, command, position)
    if request.preview:
        return reporting.strike_previewed(session, worlds.the(events.StrikePreviewed, happened))
    return reporting.strike_made(session, worlds.the(events.StrikeMade, happened))


def _scold_targets(
    session: Session, request: AttackRequest, options: ScoldOptions
) -> list[commands.ScoldTarget]:
    named: dict[str, commands.ScoldTarget] = {}
    for words, praise in ((request.targets, None), (options.praised, True), (options.scolded, False)):
        for text, dice in session.settings(words):
            target = session.target(text)
            if target.is_friend and praise is False:
                raise Usage(_needs_their_guard(target.name))
            if target.key in named:
                raise Usage(f"{target.name} is named twice. Give all their dice at once, as in {text}=2.")
            count = None if dice is None else whole(dice, f"The dice for {target.name}", 1, 10)
            named[target.key] = commands.ScoldTarget(target.key, count, praise)
    return list(named.values())


def _guards(options: ScoldOptions) -> list[commands.ScoldGuard]:
    return [
        commands.ScoldGuard(whole(guard, "A Guard"), None if dice is None else whole(dice, "The dice", 1, 10))
        for guard, dice in map(setting, options.guards)
    ]


def scold(
    session: Session, request: AttackRequest, options: ScoldOptions
) -> results.ScoldResult | results.ScoldPreview:
    attacker = _attacker(session, request, "scold")
    position, allies = _surroundings(session, request)
    targets = _scold_targets(session, request, options)
    command = commands.Scold(attacker=attacker.key, allies=allies, targets=targets, guards=_guards(options))
    happened = _run(session, request, command, position)
    if request.preview:
        return reporting.scold_previewed(session, worlds.the(events.ScoldPreviewed, happened))
    return reporting.scold_made(session, worlds.the(events.ScoldMade, happened))


def _pattern(session: Session, caster: Character, options: BlastOptions) -> tuple[Pattern, str | None]:
    """The strings and the element, over those of a saved pattern."""
    saved = SavedPattern()
    if options.saved:
        saved = caster.records.patterns[match(options.saved, caster.records.patterns, "saved pattern")]
    pattern = Pattern(saved.hard, saved.wide, saved.long, saved.soft).with_strings(options.strings)
    return pattern, _element(session, options.element) or saved.element


def blast(
    session: Session, request: AttackRequest, options: BlastOptions
) -> results.BlastResult | results.BlastPreview:
    caster = _attacker(session, request, "blast")
    position, allies = _surroundings(session, request)
    pattern, element = _pattern(session, caster, options)
    command = commands.Blast(
        attacker=caster.key,
        allies=allies,
        pattern=pattern,
        element=element,
        targets=session.keys(request.targets),
        power=options.power,
        harden=options.harden,
        at=None if options.at is None else uses.space(session, options.at),
        shaped=[uses.space(session, text) for text in options.shaped],
    )
    happened = _run(session, request, command, position)
    result: results.BlastResult | results.BlastPreview
    if request.preview:
        result = reporting.blast_previewed(session, worlds.the(events.BlastPreviewed, happened))
    else:
        result = reporting.blast_cast(session, worlds.the(events.BlastCast, happened))
    if options.save_as is not None:
        _save(session, session.open(caster.key), options.save_as, result.blast.pattern, command.element)
    return result


def attack(
    session: Session, request: AttackRequest, options: StrikeOptions, at: str | None
) -> results.AnyAttack:
    """A monster's attack of that name, or its first. Any that is no area is a Strike."""
    attacker = session.character()
    own = attacker.build.attacks
    name = next(iter(own), None)
    if options.weapon and own:
        name = match(
            options.weapon, [*own, *weapons.usable(attacker.build)], f"attack of {attacker.name} called"
        )
    if name is None or name not in own or not own[name].is_area:
        if at is not None:
            raise Usage("Only an area attack is aimed at a space. Name a target instead.")
        return strike(session, request, options)
    position, allies = _surroundings(session, request)
    command = commands.Blast(
        attacker=attacker.key,
        allies=allies,
        pattern=blasts.pattern_of(session.book, own[name]),
        targets=session.keys(request.targets),
        at=None if at is None else uses.space(session, at),
        natural=name,
    )
    if not command.targets and at is None and (fight := session.encounter.fight) and fight.board:
        command = replace(command, harden="best")
    result = reporting.of_events(session, _run(session, request, command, position))
    assert result
    return result


def set_off_sigil(session: Session, options: BlastOptions) -> Named:
    caster = session.character()
    worlds.run(session, commands.SetOffSigil(caster.key, *_pattern(session, caster, options)))
    return Named(caster.name)


def _pattern_saved(pattern: str) -> str:
    return f"Saved as '{pattern}'. To roll it: prae blast {quote(pattern)} --cast"


def _save(session: Session, caster: Character, name: str, pattern: Pattern, element: str | None) -> None:
    if not is_name(name, 100):
        raise Usage("Name the pattern in up to 100 characters, as in: --save fireball")
    saved = SavedPattern(pattern.hard, pattern.wide, pattern.long, pattern.soft, element)
    session.save(caster.with_records(caster.records.with_pattern(fold(name), saved)))
    session.notes.append(_pattern_saved(fold(name)))


def patterns(session: Session, forget: str | None) -> results.SavedPatterns:
    character = session.character()
    if forget is not None:
        name = match(forget, character.records.patterns, "saved pattern")
        character = session.save(character.with_records(character.records.with_pattern(name, None)))
    return results.SavedPatterns(character.name, character.records.patterns)
