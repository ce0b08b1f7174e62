"""What to type when the rules, or those of a small system, say no."""

from shlex import quote

from praecli.core.names import listed
from praecli.core.values import Message
from praecli.rules import refusals
from praecli.rules.tables.words import Resource
from praecli.systems import games

_WAYS_TO_GAIN: dict[Resource, str] = {
    "mana": "A long rest refills it, and a friend can `prae give` some.",
    "recovery": "A long rest refills it, and at a rest --exchange buys it with mana.",
    "power": "Soft strings and Marks on a Blast store it.",
    "portent": "The Portent ritual gives points.",
    "qi": "Marks on unarmed Strikes build it.",
    "alacrity": "Bide Time builds it.",
    "flourish": "Flourish at 5 Momentum gives 4.",
}


def way_out(message: Message) -> str | None:
    return _of_prae(message) or _of_a_small_system(message)


def _of_prae(message: Message) -> str | None:
    match message:
        case refusals.Dead():
            return "If that is a mistake, use `prae undo` or `prae set hp`."
        case refusals.Barred():
            return f"Wait for it to end, or remove it: prae condition remove {quote(message.condition)}"
        case refusals.OnlyLowestTier():
            return f"For {message.asked} it needs Momentum: `prae combat start`, or `prae convert`."
        case refusals.SkillHasNoTasks():
            return "Ask the GM, and roll with --tn; `prae tn` has the ladder."
        case refusals.TaskHasNoTn():
            return "Ask the GM, and roll with --tn; `prae tn` has the ladder."
        case refusals.NumberForTask():
            return "A TN is --tn 9, a modifier --mod 2, and real dice --dice 7,7,3."
        case refusals.MustArc():
            return "Get closer, or add --hidden."
        case refusals.Overloaded():
            return "Drop something first: `prae load` lists it all."
        case refusals.NoneToEquip():
            return f"Add one: prae gear add {quote(message.item)}"
        case refusals.RestedTwice():
            return "`prae rest long` starts a new day."
        case refusals.NothingToCook():
            return "For a bought meal use --meal."
        case refusals.NotStabilized():
            return f"Use: prae stabilize -t {quote(message.key)}"
        case refusals.AlwaysOn():
            return f"`prae rule {message.ability}` says how."
        case refusals.TooLittleMomentum(conversion=None):
            return "Each turn gives 1."
        case refusals.TooLittleMomentum():
            return f"`prae convert` would give {message.conversion} for 1 mana."
        case refusals.ChooseAWay():
            return "`prae rule ways` lists them."
        case refusals.NotProficient():
            return f"Choose {listed(message.known, 'or')}." if message.known else "Leave --element out."
        case refusals.NeedsLongerRest():
            return f"Use `prae rest {message.needed}` for --{message.part.replace('_', '-')}."
        case refusals.DoneToday():
            return "`prae rest long` starts a new day."
        case refusals.PledgedTooMuch():
            return "Give less with --from."
        case refusals.CannotAfford():
            return _WAYS_TO_GAIN.get(message.resource, "Spend no more than that.")
    return None


def _of_a_small_system(message: Message) -> str | None:
    match message:
        case games.NoCheckDue():
            return "`prae stamina act` says when one is."
        case games.SpellDcMisused():
            return f"Roll spell in place of {message.what}, or leave out --spell-dc."
        case games.NoResistanceNamed():
            return f"Name it with --vs-skill {listed(message.resistances, 'or')}."
        case games.OnlyYourself():
            return "Leave out --proximity, --shape and --sympathetic, or give another --kind."
        case games.HarmsNobody():
            return "Leave out --harm and --pools, or give --kind damage."
        case games.HealsOnlyHealth():
            return "Leave out --pools."
        case games.SympatheticArea():
            return "Leave out --shape or --sympathetic."
        case games.TooMuchEffort():
            return f"Spend less; --ritual and --resources raise it, as far as {message.cap} plus --helpers."
        case games.Unconscious():
            cure = "prowess wound --heal" if message.system == "prowess" else "vitals rest"
            return f"`prae {cure}` brings them round, or the GM can allow it with --anyway."
        case games.NothingToTrack():
            return "For example: prae stamina set hunger 2"
        case games.NotSetDirectly("max stamina"):
            return "Set one of them, as in: prae stamina set health 3"
        case games.NotSetDirectly("progress"):
            return "Name it, as in: prae stamina set fishing 2"
        case games.NotSetDirectly():
            return (
                "Name the item, as in `prae stamina set net -2` for its Durability or `prae stamina set net "
                "0 --breaks`."
            )
        case games.OnlyInRitual():
            return "Add --ritual."
    return None
