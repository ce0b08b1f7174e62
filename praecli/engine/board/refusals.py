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


class NoSuchZone(Message):
    name: str
    kind: str

    def __str__(self) -> str:
        return f"{self.name} has no {title(self.kind)} on the map."


class NotByTheZone(Message):
    kind: str
    target: str

    def __str__(self) -> str:
        return f"{self.target} is not next to the {title(self.kind)}."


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
