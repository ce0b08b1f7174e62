"""ability and react."""

from praecli.actions import abilities
from praecli.actions.abilities import AbilityRequest
from praecli.cli.jobs import Job, job
from praecli.cli.options import TARGET, argument, number, split, text
from praecli.core.dice import read_faces
from praecli.views import abilities as views

_COST = number("--cost", "The Momentum to spend, which picks the tier.")


def ability(
    words: list[str] = argument("ABILITY"),
    cost: int | None = _COST,
    option: str | None = text("--option", "TEXT", "Which of its uses, where it has several."),
    target: list[str] | None = TARGET,
    ally: list[str] | None = text("--ally", "NAME", "The ally whom it helps, if it also has a target."),
    skill: str | None = text("--skill", "SKILL", "The skill that it Boosts or Impairs."),
    at: str | None = text("--at", "SPACE", "The space that it is laid on, on a map."),
    marks: int = number("--marks", "The Marks of an attack rolled without prae.", 0, high=100),
) -> Job:
    """Use a Talent, a Trick or an Arcana.

    It costs Momentum in a fight and mana outside one. With an attack, use that attack's --with instead.
    An Illusion's points follow its name, as in `illusion visual=1 touch=2 tn=1`.

    prae ability power stance -c bram
    prae ability cheer -t bram -c wren
    """
    request = AbilityRequest(" ".join(words), cost, option, split(target), split(ally), skill, marks, at=at)
    return job(views.ability, abilities.ability, request)


def react(
    words: list[str] = argument("REACTION"),
    cost: int | None = _COST,
    target: list[str] | None = text(
        "--target -t", "NAME", "Whom it helps: a friend, or one of several who were hurt."
    ),
    cleanse: str | None = text("--cleanse", "HELD", "The condition that Shrug Off also ends."),
    reroll: str | None = text("--reroll", "FACES", "The dice that Tweak takes, if not those that missed."),
) -> Job:
    """Amend the last attack or damage: Dodge, Shelter, Shrug Off, Tweak, Calm or Wink.

    prae react dodge -c wren
    """
    faces = read_faces(reroll) if reroll is not None else []
    if cost is None and faces:
        cost = len(faces)
    request = AbilityRequest(" ".join(words), cost, targets=split(target), faces=faces)
    return job(views.ability, abilities.react, request, cleanse)
