"""Movement that an ability has granted: finding what allows a move, and using it up.

Where nothing has been granted in this turn, the move is the GM's own and has no limit.
"""

from collections.abc import Sequence

from praecli.core.names import title
from praecli.core.values import replace
from praecli.engine import commands, steps
from praecli.engine.board import refusals
from praecli.engine.fights import Grant
from praecli.engine.play import Play
from praecli.rules.character import conditions
from praecli.rules.tables.words import Movement


def of_subject(play: Play, subject: str, kind: Movement) -> list[Grant]:
    """Those that would move someone in some way, the longest first."""
    covering = (one for one in play.running_fight().grants if (one.subject, one.kind) == (subject, kind))
    return sorted(covering, key=lambda grant: grant.spaces, reverse=True)


def choose(play: Play, covering: Sequence[Grant], spaces: int) -> Grant:
    """The least of them that is enough, and a free one before one with a price."""
    enough = [grant for grant in covering if grant.spaces >= spaces]
    if not enough:
        most = covering[0]
        play.forbid(
            refusals.beyond_grant(most.label, play[most.subject].name, most.kind, most.spaces, spaces)
        )
        return most
    return min(enough, key=lambda grant: (grant.price is not None, grant.spaces))


def for_force(play: Play, command: commands.Force) -> Grant | None:
    """What allows a Push or a Pull."""
    covering = [
        one for one in of_subject(play, command.subject, command.kind) if one.source == command.source
    ]
    if covering:
        return choose(play, covering, command.spaces)
    forcing = (
        one for one in play.running_fight().grants if one.source == command.source and one.kind != "slide"
    )
    if other := next(forcing, None):
        play.forbid(f"{other.label} grants no {title(command.kind)} of {play[command.subject].name}.")
    return None


def _left(grant: Grant, used: Grant, spaces: int) -> int:
    if not used.shared or (grant.batch, grant.label) != (used.batch, used.label):
        return grant.spaces
    return 0 if used.shared == "one" else max(0, grant.spaces - spaces)


def use(play: Play, used: Grant, spaces: int) -> None:
    """Take some spaces from a grant and from those that it shares with, and do what comes with it."""
    fight, subject = play.running_fight(), play[used.subject]
    grants = [grant._replace(spaces=_left(grant, used, spaces)) for grant in fight.grants]
    if not used.shared:
        # What has a price may be bought a space at a time.
        grants[fight.grants.index(used)] = used._replace(
            spaces=max(0, used.spaces - spaces) if used.price else 0
        )
    play.fight = replace(fight, grants=tuple(grants))
    if used.price:
        with play.overrulable():
            play.put(subject.spend(used.price, spaces, f"A Slide by {used.label}"))
    if spaces and not subject.is_ally_of(play[used.source]):
        for text in used.leaves:
            steps.inflict(play, subject.key, conditions.parse(subject.book, text), used.source)
