"""The effort commands."""

from praecli.actions.guests import playing, sheet_of
from praecli.actions.session.current import Session
from praecli.cli.commands.guests.options import only_with
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, choice, flag, number, split, text
from praecli.core.errors import Usage
from praecli.core.names import listed
from praecli.systems.effort import resolving, rules
from praecli.systems.effort.character import GAME
from praecli.views.guests import effort as views


def build(
    domain: list[str] = argument("DOMAIN"),
    kind: str | None = choice("--kind", rules.KINDS, "What it does, which picks the Practice."),
    proximity: int = number("--proximity", "Effort for targets, area and range.", 0),
    potency: int = number("--potency", "Effort for strength.", 0),
    portents: int = number("--portents", "Effort for dice.", 0),
    permanence: int = number("--permanence", "Effort for duration.", 0),
    shorter: int = number("--shorter", "Steps of Permanence to give up.", 0),
    shape: str | None = choice("--shape", rules.SHAPES, "An area instead of targets."),
    sympathetic: bool = flag("--sympathetic", "Target from afar: 1 Effort for +10 range."),
    stipulations: int = number("--stipulations", "Target filters and end conditions, at 1 Effort each.", 0),
    saves: int = number("--saves", "Further saves needed to end it, at 1 Effort each.", 0),
    ritual: bool = flag("--ritual", "Cast for 1d4+1 rounds, which are rolled: +3 Effort."),
    longer: int = number(
        "--longer",
        "Further steps of casting time, for 1 Effort each (a house ruling).",
        0,
        high=len(rules.LONGER_CASTINGS),
    ),
    resources: int = number("--resources", "Resource Points spent, for 1 Effort each.", 0),
    helpers: int = number("--helpers", "Helpers in a ritual, who raise the cap.", 0),
    target_level: int | None = number("--target-level", "The target's level, which caps the duration."),
    harm: str | None = choice("--harm", rules.HARMS, "The kind of damage dealt or healed; else fatigue."),
    pools: int | None = number("--pools", "How many of the three pools it damages.", low=1, high=3),
) -> Job:
    """Build an effect from a Domain, Practices and Effort.

    prae effort build fire --kind damage --proximity 2 --potency 1 -c ember
    """
    if kind is None:
        raise Usage(f"Say what the effect does, with --kind {listed(rules.KINDS, 'or')}.")
    design = rules.Design(
        domain=" ".join(domain),
        kind=kind,
        proximity=proximity,
        potency=potency,
        portents=portents,
        permanence=permanence,
        shorter=shorter,
        shape=shape,
        sympathetic=sympathetic,
        stipulations=stipulations,
        saves=saves,
        ritual=ritual,
        longer=longer,
        resources=resources,
        helpers=helpers,
        target_level=target_level,
        harm=harm,
        pools=pools,
    )
    return job(views.effect, playing(GAME, lambda sheet, dice: (sheet, rules.build(sheet, dice, design))))


def resolve(
    successes: int | None = number("--successes", "The successes rolled at the table."),
    defense: list[int] | None = number("--defense", "A foe's Domain + Practice; repeat it for each."),
    vs: list[str] | None = text("--vs", "NAME", "Foes who defend by their sheets, after any --defense."),
    vs_skill: list[str] | None = text(
        "--vs-skill", "TEXT", "Their Domain,Practice: their best and Resilience unless given."
    ),
    interrupt: int = number("--interrupt", "The successes of an interrupting effect.", 0),
    potency: int | None = number("--potency", "The effect's Potency, to show beside the defeat."),
) -> Job:
    """Net successes against each defender.

    prae effort resolve --successes 3 --defense 6 --defense 4
    """
    if successes is None:
        raise Usage("These rules name no die. Roll at the table, and give the count with --successes N.")
    only_with("--vs", bool(vs), vs_skill=vs_skill)

    def act(session: Session) -> resolving.NetSuccesses:
        sheets = (sheet_of(session, GAME, session.key(name)) for name in split(vs))
        foes = [resolving.Foe(stat) for stat in defense or ()]
        foes += (resolving.defending(sheet, split(vs_skill)) for sheet in sheets)
        return resolving.resolve(successes, foes, interrupt, potency)

    return job(views.net, act)
