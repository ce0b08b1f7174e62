"""What the map has to say, and why it says no."""

from shlex import quote

from praecli.core.names import counted, listed, quoted, title
from praecli.core.values import Message
from praecli.engine.board import refusals
from praecli.results import board

_ALLOWANCES = {"pace": "Pace", "run": "run", "sprint": "sprint"}


def word(message: Message) -> str | None:
    return _getting_there(message) or _getting_at(message) or _notes(message)


def _getting_there(message: Message) -> str | None:
    match message:
        case refusals.NoMap():
            return "This fight has no map. Make one, as in: prae map new 12x8"
        case refusals.NotOnMap(name, free):
            return (
                f"{name} is not on the map. Put them on it, as in: prae map place {quote(f'{name}={free}')}"
            )
        case board.OffTheMap(typed, last):
            return (
                f"{quoted(typed)} is not a space of this map, which runs from a1 to {last}. "
                "Name one of those."
            )
        case board.SpaceOrName(typed, name):
            return (
                f"{quoted(typed)} could be the space or {name}. "
                f"Write @{typed} for the space, or {quote(name)}."
            )
        case board.NeedsADestination():
            return "Say who moves and where: a space, or --toward NAME, as in: prae move bram c4"
        case refusals.SpaceFilled(space, filler):
            return f"{space} is filled: {filler} is there. Choose another space."
        case refusals.NoRoom(name, space):
            return f"{name} is too large to stand at {space}. Choose a space with more room around it."
        case refusals.NoRoomToBegin(name):
            return f"The map has no room left for {name}. Make it larger, or bring fewer."
        case refusals.AlreadyThere(name, where):
            return f"{name} can get no nearer to {where}. Name somewhere else."
        case refusals.NoWay(name, space):
            return (
                f"Walls, obstacles or enemies leave {name} no way to {space}. "
                "`prae move` shows where they can go."
            )
        case refusals.BeyondMove(name, space, distance, cost, gait, allowance, enough):
            way_out = f"Add --{enough}" if enough else f"Get nearer with --toward {space}"
            return (
                f"{space} is {counted(distance, 'space')} away and costs {cost}, "
                f"and {name}'s {_ALLOWANCES.get(gait, gait)} allows {allowance}. {way_out}."
            )
        case refusals.CannotForce(name, space, kind, spaces):
            way = "farther" if kind == "push" else "nearer"
            return (
                f"A {kind} of {spaces} cannot take {name} to {space}, for each space must be {way}. "
                "Leave the space out."
            )
        case refusals.ForcingSelf(name):
            return f"{name} cannot push or pull themselves. Name who does it with -c."
    return None


def _getting_at(message: Message) -> str | None:
    match message:
        case refusals.TooFar(name, target, label, distance, most, in_melee):
            way_out = f"Get closer with `prae move {quote(name)} --toward {quote(target)}`"
            if label == "that Blast":
                way_out = f"Add {counted(distance - most, 'Long string')}, or get closer"
            limit = "reach" if in_melee else "range"
            return (
                f"{target} is {counted(distance, 'space')} from {name}, and {label} has {limit} {most}. "
                f"{way_out}."
            )
        case refusals.NoLine(name, target, label, walled):
            cause = "A wall stands" if walled else "Fog or darkness blocks the sight"
            return f"{cause} between {name} and {target}, so {label} cannot get there. Move to see them."
        case refusals.NeedsASpace(label):
            return f"On the map {label} needs a space. Give --at SPACE, or with an attack --place SPACE."
        case refusals.NoCentre(targets):
            whom = f"all of {listed(targets)}" if targets else "an enemy"
            return f"No centre in range and in sight catches {whom}. Add --wide or --long, or get closer."
        case refusals.CannotShape(most):
            return (
                f"Shape changes a space for each Wide string, which here is {most}. Name no more than that."
            )
        case refusals.NotByTheArea(space):
            return f"{space} is neither in the Blast's area nor beside it. Shape another space."
        case refusals.NoSigil(name):
            return f"{name} has no Minor Sigil on the map. Lay one with an attack first."
        case refusals.SigilTooWeak(tn, most):
            return f"That pattern is TN {tn}, and the Sigil holds {most}. Use fewer strings."
        case refusals.NoSuchZone(name, kind):
            return f"{name} has no {title(kind)} on the map. Conjure one with --at SPACE."
        case refusals.ZoneTooFar(kind, space, most):
            return f"The {title(kind)} moves {counted(most, 'space')} in a turn, and {space} is farther."
        case refusals.NotByTheZone(kind, target):
            moving = f"prae ability {quote(kind)} --option move --at SPACE"
            return f"{target} is not next to the {title(kind)}. Bring it there with `{moving}`."
        case refusals.UnpunishedMove(name, kind):
            return f"{name} moved by a {title(kind)}, which nobody can Punish."
        case refusals.BeyondGrant(label, name, kind, 0, _):
            return f"{label} has no more to {title(kind)} {name} with in this turn."
        case refusals.BeyondGrant(label, name, kind, left, wanted):
            return f"{label} can {title(kind)} {name} by {left}, and that takes {wanted}. Go less far."
        case refusals.NotGranted(label, name, kind):
            return f"{label} grants no {title(kind)} of {name}."
        case refusals.NotProvoked(name, target):
            return (
                f"{target} is not next to {name}, and has not left their threat this turn. Save the Reaction."
            )
        case refusals.InTheirSense(name, watchers):
            return (
                f"{name} is in the combat sense of {listed(watchers)}. "
                "Get out of sight, or 4 spaces from the threatened."
            )
    return None


_SHARED = {"one": "just one of these", "total": "{} spaces in all"}


def _granted(message: board.Granted) -> str:
    subject, spaces = quote(message.subject), message.spaces
    label = f"{message.label} ({_SHARED[message.shared].format(spaces)})" if message.shared else message.label
    if message.kind != "slide":
        return f"{label}: prae move {subject} --{message.kind} {spaces} -c {quote(message.source)}"
    price = f", giving up 1 {title(message.price)} for each space" if message.price else ""
    example = f"prae move {subject} {message.example} --slide"
    return f"{label} Slides {message.subject} up to {spaces}{price}, as in: {example}"


def _notes(message: Message) -> str | None:
    match message:
        case board.Granted():
            return _granted(message)
        case board.MayPunish(name, target):
            return f"{name} may Punish: prae punish {quote(target)} -c {quote(name)}"
        case board.AlsoDriven(name, start, end):
            return f"{name} is struck, and driven {start} → {end}."
        case board.Laid(kind, spaces):
            return f"{title(kind)} lies on {listed(spaces)}."
        case board.Because(name, circumstance, by):
            states = {
                "difficult ground": "on Difficult Ground",
                "dim light": "in dim light",
                "threatened": "threatened",
            }
            return (
                f"{name} is "
                f"{states.get(circumstance) or title(circumstance)}{f' by {listed(by)}' if by else ''}."
            )
        case board.BecauseOf(name, label, giver):
            return (
                f"{name} is within {giver}'s {label}." if giver else f"{name} stands so that {label} counts."
            )
        case board.Measured(name, target, distance, interposing):
            between = f", with {interposing} in the way" if interposing else ""
            return f"{target} is {counted(distance, 'space')} from {name}{between}."
    return None
