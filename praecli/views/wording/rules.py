"""Why the rules say no."""

from shlex import quote

from praecli.core.names import listed, title
from praecli.core.numbers import plain
from praecli.core.values import Message
from praecli.rules import refusals
from praecli.rules.gear.money import spell_price
from praecli.rules.tables.words import Resource

_WAYS_TO_GAIN: dict[Resource, str] = {
    "mana": "A long rest refills it, and a friend can `prae give` some.",
    "recovery": "A long rest refills it, and at a rest --exchange buys it with mana.",
    "power": "Soft strings and Marks on a Blast store it.",
    "portent": "The Portent ritual gives points.",
    "qi": "Marks on unarmed Strikes build it.",
    "alacrity": "Bide Time builds it.",
    "flourish": "Flourish at 5 Momentum gives 4.",
}


def word(message: Message) -> str | None:
    return _character(message) or _rolls(message) or _gear(message) or _downtime(message)


def _character(message: Message) -> str | None:
    match message:
        case refusals.Dead(name):
            return f"{name} is dead. If that is a mistake, use `prae undo` or `prae set hp`."
        case refusals.NotStabilized(name, key):
            return f"{name} is dying, and must be stabilized first: prae stabilize -t {quote(key)}"
        case refusals.CannotAfford(name, purpose, resource, cost, held):
            shown = resource if resource == "mana" else title(resource)
            way_out = _WAYS_TO_GAIN.get(resource, "Spend no more than that.")
            return f"{purpose} takes {cost} {shown}, and {name} has {held}. {way_out}"
        case refusals.NoRoomFor(name, resource, held, most):
            return f"{name} holds {held} of {most} {resource}, with room for {most - held}. Give less."
        case refusals.Barred(name, condition, what, need):
            return (
                f"{name} is {title(condition)}, and {what} needs {title(need)}. "
                f"Wait for it to end, or remove it: prae condition remove {quote(condition)}"
            )
        case refusals.CannotGive(name, what, cause):
            lost = "threatens nobody and cannot Punish" if what == "threat" else "Protects nobody"
            return f"With {cause}, {name} {lost}. End that first."
        case refusals.BarredByGear(item, skill, ability):
            return (
                f"{title(item)} bars the Tricks and Arcana of {title(skill)}, such as {ability}. "
                "Unequip it first."
            )
        case refusals.NotCleansable(condition):
            return (
                f"Cleanse ends Short, Round and Combat conditions, and this {title(condition)} lasts longer. "
                "It takes a rest."
            )
        case refusals.AlwaysOn(ability):
            return (
                f"{title(ability)} is always on, and prae counts it already: `prae rule {ability}` says how."
            )
        case refusals.NoSuchCost(ability, costs, asked):
            spelt = dict.fromkeys(str(least) if top is None else f"{least} to {top}" for least, top in costs)
            return f"{title(ability)} costs {listed(spelt, 'or')}, not {asked}."
        case refusals.OnlyLowestTier(ability, lowest, asked):
            return (
                f"Outside a fight 1 mana buys {ability} at its lowest tier, {lowest} (a house ruling). "
                f"For {asked} it needs Momentum: `prae combat start`, or `prae convert`."
            )
        case refusals.TooLittleMomentum(name, ability, cost, held, conversion):
            way_out = (
                "Each turn gives 1."
                if conversion is None
                else f"`prae convert` would give {conversion} for 1 mana."
            )
            return f"{ability} takes {cost} Momentum, and {name} has {held}. {way_out}"
        case refusals.ChooseAWay():
            return "Set way; `prae rule ways` lists them."
    return None


def _rolls(message: Message) -> str | None:
    match message:
        case refusals.Untrained(name, skill):
            return (
                f"A {title(skill)} needs at least Basic rank, and {name} is Untrained. "
                "Strike instead, or learn it at the next level."
            )
        case refusals.SkillHasNoTasks(skill):
            return (
                f"The book gives {title(skill)} no TNs. "
                "Ask the GM, and roll with --tn; `prae tn` has the ladder."
            )
        case refusals.TaskHasNoTn(task):
            return (
                f"The book gives no TN for {task}. Ask the GM, and roll with --tn; `prae tn` has the ladder."
            )
        case refusals.NumberForTask(typed):
            return f"'{typed}' is not a task. A TN is --tn 9, a modifier --mod 2, and real dice --dice 7,7,3."
        case refusals.OutOfRange(weapon, most, spaces):
            return f"{title(weapon)} reaches {most} spaces at most, not {spaces}. Get closer."
        case refusals.MustArc(weapon, beyond):
            return (
                f"Beyond {beyond} spaces {title(weapon)} must arc, "
                "which hits only a still target while you are Hidden. Get closer, or add --hidden."
            )
        case refusals.ChanceOutOfReach(best, asked):
            return (
                f"Even with no more Hard strings the chance is {float(best):.0%}, "
                f"short of {float(asked):.0%}. Drop a string, spend Power, or accept a lower chance."
            )
        case refusals.NotProficient(name, element, known):
            way_out = f"Choose {listed(known, 'or')}" if known else "Leave --element out"
            return f"{name} is not proficient in {title(element)}. {way_out}."
    return None


def _gear(message: Message) -> str | None:
    match message:
        case refusals.TooManyOfOneItem(most):
            return f"A sheet counts at most {most:,} of one item. Take fewer."
        case refusals.Overloaded(name, before, after, most):
            return (
                f"That would take {name} from {before} to {after} slots, "
                f"and {most} is the most that anyone carries. Drop something first: `prae load` lists it all."
            )
        case refusals.NotThatMany(name, item, held, asked):
            return f"{name} has {held} of {item}, not {asked}. Name fewer."
        case refusals.TooPoor(name, purpose, toks, purse, short):
            return f"{purpose} takes {spell_price(toks)}, and {name} has {purse}: {spell_price(short)} short."
        case refusals.NoneToEquip(name, item):
            return f"{name} has no {item} that is not already equipped. Add one: prae gear add {quote(item)}"
        case refusals.AlreadyArmored(name, worn):
            return f"{name} wears {worn}, and one suit is the limit. Unequip it first."
        case refusals.HandsFull(name, item, hands, free, in_hand):
            return (
                f"{item} takes {hands} of {name}'s 2 hands, with {free} free. "
                f"Unequip {listed(in_hand, 'or')} first."
            )
    return None


def _downtime(message: Message) -> str | None:
    match message:
        case refusals.NeedsLongerRest(part, kind):
            return f"--{part.replace('_', '-')} needs a {kind} rest. Use `prae rest {kind}`."
        case refusals.TooShortForShortRest():
            return "A short rest takes at least 30 minutes. Take a breather instead."
        case refusals.TooLittleSleep(name, needed, hours):
            return (
                f"{name} needs {needed} hours for this long rest, not {plain(hours)}. "
                "Sleep longer, or take a short rest."
            )
        case refusals.RestedTwice(name):
            return f"{name} has had both of today's long rests. `prae rest long` starts a new day."
        case refusals.DoneToday(name, "cooked"):
            return (
                f"{name} has already cooked or bought today's Hearty Meal. `prae rest long` starts a new day."
            )
        case refusals.DoneToday(name, deed):
            return f"{name} has already {deed} today. `prae rest long` starts a new day."
        case refusals.NothingToCook(name):
            return f"{name} needs a Mess Kit and loose Rations to cook. For a bought meal use --meal."
        case refusals.NotThatMuchToMend(name, what, held, asked):
            return f"{name} has {held} {what}, not {asked}. Ask for no more than that."
        case refusals.UnfinishedRitual(ritual):
            return (
                f"{title(ritual)} is unfinished in the book, with no cost or time. "
                "A GM can price it in homebrew."
            )
        case refusals.NotSustainable(ritual):
            return f"{title(ritual)} cannot be sustained. Cast it again instead."
        case refusals.PledgedTooMuch(pledged, cost):
            return f"--from gives {pledged} mana, and the ritual costs only {cost}. Give less."
    return None
