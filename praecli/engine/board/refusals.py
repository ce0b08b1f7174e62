"""Why the map says no. A space is given by its name."""

from collections.abc import Sequence

from praecli.core.names import counted, listed, title
from praecli.core.values import Message


class NoMap(Message):
    def __str__(self) -> str:
        return "This fight has no map."


class NotOnMap(Message):
    name: str
    # A space where they could stand.
    free: str

    def __str__(self) -> str:
        return f"{self.name} is not on the map."


class TooFar(Message):
    name: str
    target: str
    label: str
    distance: int
    most: int
    in_melee: bool

    def __str__(self) -> str:
        limit = "reach" if self.in_melee else "range"
        return (
            f"{self.target} is {counted(self.distance, 'space')} from {self.name}, "
            f"and {self.label} has {limit} {self.most}."
        )


class NoLine(Message):
    name: str
    target: str
    label: str
    walled: bool

    def __str__(self) -> str:
        cause = "A wall stands" if self.walled else "Fog or darkness blocks the sight"
        return (
            f"{cause} between {self.name} and {self.target}, so {self.label} cannot get there. "
            "Move to see them."
        )


class SpaceFilled(Message):
    space: str
    # A creature's name, or the ground.
    filler: str

    def __str__(self) -> str:
        return f"{self.space} is filled: {self.filler} is there. Choose another space."


class NoRoom(Message):
    name: str
    space: str

    def __str__(self) -> str:
        return f"{self.name} is too large to stand at {self.space}. Choose a space with more room around it."


class AlreadyThere(Message):
    name: str
    where: str

    def __str__(self) -> str:
        return f"{self.name} can get no nearer to {self.where}. Name somewhere else."


class NoWay(Message):
    name: str
    space: str

    def __str__(self) -> str:
        return f"Walls, obstacles or enemies leave {self.name} no way to {self.space}."


_ALLOWANCES = {"pace": "Pace", "run": "run", "sprint": "sprint"}


class BeyondMove(Message):
    name: str
    space: str
    distance: int
    cost: int
    gait: str
    allowance: int
    # A gait that would get there.
    enough: str | None

    def __str__(self) -> str:
        return (
            f"{self.space} is {counted(self.distance, 'space')} away and costs {self.cost}, "
            f"and {self.name}'s {_ALLOWANCES.get(self.gait, self.gait)} allows {self.allowance}."
        )


class CannotForce(Message):
    name: str
    space: str
    kind: str
    spaces: int

    def __str__(self) -> str:
        way = "farther" if self.kind == "push" else "nearer"
        return (
            f"A {self.kind} of {self.spaces} cannot take {self.name} to {self.space}, "
            f"for each space must be {way}. Leave the space out."
        )


class ForcingSelf(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} cannot push or pull themselves."


class NeedsASpace(Message):
    label: str

    def __str__(self) -> str:
        return f"On the map {self.label} needs a space."


class NoCentre(Message):
    targets: Sequence[str]

    def __str__(self) -> str:
        whom = f"all of {listed(self.targets)}" if self.targets else "an enemy"
        return f"No centre in range and in sight catches {whom}."


class CannotShape(Message):
    most: int

    def __str__(self) -> str:
        return (
            f"Shape changes a space for each Wide string, which here is {self.most}. Name no more than that."
        )


class NotByTheArea(Message):
    space: str

    def __str__(self) -> str:
        return f"{self.space} is neither in the Blast's area nor beside it. Shape another space."


class NoSigil(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} has no Minor Sigil on the map. Lay one with an attack first."


class NoSuchZone(Message):
    name: str
    kind: str

    def __str__(self) -> str:
        return f"{self.name} has no {title(self.kind)} on the map."


class ZoneTooFar(Message):
    kind: str
    space: str
    most: int

    def __str__(self) -> str:
        return (
            f"The {title(self.kind)} moves {counted(self.most, 'space')} in a turn, "
            f"and {self.space} is farther."
        )


class NotByTheZone(Message):
    kind: str
    target: str

    def __str__(self) -> str:
        return f"{self.target} is not next to the {title(self.kind)}."


class SigilTooWeak(Message):
    tn: int
    most: int

    def __str__(self) -> str:
        return f"That pattern is TN {self.tn}, and the Sigil holds {self.most}. Use fewer strings."


class NotProvoked(Message):
    name: str
    target: str

    def __str__(self) -> str:
        return (
            f"{self.target} is not next to {self.name}, and has not left their threat this turn. "
            "Save the Reaction."
        )


class UnpunishedMove(Message):
    name: str
    kind: str

    def __str__(self) -> str:
        return f"{self.name} moved by a {title(self.kind)}, which nobody can Punish."


class BeyondGrant(Message):
    label: str
    name: str
    kind: str
    left: int
    wanted: int

    def __str__(self) -> str:
        if self.left == 0:
            return f"{self.label} has no more to {title(self.kind)} {self.name} with in this turn."
        return (
            f"{self.label} can {title(self.kind)} {self.name} by {self.left}, and that takes {self.wanted}. "
            "Go less far."
        )


class NotGranted(Message):
    label: str
    name: str
    kind: str

    def __str__(self) -> str:
        return f"{self.label} grants no {title(self.kind)} of {self.name}."


class InTheirSense(Message):
    name: str
    watchers: Sequence[str]

    def __str__(self) -> str:
        return (
            f"{self.name} is in the combat sense of {listed(self.watchers)}. "
            "Get out of sight, or 4 spaces from the threatened."
        )


class NoRoomToBegin(Message):
    name: str

    def __str__(self) -> str:
        return f"The map has no room left for {self.name}. Make it larger, or bring fewer."
