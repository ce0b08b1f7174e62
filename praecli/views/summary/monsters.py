"""A monster's stat block."""

from praecli.core.names import listed, title
from praecli.results.summary import AttackLine, Summary, TraitLine
from praecli.rules.tables.words import UNTRAINED
from praecli.views.layout.text import YELLOW, bold, flowed
from praecli.views.summary import lists
from praecli.views.summary.gauges import category, held, hp_of


def _attack(line: AttackLine) -> list[str]:
    dice, damage = f"{line.pool}d{line.mod:+}", f"{line.damage} {title(line.type)}"
    roll = "no roll" if line.tn is None else f"{dice} against TN {line.tn}"
    if line.shape:
        parts = [f"{damage} in a {line.shape}", roll]
    elif line.diameter is not None:
        parts = [f"{damage} across {line.diameter}", roll]
    else:
        parts = [f"{dice} for {damage} + Marks"]
    parts += [f"reach {line.reach}"] if line.reach > 1 else []
    parts += [] if line.range is None else [f"range {line.range}"]
    parts += [title(line.condition)] if line.condition else []
    parts += [f"Push {line.push}"] if line.push else []
    parts += [f"recharge {line.recharge}"] if line.recharge else []
    parts += [f"ready in round {line.ready}"] if line.ready else []
    return [*parts, f"{line.momentum} Momentum"] if line.momentum else parts


def _trait(line: TraitLine) -> tuple[str, list[str]]:
    text = line.text or "a trait"
    return f"{line.name}:", [f"{text} (it has fired)" if line.fired else text]


def numbers(summary: Summary) -> dict[str, int]:
    shown = dict(list(lists.derived_values(summary).items())[:4]) | {"Punish": summary.punish}
    return shown | {"Size": summary.size} if summary.size > 1 else shown


def entries(summary: Summary) -> lists.Lists:
    """Its attacks, its mind, and whatever else it has."""
    strike = summary.skills["strike"].value
    attacks = {title(name): _attack(line) for name, line in (summary.attacks or {}).items()}
    plain = f"{strike.pool.value}d{strike.modifier.value:+} for {summary.weapon.damage} + Marks"
    skills = [
        f"{title(name)} {line.value.pool.value}d{line.value.modifier.value:+} (passive "
        f"{line.value.passive.value})"
        for name, line in summary.skills.items()
        if name != "strike" and (line.value.rank > UNTRAINED or name == "awareness")
    ]
    resist = summary.resist or {}
    found = (attacks or {"Strike": [plain]}) | {
        "Routine": [f"{listed(map(title, summary.routine))}, for one Action"] if summary.routine else [],
        "Resists": [f"{title(kind)} {amount}" for kind, amount in resist.items() if amount > 0],
        "Weak to": [f"{title(kind)} {-amount}" for kind, amount in resist.items() if amount < 0],
        "Immune": list(map(title, summary.immune or ())),
        "Moves": ["flies"] if summary.flies else [],
        **dict(map(_trait, summary.traits or ())),
        "Tactic": [title(summary.tactic or "aggressive"), *(summary.attitudes or ())],
        "Skills": skills,
        "Abilities": list(map(lists.ability_name, summary.abilities)),
        "Gear": list(summary.gear),
        "About": list(summary.player_notes.get("about", ())),
        "Boss": list(summary.player_notes.get("boss", ())),
    }
    return {label: parts for label, parts in found.items() if parts}


def stat_block(summary: Summary, columns: int) -> list[str]:
    health = f"HP {bold(hp_of(summary))}" + ("" if summary.unknown else f" {category(summary.category)}")
    heading = [bold(summary.name), f"level {summary.level} NPC", health, *held(summary, "reinforce")]
    return [
        *flowed("", heading, columns),
        *flowed("", [f"{name} {bold(value)}" for name, value in numbers(summary).items()], columns),
        *lists.labelled(lists.afflictions(summary), columns, YELLOW),
        *lists.labelled(entries(summary), columns),
    ]
