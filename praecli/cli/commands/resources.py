"""gain, spend, set, give, boost, convert and scene end."""

from praecli.actions import resources
from praecli.actions.resources import CounterOptions
from praecli.cli.jobs import Job, job
from praecli.cli.options import PARTY, TARGET, argument, choice, count, flag, number, split, text
from praecli.core.errors import Usage
from praecli.rules.tables.words import RESTS, RestKind
from praecli.views import gear as views
from praecli.views.report import nothing

_WHAT = argument("WHAT [N]")
_NEW = flag("--new", "Start a counter of your own.")
_MAX = number("--max", "The most that your counter holds.")
_REFILL = choice("--refill", RESTS, "The rest that refills your counter, or empties one with no maximum.")


def gain(
    words: list[str] = _WHAT,
    new: bool = _NEW,
    most: int | None = _MAX,
    refill: RestKind | None = _REFILL,
    target: list[str] | None = TARGET,
    party: bool = PARTY,
    shared: bool = flag("--split", "Share a sum of money out, to the Tok."),
) -> Job:
    """Gain mana, Recovery, Momentum, Power, Fatigue, XP, money and the like.

    prae gain fatigue 2
    prae gain 5g 3t
    prae gain xp 4 --party
    prae gain 90g --party --split
    """
    if shared:
        return job(views.split, resources.split, words, split(target))
    return job(
        nothing, resources.change, "gain", words, CounterOptions(new, most, refill), party, split(target)
    )


def spend(words: list[str] = _WHAT, target: list[str] | None = TARGET, party: bool = PARTY) -> Job:
    """Spend a resource, a counter or money, with change.

    prae spend mana
    prae spend 7t
    """
    return job(nothing, resources.change, "spend", words, CounterOptions(), party, split(target))


def set_to(
    words: list[str] = _WHAT,
    new: bool = _NEW,
    most: int | None = _MAX,
    refill: RestKind | None = _REFILL,
    target: list[str] | None = TARGET,
    party: bool = PARTY,
) -> Job:
    """Set HP, a resource, a counter or the purse outright.

    prae set hp 12
    prae set luck 3 --new --max 3 --refill long
    """
    return job(
        nothing, resources.change, "set", words, CounterOptions(new, most, refill), party, split(target)
    )


def give(
    words: list[str] = argument("CARRIED [N]"),
    target: str | None = text("--target -t", "NAME", "Who gets it."),
) -> Job:
    """Hand gear, money or mana to someone.

    prae give torch 2 -t bram
    prae give 3g -t bram
    """
    if target is None:
        raise Usage("Say who gets it, with -t NAME.")
    return job(nothing, resources.give, words, target)


def boost(skill: str = argument("SKILL")) -> Job:
    """Spend 1 mana to Boost a skill for the scene.

    prae boost lore
    """
    return job(nothing, resources.boost, skill)


def convert(mana: int = count("The mana", 1, 1)) -> Job:
    """Turn mana into Momentum.

    prae convert
    """
    return job(nothing, resources.convert, mana)


def end_scene(party: bool = PARTY) -> Job:
    """End the scene's boosts, and Short and Round conditions outside a fight.

    prae scene end --party
    """
    return job(nothing, resources.end_scene, party)
