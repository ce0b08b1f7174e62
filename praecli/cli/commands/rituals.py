"""ritual and resist."""

from praecli.actions.rituals import casting, countering, quotes
from praecli.cli.jobs import Job, Sequel, job
from praecli.cli.options import MEANWHILE, TARGET, argument, at_most_one, flag, number, split, text
from praecli.core.errors import Usage
from praecli.core.names import match
from praecli.core.values import replace
from praecli.views import rituals as views
from praecli.views.report import nothing


def ritual(
    words: list[str] | None = argument("RITUAL [OPTION...]", None),
    days: int | None = number("--sustain-days", "The renewals that cover this many days.", low=1),
    party: bool = flag("--party", "Say whether the party can pay; with --active, list everyone's."),
    cast: bool = flag("--cast", "Cast it, and pay."),
    pledges: list[str] | None = text("--from", "NAME", "A contributor or a Tear, as NAME=MANA."),
    target: list[str] | None = TARGET,
    interrupted: bool = flag("--interrupted", "The casting failed: only the up-front half is paid."),
    active: bool = flag("--active", "List the rituals that are running."),
    sustain: bool = flag("--sustain", "Renew a running ritual."),
    keep: bool = flag("--keep", "Renew it whenever it falls due on the clock, while the mana lasts."),
    lapse: bool = flag("--lapse", "Stop keeping it, and let it run out."),
    pause: bool = flag("--pause", "Hold a casting for this round of a fight."),
    meanwhile: bool = MEANWHILE,
    end: bool = flag("--end", "End a running ritual."),
    trigger: bool = flag("--trigger", "Those named with -t set off a Sigil or a Ward, or enter an element."),
    at: str | None = text("--at", "SPACE", "With --trigger, where on the map a Sigil is."),
    potency: int | None = number("--dispel", "End a running conjuration, if this potency is enough.", low=1),
    rewind: str | None = text(
        "--rewind", "event|fight", "Spend Portent to take that back, or the last N changes."
    ),
) -> Job:
    """List, price, cast and sustain rituals.

    prae ritual sigil
    prae ritual sigil explosive=2 wide --sustain-days 27
    prae ritual sigil explosive=3 --cast --from bram=2
    prae ritual --active
    """
    verb = at_most_one(
        cast=cast or interrupted,
        keep=keep and not cast,
        lapse=lapse,
        pause=pause,
        active=active,
        sustain=sustain,
        end=end,
        trigger=trigger,
        sustain_days=days,
        dispel=potency,
        rewind=rewind,
    )
    if at and verb != "trigger":
        raise Usage("--at says where a Sigil goes off. Add --trigger, or leave it out.")
    if rewind:
        from praecli.actions.rituals import rewinding

        match(" ".join(words or ["portent"]), ["portent"], "ritual that rewinds called")
        return replace(job(nothing, rewinding.rewind, rewind), scriptable=False)
    if verb == "active":
        return job(views.active, casting.active, party, split(target))
    if verb == "pause":
        from praecli.actions.timekeeping import rounds

        return job(nothing, rounds.pause)
    if not words:
        if verb:
            raise Usage("Name the ritual. `prae ritual` lists them.")
        return job(views.listing, quotes.listing)
    if verb == "cast":
        return job(
            views.cast,
            casting.cast,
            words,
            casting.CastOptions(split(pledges), split(target), interrupted, keep, meanwhile),
        )
    if verb in ("keep", "lapse"):
        return job(nothing, casting.keep, " ".join(words), keep)
    if verb == "sustain":
        return job(nothing, casting.sustain, " ".join(words), split(pledges))
    if verb == "trigger":
        from praecli.actions.rituals import triggering

        return job(views.set_off, triggering.trigger, " ".join(words), split(target), at)
    if potency:
        return job(nothing, countering.dispel, " ".join(words), potency, split(target))
    if verb == "end":
        return job(nothing, casting.end, " ".join(words))
    sequel = None if days or party else Sequel("To cast it", "--cast")
    return replace(job(views.quote, quotes.quote, words, days, party), sequel=sequel)


def resist(words: list[str] = argument("RITUAL")) -> Job:
    """Pay the mana that resists a ritual.

    prae resist locate
    """
    return job(views.resisted, countering.resist, " ".join(words))
