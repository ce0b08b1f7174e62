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


_UNREWOUND = {
    "too little": "The journal does not go back that far. `prae log` shows what has been done.",
    "in a fight": "2 points take back only an event outside a fight. For 8, use --rewind fight.",
    "several": "That befell several characters, and 2 points are for one. For 8, use --rewind 1.",
    "twice": "The last thing that happened was a glimpse. Points are spent straight after an event.",
    "no fight": "No fight is running or has just ended, as far back as the journal goes.",
    "before the casting": "That goes back to before those Portent points were gained. Take back less.",
    "too long": "That took too long: 2 points take back 6 seconds, and 8 take back 2 minutes or a fight.",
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
        case rituals.WardWarns(name, label, intruders):
            return f"{title(label)} warns {name} of {listed(intruders) or 'a breach'}."
        case rituals.StoneRises(minutes, names):
            said = f"Stone fills the area for {counted(minutes, 'minute')}."
            return (
                f"{said} It pushes out {listed(names)}, each to a space that they choose." if names else said
            )
        case rituals.TouchedLately(name, label):
            return f"{name} set off {title(label)} less than a minute ago, and cannot again yet."
        case rituals.Prolonged(name, rounds):
            return (
                f"It holds {name} for {counted(rounds, 'more round')}. "
                f"1 mana passes the check instead: prae resist sigil -c {quote(name)}"
            )
        case rituals.NotResistible(ritual, True):
            return f"Mana does not resist {title(ritual)}. See through it: prae roll insight illusion rank=N"
        case rituals.NotResistible(ritual, _):
            return f"The book gives no way to resist {title(ritual)}. `prae ritual` lists the rituals."
        case rituals.NotDispelled(label, True):
            return f"{title(label)} is Accepted, and past dispelling. Its caster can drop it with --end."
        case rituals.NotDispelled(label, _):
            return f"Only a conjuration is dispelled, and {title(label)} is none. Stop it with --end."
        case rituals.TooWeakToDispel(name, label, needed, potency):
            return f"Dispelling {name}'s {title(label)} takes a potency of {needed}, and that has {potency}."
        case rituals.Dispelled(name, label):
            return f"{name}'s {title(label)} is dispelled."
        case rituals.NothingToCounter(name, ritual):
            return f"{name} has nothing running that this {title(ritual)} counters. Leave -t out."
        case rituals.TakenBack(command, summary):
            return " ".join([f"`prae {command}` never happened.", "; ".join(summary)]).strip()
        case rituals.RewindNeedsRank(name, rank):
            return f"That glimpse needs {title(rank)} Insight, which {name} lacks. Try `prae reroll`."
        case rituals.CannotRewind(fault):
            return _UNREWOUND[fault]
        case rituals.RitualSpent(label, left):
            return f"{title(label)} has {counted(left, 'use')} left." if left else f"{title(label)} is spent."
        case rituals.NotTriggered(label):
            return (
                f"--trigger does nothing with {title(label)} like that. It is for a Sigil, a Ward, and "
                "conjured fire or potent ice with -t; only a Sigil takes --at. To stop it, use --end."
            )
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
            return (
                "Spend the points with `prae reroll` or `prae ritual portent --rewind`, before a long rest."
            )
        case rituals.PrayNeedsAnother():
            return "Pray moves mana between you and someone else. Name them with -t NAME."
        case rituals.ManaStillToMove():
            return "Now move the mana with `prae give mana N -t NAME`; give=N or take=N does it all at once."
    return None
