"""Why the map says no. A space is given by its name."""

from collections.abc import Sequence

from praecli.core.errors import Hinted, hinted
from praecli.core.names import counted, listed, title
from praecli.core.values import Message


def no_map() -> Hinted:
    return hinted("This fight has no map.", "no map")


def too_far(name: str, target: str, label: str, distance: int, most: int, in_melee: bool) -> Hinted:
    limit = "reach" if in_melee else "range"
    return hinted(
        f"{target} is {counted(distance, 'space')} from {name}, and {label} has {limit} {most}.",
        "too far",
        name,
        target,
        label,
        distance - most,
    )


def no_line(name: str, target: str, label: str, walled: bool) -> str:
    cause = "A wall stands" if walled else "Fog or darkness blocks the sight"
    return f"{cause} between {name} and {target}, so {label} cannot get there. Move to see them."


def unlit(space: str, label: str) -> Hinted:
    return hinted(f"{space} is dark, and {label} needs sight of it.", "dark")


def out_of_reach(name: str, target: str, label: str, rise: int, reach: int) -> str:
    where = "above" if rise > 0 else "below"
    return (
        f"{target} is {counted(abs(rise), 'space')} {where} {name}, and {label} has reach {reach}. "
        "Get to their height, or attack from range."
    )


def space_filled(space: str, filler: str) -> str:
    return f"{space} is filled: {filler} is there. Choose another space."


def already_there(name: str, where: str) -> str:
    return f"{name} can get no nearer to {where}. Name somewhere else."


def no_way(name: str, space: str, in_fight: bool) -> Hinted:
    said = f"Walls, obstacles or enemies leave {name} no way to {space}."
    return hinted(said, "no way") if in_fight else hinted(said, "no door")


def needs_a_fall(name: str, space: str, damage: int) -> Hinted:
    fall = f"falling, for {damage} damage before Armor" if damage else "going down into a pit"
    return hinted(f"For {name}, the way to {space} takes {fall}.", "needs a fall")


def needs_a_gait(name: str, space: str, gait: str) -> Hinted:
    return hinted(f"To get to {space}, {name} has to {gait}.", "needs a gait", gait)


def beyond_gait(name: str, space: str, gait: str, spaces: int, most: int) -> Hinted:
    return hinted(
        f"The way to {space} takes a {gait} of {counted(spaces, 'space')}, and {name} can {gait} {most}.",
        "beyond gait",
        gait,
        spaces,
    )


def beyond_jump(name: str, space: str, spaces: int, most: int, may_swim: bool) -> Hinted:
    return hinted(beyond_gait(name, space, "jump", spaces, most).sentence, "beyond jump", spaces, may_swim)


def second_jump(name: str, space: str) -> Hinted:
    return hinted(f"A Move has one jump in it, and {name} needs more to get to {space}.", "no way")


def door_in_the_way(name: str, space: str, door: str) -> Hinted:
    return hinted(f"The door at {door} is closed, and leaves {name} no way to {space}.", "closed door", door)


_ALLOWANCES = {"pace": "Pace", "climb": "Move", "swim": "Move"}


class BeyondMove(Message):
    name: str
    space: str
    distance: int
    cost: int
    gait: str
    allowance: int
    # A gait that would get there.
    enough: str | None

    hint = "beyond move"

    def details(self) -> Sequence[object]:
        return [self.enough, self.space]

    def __str__(self) -> str:
        return (
            f"{self.space} is {counted(self.distance, 'space')} away and costs {self.cost}, "
            f"and {self.name}'s {_ALLOWANCES.get(self.gait, self.gait)} allows {self.allowance}."
        )


def cannot_force(name: str, space: str, kind: str, spaces: int) -> str:
    way = "farther" if kind == "push" else "nearer"
    return (
        f"A {kind} of {spaces} cannot take {name} to {space}, "
        f"for each space must be {way}. Leave the space out."
    )


def needs_a_space(label: str) -> Hinted:
    return hinted(f"On the map {label} needs a space.", "needs a space")


def no_centre(targets: Sequence[str]) -> Hinted:
    whom = f"all of {listed(targets)}" if targets else "an enemy"
    return hinted(f"No centre in range and in sight catches {whom}.", "no centre")


def beyond_grant(label: str, name: str, kind: str, left: int, wanted: int) -> str:
    if left == 0:
        return f"{label} has no more to {title(kind)} {name} with in this turn."
    return f"{label} can {title(kind)} {name} by {left}, and that takes {wanted}. Go less far."
