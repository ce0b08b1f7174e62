"""A monster's stat block."""

from praecli.core.names import listed, title
from praecli.core.numbers import dice_code
from praecli.results.summary import AttackLine, Summary, TraitLine
from praecli.rules.tables.words import UNTRAINED
from praecli.views.layout.text import YELLOW, bold, flowed
from praecli.views.summary import lists
from praecli.views.summary.gauges import category, held, hp_of


def _attack(line: AttackLine) -> list[str]:
    dice, damage = dice_code(line.pool, line.mod), f"{line.damage} {title(line.type)}"
    roll = "no roll" if line.tn is None else f"{dice} against TN {line.tn}"
    if line.shape:
        parts = [f"{damage} in a {line.shape}", roll]
    elif line.diameter is not None:
        parts = [f"{damage} across {line.diameter}", roll]
    else:
        parts = [f"{dice} for {damage} + Marks"]
    if line.reach > 1:
        parts.append(f"reach {line.reach}")
    if line.range is not None:
        parts.append(f"range {line.range}")
    if line.condition:
        parts.append(title(line.condition))
    if line.push:
        parts.append(f"Push {line.push}")
    if line.recharge:
        parts.append(f"recharge {line.recharge}")
    if line.ready:
        parts.append(f"ready in round {line.ready}")
    if line.momentum:
        parts.append(f"{line.momentum} Momentum")
    return parts


def _trait(line: TraitLine) -> tuple[str, list[str]]:
    text = line.text or "a trait"
    return f"{line.name}:", [f"{text} (it has fired)" if line.fired else text]


def numbers(summary: Summary) -> dict[str, int]:
    derived = lists.derived_values(summary)
    shown = {name: derived[name] for name in ("Guard", "Armor", "Pace", "Initiative")}
    shown["Punish"] = summary.punish
    if summary.size > 1:
        shown["Size"] = summary.size
    return shown


def entries(summary: Summary) -> lists.Lists:
    """Its attacks, its mind, and whatever else it has."""
    attacks = {title(name): _attack(line) for name, line in (summary.attacks or {}).items()}
    plain = f"{lists.dice_of(summary, 'strike')} for {summary.weapon.damage} + Marks"
    skills = [
        f"{title(name)} {lists.dice_of(summary, name)} (passive {line.value.passive.value})"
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
    return lists.without_empty(found)


def stat_block(summary: Summary) -> list[str]:
    columns = lists.sheet_width()
    health = f"HP {bold(hp_of(summary))}" + ("" if summary.unknown else f" {category(summary.category)}")
    heading = [bold(summary.name), f"level {summary.level} NPC", health, *held(summary, "reinforce")]
    return [
        *flowed("", heading, columns),
        *flowed("", [f"{name} {bold(value)}" for name, value in numbers(summary).items()], columns),
        *lists.labelled(lists.afflictions(summary), columns, YELLOW),
        *lists.labelled(entries(summary), columns),
    ]
