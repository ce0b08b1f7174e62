"""Why the map says no. A space is given by its name."""

from collections.abc import Sequence

from praecli.core.values import Message


class NoMap(Message):
    pass


class NotOnMap(Message):
    name: str
    # A space where they could stand.
    free: str


class TooFar(Message):
    name: str
    target: str
    label: str
    distance: int
    most: int
    in_melee: bool


class NoLine(Message):
    name: str
    target: str
    label: str
    walled: bool


class SpaceFilled(Message):
    space: str
    # A creature's name, or the ground.
    filler: str


class NoRoom(Message):
    name: str
    space: str


class AlreadyThere(Message):
    name: str
    where: str


class NoWay(Message):
    name: str
    space: str


class BeyondMove(Message):
    name: str
    space: str
    distance: int
    cost: int
    gait: str
    allowance: int
    # A gait that would get there.
    enough: str | None


class CannotForce(Message):
    name: str
    space: str
    kind: str
    spaces: int


class ForcingSelf(Message):
    name: str


class NeedsASpace(Message):
    label: str


class NoCentre(Message):
    targets: Sequence[str]


class CannotShape(Message):
    most: int


class NotByTheArea(Message):
    space: str


class NoSigil(Message):
    name: str


class NoSuchZone(Message):
    name: str
    kind: str


class ZoneTooFar(Message):
    kind: str
    space: str
    most: int


class NotByTheZone(Message):
    kind: str
    target: str


class SigilTooWeak(Message):
    tn: int
    most: int


class NotProvoked(Message):
    name: str
    target: str


class UnpunishedMove(Message):
    name: str
    kind: str


class BeyondGrant(Message):
    label: str
    name: str
    kind: str
    left: int
    wanted: int


class NotGranted(Message):
    label: str
    name: str
    kind: str


class InTheirSense(Message):
    name: str
    watchers: Sequence[str]


class NoRoomToBegin(Message):
    name: str
