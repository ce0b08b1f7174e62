"""roll, passive, odds, contest and dice."""

from praecli.actions import rolls
from praecli.actions.extras import Extras
from praecli.actions.rolls import Attempt
from praecli.cli.jobs import Job, job
from praecli.cli.options import (
    ASSIST,
    BOOSTED,
    CR,
    IMPAIRED,
    MOD,
    PARTY,
    VS,
    WHILE,
    argument,
    at_most_one,
    flag,
    number,
    split,
    text,
)
from praecli.core.dice import read_faces
from praecli.core.errors import Usage
from praecli.views import rolls as views

WORDS = argument("SKILL [TASK [INPUT...]]", None)
CONTROLLED = flag("--controlled", "The result is at least the passive value.")
DANGEROUS = flag("--dangerous", "A failure is a Blunder.")
_TN = number("--tn", "The target number.")
_RANK = number("--rank", "A bare pool of 1 to 10 dice, with no sheet.", low=1, high=10)
_MOST_ROLLS = 10_000


def roll(
    words: list[str] | None = WORDS,
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    tn: int | None = _TN,
    mod: int = MOD,
    cr: int = CR,
    assist: bool = ASSIST,
    controlled: bool = CONTROLLED,
    dangerous: bool = DANGEROUS,
    holding: list[str] | None = WHILE,
    vs: str | None = VS,
    times: int | None = number("--times", "Roll this many times.", low=1, high=_MOST_ROLLS),
    party: bool = PARTY,
    rank: int | None = _RANK,
) -> Job:
    """Roll a skill, or a task against its TN.

    prae roll lore --boosted
    prae roll lore --tn 9 --dice 7,7,3
    prae roll athletics jump spaces=3
    """
    at_most_one(party=party, rank=rank)
    extras, context = (
        Extras(boosted, impaired, mod, cr, assist, split(holding)),
        at_most_one(controlled=controlled, dangerous=dangerous),
    )
    return job(views.roll, rolls.roll, Attempt(words or (), extras, tn, context, vs, rank), times, party)


def passive(
    words: list[str] | None = WORDS,
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    assist: bool = ASSIST,
    holding: list[str] | None = WHILE,
    party: bool = PARTY,
) -> Job:
    """The value that you may take instead of rolling.

    prae passive
    prae passive awareness --party
    """
    return job(
        views.passive,
        rolls.passive,
        Attempt(words or (), Extras(boosted, impaired, mod, 0, assist, split(holding))),
        party,
    )


def odds(
    words: list[str] | None = WORDS,
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    tn: int | None = _TN,
    mod: int = MOD,
    cr: int = CR,
    assist: bool = ASSIST,
    controlled: bool = CONTROLLED,
    dangerous: bool = DANGEROUS,
    holding: list[str] | None = WHILE,
    vs: str | None = VS,
    rank: int | None = _RANK,
) -> Job:
    """The exact chance of each result.

    prae odds lore --tn 12
    prae odds --rank 4 --cr 1
    """
    extras, context = (
        Extras(boosted, impaired, mod, cr, assist, split(holding)),
        at_most_one(controlled=controlled, dangerous=dangerous),
    )
    return job(views.odds, rolls.odds, Attempt(words or (), extras, tn, context, vs, rank))


def contest(
    skill: str = argument("SKILL"),
    vs: str | None = text("--vs", "NAME", "The other side, who defends unless it is a race."),
    vs_skill: str | None = text("--vs-skill", "SKILL", "Their skill, if it is another."),
    vs_dice: str | None = text("--vs-dice", "FACES", "Their real dice."),
    race: bool = flag("--race", "Both act: a tie goes to the higher rank, or stands."),
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    cr: int = CR,
    assist: bool = ASSIST,
) -> Job:
    """Roll against someone else's roll. Marks only break ties.

    prae contest athletics --vs bram --race
    prae contest sneak --vs bram --vs-skill awareness
    """
    if vs is None:
        raise Usage("A contest needs another side. Add --vs NAME.")
    ours, faces = (
        Attempt([skill], Extras(boosted, impaired, mod, cr, assist)),
        None if vs_dice is None else read_faces(vs_dice),
    )
    return job(views.contest, rolls.contest, ours, vs, Attempt([vs_skill or skill]), faces, race)


def dice(expression: list[str] = argument("EXPRESSION")) -> Job:
    """Roll plain dice.

    prae dice 90+6d10
    prae dice 4d6kh3
    """
    return job(views.plain_dice, rolls.plain_dice, " ".join(expression))
