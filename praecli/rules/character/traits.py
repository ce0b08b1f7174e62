"""A monster's trait in words, from its data, so that a stat block cannot say other than what it does."""

from praecli.core.names import listed, title
from praecli.rules.character import conditions
from praecli.rules.character.monsters import Cue, Trait
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import Conditional, Effect, Step

_CUES: dict[Cue, str] = {
    "turn start": "as its turn starts",
    "turn end": "as its turn ends",
    "attacked": "when attacked",
    "damaged": "when damaged",
    "marred": "once Marred",
    "desperate": "once Desperate",
    "dropped": "as it drops",
}


def _provisos(rule: Conditional) -> str:
    parts = [f"for each {title(rule.per)}"] if rule.per else []
    parts += [f"if {listed(map(title, rule.when))}"] if rule.when else []
    parts += [f"if {listed(map(title, rule.any), 'or')}"] if rule.any else []
    parts += [f"unless {listed(map(title, rule.unless), 'or')}"] if rule.unless else []
    return "".join(f" {part}" for part in parts)


def _whom(step: Step, spaces: int) -> str:
    if step.to in ("attacker", "target"):
        return "the attacker"
    if step.to == "side":
        return "each ally"
    if step.to == "us":
        return f"each of its side within {spaces}"
    if step.to == "ally" or (step.to == "around" and step.friendly):
        return f"each ally within {spaces}"
    if step.to == "around":
        return f"{'each enemy' if step.enemy else 'everyone'} within {spaces}"
    return "it"


def _deed(book: Book, step: Step) -> str:
    if step.condition:
        return f"gains {conditions.label(book, conditions.parse(book, step.condition))}"
    if step.stance:
        return f"enters or leaves {title(step.stance)}"
    if step.gain:
        return f"gains {step.amount + step.plus} {title(step.gain)}"
    if step.heal is not None:
        return f"heals {step.heal + step.plus}"
    if step.damage is not None:
        return f"takes {step.damage + step.plus} {title(step.type)}"
    if step.move:
        moves = {"push": "is pushed", "pull": "is pulled", "slide": "may Slide"}
        return f"{moves[step.move]} {step.amount + step.plus}"
    return f"comes to {step.provokes} it" if step.provokes else ""


def of_step(book: Book, step: Step, spaces: int) -> str:
    deed = _deed(book, step)
    return f"{_whom(step, spaces)} {deed}{_provisos(step)}" if deed else step.says or ""


def _of_effect(effect: Effect) -> str:
    return f"{effect.amount:+} {title(effect.to)}{_provisos(effect)}"


def described(book: Book, trait: Trait) -> str:
    """As in 'when damaged, the attacker takes 2 Pure'."""
    parts = [of_step(book, step, trait.range) for step in trait.steps]
    if trait.summon:
        parts.append(f"it summons {title(trait.summon.name)} x{trait.summon.number}")
    if effects := listed(map(_of_effect, trait.effects)):
        parts.append(f"it has {effects}" if trait.on else effects)
    does = ", ".join(filter(None, [_CUES[trait.on] if trait.on else "", listed(filter(None, parts))]))
    return ". ".join(filter(None, [does, trait.text]))
