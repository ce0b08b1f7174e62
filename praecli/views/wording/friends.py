"""What to tell friends, and what cannot be done without their sheets."""

from shlex import quote

from praecli.core.names import listed, title
from praecli.core.values import Message
from praecli.results import friends
from praecli.rules.gear.money import spell_price
from praecli.rules.tables.words import RESOURCES
from praecli.views.wording import say


def word(message: Message) -> str | None:
    match message:
        case friends.TellOfChanges(name, changes, toks):
            deeds = [_deed(what, change) for what, change in changes.items()]
            if toks:
                deeds.append(f"{'gain' if toks > 0 else 'spend'} {spell_price(abs(toks))}")
            return f"Tell {name}: {listed(deeds)}."
        case friends.TellTo(name, deed, what, number):
            orders = {
                "remove": f"remove {title(what)}",
                "set": f"set {title(what)} to {number}",
                "restore": "restore a Health Category",
                "restoration": f"gain 1 Recovery, end a Rest condition or remove {number} Persistent damage"
                + (f", with {what}" if what else ""),
                "harmony": f"roll {title(what)} too. The best result, so far {number}, counts for you all",
                "contest": f"roll {title(what)} against {number}. Marks only break a tie",
            }
            return f"Tell {name}: {orders[deed]}."
        case friends.TakenOnTrust(name, option, requirement):
            return f"{title(option)} needs {requirement}: ask whether {name} has it."
        case friends.SheetIsElsewhere(name):
            return f"{name} is a friend whose sheet is elsewhere, and that needs its numbers. Ask them."
        case friends.NotAtTheTable(reason, typed):
            return f"{say(reason)} If their sheet is elsewhere: prae friend add {quote(title(typed))}"
        case friends.HasASheet(name):
            return f"{name} has a sheet here, so commands take that name already. Leave them out."
        case friends.UnfitName():
            return "A friend's name cannot hold =, a bracket or a slash. Spell it without."
        case friends.NeedsTheirInitiative(name):
            return (
                f"{name} rolls their own initiative. Give it, as in {quote(f'{name}=12')} or --initiative 12."
            )
        case friends.NeedsTheirGuard(name):
            return f"{name}'s Guard is on their own sheet. Ask, and give --guard N in place of their name."
        case friends.DepthAssumed(name):
            return (
                "That TN is for someone at 0 HP. "
                f"Each 3 that {name} is below adds 1: say how far with --below N."
            )
    return None


def _deed(what: str, change: int) -> str:
    size, gaining = abs(change), change > 0
    if what == "HP":
        return (
            f"heal {size}, within their Health Category"
            if gaining
            else f"take {size} damage, before any Armor"
        )
    if what == "stabilized":
        return "they are stable"
    if what.lower() in RESOURCES:
        return f"{'gain' if gaining else 'spend'} {size} {what}"
    thing = what.removesuffix(" carried")
    return f"{'gain' if gaining else 'lose'} {thing}" + (f" x{size}" if size > 1 else "")
