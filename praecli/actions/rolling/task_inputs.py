"""A task's inputs: those typed, and those read from the other side."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.actions.people import npcs
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import title
from praecli.rules.character.model import Character
from praecli.rules.character.records import Relationship
from praecli.rules.downtime import social
from praecli.rules.rolls import opposition, task_words, tasks
from praecli.rules.rolls.tasks import Inputs, Task


def read_task(
    session: Session, character: Character | None, skill: str, words: Sequence[str], versus: str | None
) -> tuple[Task, Inputs]:
    task, inputs = _as_given(session, character, skill, words, versus)
    return task, opposition.as_seen_by(character, task, inputs) if character else inputs


def _passive_left_out(skill: str) -> str:
    return f"This leaves out their passive {title(skill)}: add {skill}=N, or --vs NAME."


def _as_given(
    session: Session, character: Character | None, skill: str, words: Sequence[str], versus: str | None
) -> tuple[Task, Inputs]:
    if "=" in words[0] and skill == "sneak":
        words = ["stealth", *words]
    task, rest = task_words.find_at_start(session.book, skill, words)
    if character:
        task = tasks.done_by(character, task)
    inputs = task_words.read_inputs(task, rest)
    if versus is None:
        session.notes += map(_passive_left_out, task.passives_lacking(inputs))
        return task, inputs
    name, found = _from_other_side(session, character, task, versus)
    if not found:
        raise Usage(
            f"Nothing about {name} bears on {title(skill)} {task.name}. Leave --vs out, and give the inputs."
        )
    used = {key: found[key] for key in sorted(found) if key not in inputs}
    if used:
        session.notes.append(opposition.spell(name, used))
    return task, {**used, **inputs}


def _from_other_side(
    session: Session, character: Character | None, task: Task, versus: str
) -> tuple[str, Inputs]:
    """They may have a sheet, a relationship with the character, or both."""
    relationships = character.records.social if character else {}
    if character and "intensity" in task.inputs:
        relationships = npcs.relationships(session, character)
    npc, other = npcs.opposed(session, relationships, versus)
    felt = _from_relationship(task, relationships[npc]) if npc else {}
    if other is None:
        return title(npc or versus), felt
    if other.is_friend and felt:
        return other.name, felt
    other = session.with_sheet(other)
    return other.name, {**opposition.from_sheet(task, other), **felt}


def _from_relationship(task: Task, relationship: Relationship) -> dict[str, Fraction | str]:
    felt = {
        "attitude": social.standing("attitude", relationship.attitude).rank,
        "trust": str(social.standing("trust", relationship.trust).level),
    }
    # Rouse asks for the intensity sought, which is the player's to say.
    if task.skill != "rouse":
        felt["intensity"] = str(relationship.intensity)
    rules = task.inputs
    return {
        name: task_words.read_value(name, rules[name], value) for name, value in felt.items() if name in rules
    }
