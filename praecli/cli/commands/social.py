"""The social commands."""

from praecli.actions import social
from praecli.cli.jobs import Job, job
from praecli.cli.options import (
    ASSIST,
    BOOSTED,
    IMPAIRED,
    MEANWHILE,
    MOD,
    PARTY,
    TARGET,
    argument,
    circumstances,
    number,
    split,
)
from praecli.core.errors import Usage
from praecli.core.values import replace
from praecli.views import social as views
from praecli.views.report import nothing


def show(npc: list[str] | None = argument("NPC", None)) -> Job:
    """What others think of you.

    prae social
    prae social barkeep
    """
    return job(views.show, social.show, " ".join(npc) if npc else None)


def assign(
    npc: str = argument("NPC"),
    facet: str = argument("|".join(social.FACETS)),
    words: list[str] = argument("RANK [N]"),
    target: list[str] | None = TARGET,
    party: bool = PARTY,
) -> Job:
    """Record an attitude, trust, a mood, a debt or a reputation.

    Degrees run from 1 to 3, and from -1 to 1 for Apathy and Wary. `owes` is their debt, and `owed` is yours.

    prae social set barkeep attitude dislike 1
    prae social set barkeep owes small
    prae social set "the Holds" reputation "a runaway scholar"
    """
    return job(nothing, social.assign, npc, facet, words, party, split(target))


def invest(
    npc: str = argument("NPC"),
    scale: str = argument("attitude|trust"),
    tn: int | None = number("--tn", "One success for meeting this, in place of the book's chart."),
    times: int = number("--times", "The number of rolls, at 3 hours each.", 1, 1, 1000),
    successes: int | None = number("--successes", "Successes rolled at the table."),
    boosted: int = BOOSTED,
    impaired: int = IMPAIRED,
    mod: int = MOD,
    assist: bool = ASSIST,
    meanwhile: bool = MEANWHILE,
) -> Job:
    """Spend time winning someone over: 3, 6 or 9 successes a degree.

    A Controlled roll of Charm or Diplomacy gives 1 to 4 successes, at TN 5, 8, 11 and 14.

    prae social invest barkeep attitude --tn 7 --times 4
    """
    if successes is None:
        rolling = social.Rolling(tn, times, circumstances(boosted, impaired, mod, 0, assist))
        return replace(job(views.invest, social.invest, npc, scale, rolling, meanwhile), rolls=times)
    if tn is not None:
        raise Usage("Give --tn N to roll or --successes N from the table, but not both.")
    return job(views.invest, social.invest, npc, scale, successes, meanwhile)
