"""Resources, gear, rests, travel, relationships and rituals."""

from shlex import quote

from praecli.core.names import counted, listed, quoted, title
from praecli.core.values import Message
from praecli.results import gear, resources, rests, rituals, social, travel
from praecli.rules.downtime.rests import Purchase
from praecli.views.wording import say

_OFFERS: dict[Purchase, str] = {
    "category": "a Health Category for 2 (--restore 1)",
    "fatigue": "a Fatigue for 1 (--fatigue 1)",
    "persistent": "3 Persistent damage for 1 (--persistent 3)",
    "condition": "a Day condition for 1 (--remove NAME)",
    "injury": "part of an injury, at a long rest (--injury N)",
}


def word(message: Message) -> str | None:
    return _belongings(message) or _passing_time(message) or _rituals(message)


def _belongings(message: Message) -> str | None:
    match message:
        case resources.NoSuchResource(reason):
            return f"{say(reason)} Money is written 5g or 3t; --new makes a counter of your own."
        case resources.AlreadyCounted(name, typed):
            return f"{name} already counts '{typed}'. Leave --new out, or choose another name."
        case resources.NotACounter():
            return "--max and --refill are for counters of your own. For mana and the like, use [overrides]."
        case resources.HpIsNotCounted(gaining=True):
            return "HP comes back through `prae heal`, which keeps to the Health Category, or `prae set hp`."
        case resources.HpIsNotCounted():
            return "HP is lost through `prae damage`, which counts Armor, or `prae set hp`."
        case resources.NeedsAValue(what):
            return f"Give the new value, as in: prae set {what} 2"
        case resources.ReadyToLevel(name):
            return f"{name} has the XP for a level (a house ruling): prae level-up"
        case resources.GivingToSelf(name):
            return f"{name} cannot give to themselves. Name someone else with -t."
        case gear.NoSuchItem(typed, near):
            guess = f" Did you mean {near}?" if near else ""
            return (
                f"There is no item {quoted(typed)}.{guess} `prae gear shop` has the list; "
                "for an item of your own, add --load 1/2."
            )
        case gear.HoldsNoMana(item):
            return f"{title(item)} holds no mana. A Tear does: prae gear add tear"
        case gear.TearFull(item, held, most):
            return f"{title(item)} holds {held} of {most} mana, with room for {most - held}. Put in less."
        case gear.NoResalePrice(item):
            return f"{title(item)} has no price to halve. Say what it fetches, as in --for 5g."
        case gear.NoPrice(item):
            return (
                f"{item} has no price. "
                f"Give one with --cost 5g, or take it free with `prae gear add {quote(item)}`."
            )
        case gear.NotAdventuringGear(item):
            return (
                f"A flexible slot holds adventuring gear, and {title(item)} is not that. "
                f"Use: prae gear buy {quote(item)}"
            )
    return None


def _passing_time(message: Message) -> str | None:
    match message:
        case rests.RestingInFight(name):
            return f"{name} is in a fight. End it first with `prae combat end`."
        case rests.CouldStillBuy(name, recovery, purchases):
            offers = listed((_OFFERS[purchase] for purchase in purchases), "or")
            return f"{name}'s {recovery} Recovery could still buy {offers}."
        case travel.NotSetOut():
            return "Nobody takes the Fatigue until you set out."
        case social.Resents(cause, recorded):
            dropped = f"{cause}: their attitude drops a degree, unless you use the ability first, for 1 mana."
            return dropped if recorded else f"{dropped} Record it with `prae social set`."
        case social.NpcNeedsName():
            return "Name the NPC in up to 100 characters, as in: prae social barkeep"
        case social.SomeoneNew(npc, near):
            return f"{title(npc)} is someone new. If you meant {title(near)}, `prae undo` takes it back."
    return None


def _rituals(message: Message) -> str | None:
    match message:
        case rituals.RitualSpent(label, left):
            return f"{title(label)} has {counted(left, 'use')} left." if left else f"{title(label)} is spent."
        case rituals.NotASigil(label):
            return f"--trigger sets off a Sigil, and {title(label)} is not one. To stop it, use --end."
        case rituals.NoHarmony():
            return "None of them has Harmony running. Cast it first: prae ritual harmony --cast"
        case rituals.TooManyInHarmony(caster, most, named):
            return (
                f"This Harmony joins {most} besides {caster}, not {named}. "
                "Name fewer, or cast it with encompass."
            )
        case rituals.CannotAssist(name):
            return f"{name} needs Basic rank in that skill to assist. Leave them out."
        case rituals.NoPortentInFight():
            return "Portent rerolls only outside a fight. The GM can allow it with --anyway."
        case rituals.NothingToReroll(name):
            return f"{name} has made no roll since gaining Portent, or someone has since. Roll first."
        case rituals.PledgedTwice(name):
            return f"{name} is counted already. The caster pays whatever --from leaves."
        case rituals.ShortOfMana(name, cost, owed, held):
            return (
                f"The ritual costs {cost} mana, {owed} of it from {name}, who has {held}. "
                "Share the cost out with --from NAME=MANA, or rest first."
            )
        case rituals.RitualNotKnown(name, ritual, known):
            return (
                f"{name} does not know {title(ritual)}, only {listed(known)}. Leave --cast out to price it."
            )
        case rituals.RequirementUnmet(name, option, requirement):
            return (
                f"{title(option)} needs {requirement}, which {name} lacks. "
                "A contributor can supply it: --from NAME=0."
            )
        case rituals.KeptOnSheet(label):
            return f"'{label}' stays on the sheet until `prae ritual {quote(label)} --end`."
        case rituals.RestoresOneTarget():
            return "Restoration has one target. Name one with -t."
        case rituals.NothingRestored(name):
            return f"{name} had nothing to restore. `prae undo` returns the mana."
        case rituals.PortentGained():
            return "Spend the points with `prae reroll`, or `prae spend portent N`. A long rest ends them."
        case rituals.PrayNeedsAnother():
            return "Pray moves mana between you and someone else. Name them with -t NAME."
        case rituals.ManaStillToMove():
            return "Now move the mana with `prae give mana N -t NAME`; give=N or take=N does it all at once."
    return None
