"""roll, passive, odds, contest and dice."""

from praecli.actions import rolls
from praecli.actions.checks import CheckRequest
from praecli.cli.jobs import Job, job
from praecli.cli.options import (
    ASSIST,
    BOOSTED,
    CHECK,
    CONTROLLED,
    CR,
    DANGEROUS,
    IMPAIRED,
    MOD,
    PARTY,
    VS,
    WHILE,
    argument,
    at_most_one,
    circumstances,
    context,
    flag,
    number,
    split,
    text,
)
from praecli.core.dice import read_faces
from praecli.core.errors import Usage
from praecli.core.values import replace
from praecli.views import rolls as views

_TN = number("--tn", "The target number.")
_RANK = number("--rank", "A bare pool of 1 to 10 dice, with no sheet.", low=1, high=10)
_MOST_ROLLS = 10_000


def roll(
    words: list[str] | None = CHECK,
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
    reaction: bool = flag("--reaction", "A Skilled Reaction: it spends the Reaction, and Impairs."),
    harmony: list[str] | None = text("--harmony", "NAME", "Those who share the roll through that ritual."),
    led: bool = flag("--led", "In Harmony, you act and they assist: no impairment is shared."),
) -> Job:
    """Roll a skill, or a task against its TN.

    prae roll lore --boosted
    prae roll lore --tn 9 --dice 7,7,3
    prae roll athletics jump spaces=3
    """
    at_most_one(party=party, rank=rank, reaction=reaction, harmony=harmony)
    at_most_one(times=times, reaction=reaction, harmony=harmony)
    if led and not harmony:
        raise Usage("--led is for a roll in Harmony. Name the others with --harmony.")
    added = circumstances(boosted, impaired, mod, cr, assist, holding)
    request = CheckRequest(words or (), added, tn, context(controlled, dangerous), vs, rank)
    if harmony:
        from praecli.actions.rituals.harmony import roll as roll_together

        return job(views.shared, roll_together, request, split(harmony), led)
    return replace(job(views.roll, rolls.roll, request, times, party, reaction), rolls=times or 0)


def reroll() -> Job:
    """Spend 1 Portent to make your last roll again, outside a fight.

    prae reroll
    """
    from praecli.actions.rituals import portent

    return job(views.one, portent.reroll)


def passive(
    words: list[str] | None = CHECK,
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
    added = circumstances(boosted, impaired, mod, 0, assist, holding)
    return job(views.passive, rolls.passive, CheckRequest(words or (), added), party)


def odds(
    words: list[str] | None = CHECK,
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
    added = circumstances(boosted, impaired, mod, cr, assist, holding)
    request = CheckRequest(words or (), added, tn, context(controlled, dangerous), vs, rank)
    return job(views.odds, rolls.odds, request)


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
    ours = CheckRequest([skill], circumstances(boosted, impaired, mod, cr, assist))
    faces = None if vs_dice is None else read_faces(vs_dice)
    return job(views.contest, rolls.contest, ours, vs, CheckRequest([vs_skill or skill]), faces, race)


def dice(expression: list[str] = argument("EXPRESSION")) -> Job:
    """Roll plain dice, with + - * / and brackets, and then any label.

    After the dice: kh3 or kl1 keeps, dl1 or dh1 drops, ! explodes, r1 rerolls (ro1 only once), and >=8 counts
    successes. Division rounds down.

    prae dice 90+6d10
    prae dice 4d6kh3
    prae dice "(2d4+1)*3 coins"
    """
    return job(views.plain_dice, rolls.plain_dice, " ".join(expression))
