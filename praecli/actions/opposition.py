"""A task's inputs: those typed, and those that `--vs` reads from the other side."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.actions.session.current import Session
from praecli.core.errors import UnknownName, Usage
from praecli.core.names import candidates, fold, listed, title
from praecli.core.numbers import plain
from praecli.rules.character.model import Character
from praecli.rules.downtime import social
from praecli.rules.rolls import checks, tasks
from praecli.rules.rolls.tasks import Inputs, Task


def read_task(
    session: Session, character: Character | None, skill: str, words: Sequence[str], versus: str | None
) -> tuple[Task, Inputs]:
    if "=" in words[0] and skill == "sneak":
        words = ["stealth", *words]
    task, rest = tasks.find_at_start(session.book, skill, words)
    inputs = tasks.read_inputs(task, rest)
    if versus is None:
        for name in task.passives_lacking(inputs):
            session.notes.append(f"This leaves out their passive {title(name)}: add {name}=N, or --vs NAME.")
        return task, inputs
    name, found = _from_other_side(session, character, task, versus)
    if not found:
        raise Usage(
            f"Nothing about {name} bears on {title(skill)} {task.name}. Leave --vs out, and give the inputs."
        )
    used = {key: value for key, value in found.items() if key not in inputs}
    spelt = (f"{key}={value if isinstance(value, str) else plain(value)}" for key, value in used.items())
    if used:
        session.notes.append(f"From {name}: {listed(spelt)}.")
    return task, used | inputs


def _from_other_side(
    session: Session, character: Character | None, task: Task, versus: str
) -> tuple[str, Inputs]:
    known = character.social if character else {}
    ties = candidates(versus, ((npc, npc) for npc in known))
    try:
        other = session.target(versus)
    except UnknownName:
        if len(ties) != 1:
            raise
        other = None
    found: Inputs = {}
    for name, rule in task.inputs.items():
        if other and rule.get("passive") and name in session.book["skills"]:
            found[name] = Fraction(checks.build(other, name).passive.value)
        elif other and "rank" in rule:
            found[name] = Fraction(other.rank(rule["rank"]))
        elif other and name == "below":
            found[name] = Fraction(max(0, -other.state.hp))
    npc = fold(other.name) if other and fold(other.name) in known else ties[0] if len(ties) == 1 else None
    if npc:
        tie = known[npc]
        felt: Inputs = {
            "attitude": social.standing("attitude", tie["attitude"]).rank,
            "trust": Fraction(social.standing("trust", tie["trust"]).level),
        }
        # Rouse asks for the intensity sought, which is the player's to say.
        felt |= {} if task.skill == "rouse" else {"intensity": Fraction(tie["intensity"])}
        for name in felt.keys() & task.inputs.keys():
            found[name] = tasks.read_value(name, task.inputs[name], str(felt[name]))
    return other.name if other else title(npc or versus), dict(sorted(found.items()))
