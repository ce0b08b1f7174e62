"""A short answer to a short question."""

import re

from praecli.core.names import counted, title
from praecli.results.summary import Summary, Topic
from praecli.rules.tables.words import RANKS, RESOURCES
from praecli.views.layout.text import bold, dim, dotted
from praecli.views.summary import lists
from praecli.views.summary.gauges import category, hp_of


def _figure(summary: Summary, name: str) -> list[str]:
    if (total := lists.derived_totals(summary).get(name)) is not None:
        return [bold(f"{title(name)} {total.value}"), dim(total.explained()) if total.terms else ""]
    limits = {
        "mana": summary.max_mana.value,
        "recovery": summary.max_recovery.value,
        "xp": summary.xp_to_level,
    }
    for resource in RESOURCES:
        if resource == name:
            limit = f"/{limits[name]}" if name in limits else ""
            return [bold(f"{title(name)} {summary.resources[resource]}{limit}")]
    afflictions, belongings = lists.afflictions(summary), lists.belongings(summary)
    answers = {
        "hp": [bold(f"HP {hp_of(summary)}"), category(summary.category, summary.stabilized)],
        "level": lists.heading(summary),
        "money": [bold(f"purse {summary.purse}")],
        "slots": lists.burden(summary),
        "conditions": afflictions.get("Conditions", ["no conditions"]),
        "injuries": afflictions.get("Injuries", ["no injuries"]),
        "equipped": [", ".join(summary.equipped) or "nothing equipped", *belongings["Strike"]],
        "abilities": [", ".join(map(lists.ability_name, summary.abilities)) or "no abilities"],
    }
    return answers[name]


def _is_of(label: str, condition: str) -> bool:
    """Quicksand is not Quick, and nor is what holds against Quick Tom."""
    what = label.partition(" (against ")[0]
    return re.search(rf"(?<!\w){re.escape(title(condition))}(?!\w)", what) is not None


def _condition(summary: Summary, name: str) -> list[str]:
    held = [label for label in summary.holding if _is_of(label, name)]
    if held or name in summary.conditions:
        return [bold(label) for label in held or [title(name)]]
    return [bold(f"not {title(name)}")]


def _parts(summary: Summary, topic: Topic) -> list[str]:
    name = topic.name
    match topic.kind:
        case "figure":
            return _figure(summary, name)
        case "condition":
            return _condition(summary, name)
        case "skill":
            skill = summary.skills[name].value
            roll = f"{counted(skill.pool.value, 'die', 'dice')} {skill.modifier.value:+}"
            return [
                bold(f"{title(name)} {roll}"),
                title(RANKS[skill.rank - 1]),
                f"passive {skill.passive.value}",
            ]
        case "attribute":
            return [bold(f"{title(name)} {summary.attributes[name]}")]
        case "counter":
            return [bold(lists.counter(name, summary.counters[name]))]
        case "item":
            return [bold(f"{name} x{topic.count}" if topic.count else f"no {name}")]


def answer(summary: Summary, topic: Topic) -> str:
    return dotted(summary.name, *_parts(summary, topic))
