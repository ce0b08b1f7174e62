"""Spending a turn's Move, with a map or without."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal, Unpack, cast

from praecli.actions.parameters import Common, Flag, Names, Number, Text, Texts, at_most_one
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.engine import commands
from praecli.engine.commands import Gait
from praecli.results.combat import Moved
from praecli.rules.character import derived, gaits, turn

if TYPE_CHECKING:
    from praecli.results.board import MapResult, MoveResult, Walked

SpecialMovement = Literal["run", "sprint", "climb", "swim"]


def _spend(session: Session, special: SpecialMovement | None) -> Moved:
    """A special movement takes the passive value here. Rolling for it is a task of Athletics."""
    character = session.character()
    spaces = None if special else derived.pace(character).value
    if special == "run":
        spaces = gaits.spaces(character, special)
    worlds.run(session, commands.Move(character.key, special))
    return Moved(character.name, special or "pace", spaces, turn.left(session.open(character.key)))


def _stand(session: Session) -> Moved:
    character = session.character()
    worlds.run(session, commands.StandUp(character.key))
    return Moved(character.name, "stand", None, turn.left(session.open(character.key)))


def _is_on_the_map(session: Session) -> bool:
    scene = session.encounter.scene
    return scene is not None and scene.board is not None and session.key() in scene.board.places


def move(
    session: Session,
    *words: Annotated[str, Texts("[NAME] SPACE")],
    toward: Annotated[
        str | None, Text("NAME", "As near as the Move allows to someone, or to a space.")
    ] = None,
    via: Annotated[Sequence[str], Names("SPACE", "Spaces to pass through, in order.")] = (),
    run: Annotated[bool, Flag("Farther, for a stack of Impaired and of Breached.")] = False,
    sprint: Annotated[bool, Flag("Farther still, for two stacks of each.")] = False,
    slide: Annotated[bool, Flag("A Slide that something has granted: no Move, and no Punish.")] = False,
    no_punish: Annotated[bool, Flag("Nobody Punishes this Move.")] = False,
    push: Annotated[int | None, Number("Drive them this far away from you.", low=1, high=1000)] = None,
    pull: Annotated[int | None, Number("Draw them this far toward you.", low=1, high=1000)] = None,
    brace: Annotated[int | None, Number("Their Brace against that, if not their own.")] = None,
    stand: Annotated[bool, Flag("Stand up from Prone.")] = False,
    climb: Annotated[bool, Flag("Climb, with its Impaired and Breached.")] = False,
    swim: Annotated[bool, Flag("Swim, with its Impaired and Breached.")] = False,
    drop: Annotated[bool, Flag("Take a fall that hurts, or go into a pit.")] = False,
    jump: Annotated[bool, Flag("Jump Difficult Ground by Acrobatics, if that goes farther.")] = False,
    party: Annotated[bool, Flag("At a site, all walk together. -c says who leads from now on.")] = False,
    **_common: Unpack[Common],
) -> "Moved | MoveResult | MapResult | Walked":
    """Spend the turn's Move or, on a map, go somewhere.

    It takes the way that draws the fewest Punishes, and with no space it shows where you can go. To go
    farther than your passive value, roll first, as in `prae roll athletics sprint spaces=15`.
    Between a site's fights a walk has any length, opens doors, and may go to a room by its name.

    prae move
    prae move e4 --run
    prae move --toward bram
    prae move bram --push 3
    """
    kind = at_most_one(
        run=run, sprint=sprint, slide=slide, push=push, pull=pull, stand=stand, climb=climb, swim=swim
    )
    at_most_one(party=party, slide=slide, push=push, pull=pull, stand=stand)
    if stand:
        return _stand(session)
    is_pushed_or_slid = bool(slide or push or pull)
    has_a_goal = bool(words or toward or via)
    if party or (session.encounter.is_exploring and has_a_goal and not is_pushed_or_slid):
        from praecli.actions.sites import walking

        return walking.walk(session, words, cast(Gait, kind or "pace"), toward, via, drop, party)
    if not has_a_goal and not is_pushed_or_slid and (climb or swim or not _is_on_the_map(session)):
        return _spend(session, cast("SpecialMovement | None", kind))
    from praecli.actions.board import moves

    if far := push or pull:
        return moves.force(session, words, "push" if push else "pull", far, brace)
    return moves.walk(session, words, cast(Gait, kind or "pace"), toward, via, not no_punish, drop, jump)
