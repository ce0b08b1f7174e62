"""What the clock has to say."""

from shlex import quote

from praecli.core.names import counted, listed, quoted, title
from praecli.core.values import Message
from praecli.results import clock
from praecli.rules.downtime.clock import spelt
from praecli.views.layout.text import how_long
from praecli.views.wording import say

_BEFELL = {
    "ritual": "{name}'s {title} ends.",
    "portent": "{name}'s Portent lapses.",
    "condition": "{name}'s {title} ends.",
    "lull": "{name}'s {title} wears off.",
    "remnant": "{name}'s {what} ends.",
    "light": "{name}'s {what} burns out.",
    "reminder": "{what}",
    "casting": "{name} completes {title}.",
}
_FAULTS = {
    "negative": "is negative, and the clock only goes forward. `prae undo` takes time back.",
    "unreadable": "is not a length of time. Write one as 3h, 2 days or 1h30m.",
    "too long": "is more than 100 years. Give less.",
    "no time of day": "is not a time of day. Write one as 6:00, 18:30 or 'day 3 14:00'.",
    "past": "has gone by already. `prae time` says when it is.",
}


def _at(moment: int) -> str:
    return spelt(moment).capitalize()


def _lapsing(lapse: clock.WillLapse) -> str:
    said = f"{lapse.name}'s {title(lapse.label)} does not outlast the {lapse.during}."
    if lapse.cost is None:
        return said
    keep = f"`prae ritual {quote(lapse.label)} --keep -c {quote(lapse.name)}`"
    return (
        f"{said} Keeping it takes {lapse.cost} mana: "
        f"{f'`prae undo`, and then {keep}' if lapse.is_over else keep}."
    )


def word(message: Message) -> str | None:
    return _passing(message) or _casting(message)


def _passing(message: Message) -> str | None:
    match message:
        case clock.Befell(moment, kind, name, what):
            return f"{_at(moment)} · {_BEFELL[kind].format(name=name, what=what, title=title(what))}"
        case clock.Dropped(moment, "reminder", _, what):
            return f"The reminder for {spelt(moment)} is dropped: {what}"
        case clock.Dropped(moment, _, name, what):
            return f"{name}'s {title(what)} is no longer timed. It was due at {spelt(moment)}."
        case clock.ThirdLongRest(name, since):
            return f"{name} has had two long rests since {spelt(since)}, the most in 24 hours. Wait first."
        case clock.Renewed(moment, name, label, times, mana):
            again = f", the last of {times:,} renewals" if times > 1 else ""
            return f"{_at(moment)} · {name} renews {title(label)}{again}, for {mana} mana."
        case clock.CannotKeep(moment, name, label, cost):
            return f"{_at(moment)} · {name} cannot pay {cost} mana to keep {title(label)}."
        case clock.WillLapse():
            return _lapsing(message)
        case clock.StillRunning(name, labels):
            return (
                f"{name} has {listed(map(title, labels))} running. See if it lasts: `prae ritual --active`."
            )
        case clock.ItIsNow(moment, passed):
            return f"It takes {how_long(passed)}, and it is now {spelt(moment)}."
        case clock.EndsAt(what, moment):
            return f"{title(what)} lasts until {spelt(moment)}."
        case clock.Kept(name, label, due, None):
            return f"{name} will let {title(label)} end at {spelt(due)}."
        case clock.Kept(name, label, due, cost):
            return f"{name} will renew {title(label)} while the mana lasts: next at {spelt(due)}, for {cost}."
        case clock.AwakeForMana():
            return "No mana returns, for that takes sleep from 03:00 to 04:00."
        case clock.NoClock(what):
            return f"{what} needs the clock. Begin it with `prae time start`."
        case clock.ClockIsRunning(moment):
            return f"The clock is running, at {spelt(moment)}. Move it on with `prae time until HH:MM`."
        case clock.NeedsWhenAndWhat():
            return 'Say when and what, as in: prae time remind 2h "The guard changes"'
        case clock.BadSpan(typed, fault):
            return f"{quoted(typed)} {_FAULTS[fault]}"
    return None


def _casting(message: Message) -> str | None:
    match message:
        case clock.CastingBegun(label, rounds):
            return (
                f"{title(label)} takes {counted(rounds, 'round')}, and the rest of its mana then. "
                "A turn spent on "
                "nothing else goes on with it, `prae ritual --pause` holds it, "
                "and anything else interrupts it."
            )
        case clock.CastingBroken(name, label, rounds, most):
            return (
                f"{name}'s {title(label)} is interrupted, for {rounds} of the {most} rounds that it can bear."
            )
        case clock.CastingFailed(name, label, reason):
            why = say(reason) if reason else "It was interrupted for too long."
            return f"{name}'s {title(label)} fails, and the mana paid up front is lost. {why}"
        case clock.AlreadyCasting(name, label):
            return f"{name} is still casting {title(label)}. Wait for it, or give it up with --interrupted."
        case clock.NotCasting(name):
            return f"{name} is not casting in a fight, so there is nothing to pause. Begin with --cast."
    return None
