"""strike, attack, scold and blast."""

from fractions import Fraction
from typing import Literal

from praecli.actions.attacks import making
from praecli.actions.attacks.requests import AttackRequest, BlastOptions, ScoldOptions, StrikeOptions
from praecli.cli.jobs import Job, Sequel, job
from praecli.cli.options import (
    BOOSTED,
    CR,
    IMPAIRED,
    MOD,
    TARGET,
    WHILE,
    argument,
    circumstances,
    flag,
    given,
    number,
    split,
    text,
)
from praecli.core.numbers import share
from praecli.core.values import replace
from praecli.rules.tables.words import BlastString
from praecli.views import attacks as views
from praecli.views.report import nothing

_GUARD = number("--guard", "The Guard of a target with no sheet.")
_FLANKED = flag("--flanked", "The target is Flanked.")
_PROTECTED = flag("--protected", "The target is beside an ally.")
_THEIRS = text("--target-is", "CONDITION", "Anything else that holds for the target.")
_WITH = text("--with", "ABILITY", "An ability to use; ABILITY=5 or ABILITY=OPTION picks a tier.")
_ALLY = text("--ally", "NAME", "The ally whom an effect helps.")
_NEAR = text("--near", "NAME", "Those close enough for their Talents to count.")
_THREATS = number("--threats", "Enemies who threaten you.", 0, high=1000)
_PLACE = text("--place", "SPACE", "Where an ability used with it lays something on the map.")
_PREVIEW = flag("--preview --odds", "Show the chance and the expected damage, without rolling.")


def _holding(words: list[str] | None, **flags: bool) -> list[str]:
    return [*split(words), *(name for name, given in flags.items() if given)]


def _counted(**counts: int) -> list[str]:
    return [f"{name}={count}" for name, count in counts.items() if count]


def strike(
    weapon: list[str] | None = argument("WEAPON", None),
    target: list[str] | None = TARGET,
    guard: int | None = _GUARD,
    preview: bool = _PREVIEW,
    flanked: bool = _FLANKED,
    protected: bool = _PROTECTED,
    target_prone: bool = flag("--target-prone", "The target is Prone."),
    theirs: list[str] | None = _THEIRS,
    hidden: bool = flag("--hidden", "You are Hidden."),
    style: list[str] | None = text("--style", "STYLE", "A fighting style whose condition holds."),
    uses: list[str] | None = _WITH,
    place: str | None = _PLACE,
    thrown: bool = flag("--thrown", "Throw the weapon."),
    spaces: int | None = number("--range", "Spaces to the target of a shot or a throw.", low=1),
    beside: int = number("--allies-beside", "Your allies next to a distant target.", 0, high=1000),
    interposing: int = number("--interposing", "Creatures and objects in the way.", 0, high=1000),
    threats: int = _THREATS,
    qi: int = number("--qi", "Make a Qi Strike with this many dice.", 0, high=10),
    element: str | None = text(
        "--element", "ELEMENT", "With Blade Weaving, in place of the critical effect."
    ),
    ally: list[str] | None = _ALLY,
    near: list[str] | None = _NEAR,
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    cr: int = CR,
    holding: list[str] | None = WHILE,
) -> Job:
    """Attack with a weapon, or unarmed.

    prae strike -t howler
    prae strike dagger --guard 9 --flanked --preview
    prae strike -t howler --with surge
    """
    request = AttackRequest(
        targets=split(target),
        preview=preview,
        circumstances=circumstances(boosted, impaired, mod, cr),
        attacker_is=_holding(holding, hidden=hidden) + _counted(interposing=interposing, threats=threats),
        target_is=_holding(theirs, flanked=flanked, protected=protected, prone=target_prone),
        uses=uses or (),
        allies=split(ally),
        near=split(near),
        place=place,
    )
    options = StrikeOptions(
        guard=guard,
        weapon=" ".join(weapon or ()) or None,
        styles=split(style),
        thrown=thrown,
        spaces=spaces,
        allies_beside=beside,
        qi=qi,
        element=element,
    )
    return job(views.strike, making.strike, request, options)


def attack(
    name: list[str] | None = argument("ATTACK", None),
    target: list[str] | None = TARGET,
    at: str | None = text("--at", "SPACE", "The centre of an area, on a map."),
    guard: int | None = _GUARD,
    preview: bool = _PREVIEW,
    flanked: bool = _FLANKED,
    protected: bool = _PROTECTED,
    theirs: list[str] | None = _THEIRS,
    uses: list[str] | None = _WITH,
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    cr: int = CR,
    holding: list[str] | None = WHILE,
) -> Job:
    """One of a monster's own attacks.

    It is the first unless you name another. For anyone else this is `strike`.

    prae attack -c "mire hound" -t mira
    prae attack breath -c "ash wyrm" -t mira,bram --preview
    """
    request = AttackRequest(
        targets=split(target),
        preview=preview,
        circumstances=circumstances(boosted, impaired, mod, cr),
        attacker_is=split(holding),
        target_is=_holding(theirs, flanked=flanked, protected=protected),
        uses=uses or (),
        allies=(),
        near=(),
    )
    options = StrikeOptions(guard=guard, weapon=" ".join(name or ()) or None)
    return job(views.any_attack, making.attack, request, options, at)


def scold(
    names: list[str] | None = argument("NAME=DICE", None),
    target: list[str] | None = TARGET,
    guard: list[str] | None = text("--guard", "N", "The Guard of each target with no sheet, as N or N=DICE."),
    preview: bool = _PREVIEW,
    praise: list[str] | None = text("--praise", "NAME", "Praise an NPC, as NAME or NAME=DICE."),
    foe: list[str] | None = text("--foe", "NAME", "Scold one of your own side, likewise."),
    flanked: bool = _FLANKED,
    protected: bool = _PROTECTED,
    theirs: list[str] | None = _THEIRS,
    uses: list[str] | None = _WITH,
    place: str | None = _PLACE,
    ally: list[str] | None = text("--ally", "NAME", "Who gets the Marks' Momentum, and an ability's help."),
    near: list[str] | None = _NEAR,
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    cr: int = CR,
    holding: list[str] | None = WHILE,
) -> Job:
    """Scold enemies and Praise allies, each die on its own.

    Dice go to the targets in the order named. Those named without a number share what is left.

    prae scold howler -c wren
    prae scold --guard 8=2,10=1 -c wren
    prae scold howler=2 bram=1 --ally mira -c wren
    """
    request = AttackRequest(
        targets=[*split(names), *split(target)],
        preview=preview,
        circumstances=circumstances(boosted, impaired, mod, cr),
        attacker_is=split(holding),
        target_is=_holding(theirs, flanked=flanked, protected=protected),
        uses=uses or (),
        allies=split(ally),
        near=split(near),
        place=place,
    )
    options = ScoldOptions(guards=split(guard), praised=split(praise), scolded=split(foe))
    return job(views.scold, making.scold, request, options)


def blast(
    pattern: list[str] | None = argument("PATTERN", None),
    hard: int | None = number("--hard", "Strings of +1 damage, at +1 TN."),
    wide: int | None = number("--wide", "Strings of +2 diameter, at +2 TN."),
    long: int | None = number("--long", "Strings of +1 range, at +1 TN."),
    soft: int | None = number("--soft", "Strings that store 1 Power, at +1 TN."),
    power: int = number("--power", "Power to spend, at +1 to hit each.", 0),
    element: str | None = text("--element", "ELEMENT", "The element whose effect follows."),
    best: bool = flag(
        "--best", "Add the Hard strings that give the most expected damage; on a map, aim it too."
    ),
    chance: str | None = text("--chance", "PERCENT", "Add the most Hard strings that keep this chance."),
    cast: bool = flag("--cast", "Roll it."),
    at: str | None = text("--at", "SPACE", "Its centre on the map. Everyone in the area is hit."),
    shape: list[str] | None = text("--shape", "SPACE", "With Shape, a space to take out of the area or add."),
    sigil: bool = flag("--sigil", "Set off your Minor Sigil instead, with your Focus."),
    target: list[str] | None = TARGET,
    threats: int = _THREATS,
    difficult: bool = flag("--difficult", "You stand on Difficult Ground."),
    powered: bool = flag("--powered", "It is aimed at a space that you have Powered."),
    theirs: list[str] | None = _THEIRS,
    uses: list[str] | None = _WITH,
    place: str | None = _PLACE,
    save: str | None = text("--save", "TEXT", "Keep the pattern on the sheet under this name."),
    saved: bool = flag("--saved", "List the saved patterns."),
    forget: str | None = text("--forget", "PATTERN", "Remove a saved pattern."),
    ally: list[str] | None = _ALLY,
    near: list[str] | None = _NEAR,
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    cr: int = CR,
    holding: list[str] | None = WHILE,
) -> Job:
    """Build a Blast pattern and see its odds, or cast it.

    prae blast --hard 2 --wide 1
    prae blast --best --element fire --cast -t howler
    prae blast --chance 85% --wide 1 --save fireball
    """
    if saved or forget is not None:
        return job(views.patterns, making.patterns, forget)
    ground = _holding(None, difficult_ground=difficult, powered=powered)
    request = AttackRequest(
        targets=split(target),
        preview=not cast,
        circumstances=circumstances(boosted, impaired, mod, cr),
        attacker_is=[*split(holding), *_counted(threats=threats), *ground],
        target_is=split(theirs),
        uses=uses or (),
        allies=split(ally),
        near=split(near),
        place=place,
    )
    strings: dict[BlastString, int | None] = {"hard": hard, "wide": wide, "long": long, "soft": soft}
    options = BlastOptions(
        strings=given(strings),
        saved=" ".join(pattern or ()) or None,
        element=element,
        power=power,
        harden=_harden(best, chance),
        save_as=save,
        at=at,
        shaped=split(shape),
    )
    if sigil:
        return job(nothing, making.set_off_sigil, options)
    sequel = None if cast or save else Sequel("To roll it", "--cast")
    return replace(job(views.blast, making.blast, request, options), sequel=sequel)


def _harden(best: bool, chance: str | None) -> Literal["best"] | Fraction | None:
    if chance is not None:
        return share(chance, "--chance")
    return "best" if best else None
