"""options and move."""

from typing import TYPE_CHECKING, cast

from praecli.actions import options as actions
from praecli.actions.session.current import Session
from praecli.cli.jobs import Job, job
from praecli.cli.options import argument, at_most_one, flag, number, split, text
from praecli.core.errors import Usage
from praecli.engine.commands import Gait
from praecli.results.options import Moved
from praecli.views import options as views

if TYPE_CHECKING:
    from praecli.results.board import MapResult, MoveResult


def options() -> Job:
    """What you can do now, and what each thing costs.

    prae options
    """
    return job(views.options, actions.options)


def move(
    words: list[str] | None = argument("[NAME] SPACE", None),
    toward: str | None = text("--toward", "NAME", "As near as the Move allows to someone, or to a space."),
    via: list[str] | None = text("--via", "SPACE", "Spaces to pass through, in order."),
    run: bool = flag("--run", "Farther, for a stack of Impaired and of Breached."),
    sprint: bool = flag("--sprint", "Farther still, for two stacks of each."),
    slide: bool = flag("--slide", "A Slide that something has granted: no Move, and no Punish."),
    no_punish: bool = flag("--no-punish", "Nobody Punishes this Move."),
    push: int | None = number("--push", "Drive them this far away from you.", low=1, high=1000),
    pull: int | None = number("--pull", "Draw them this far toward you.", low=1, high=1000),
    brace: int | None = number("--brace", "Their Brace against that, if not their own."),
    stand: bool = flag("--stand", "Stand up from Prone."),
    climb: bool = flag("--climb", "Climb, with its Impaired and Breached."),
    swim: bool = flag("--swim", "Swim, with its Impaired and Breached."),
) -> Job:
    """Spend the turn's Move or, on a map, go somewhere.

    It takes the way that draws the fewest Punishes, and with no space it shows where you can go. To go
    farther than your passive value, roll first, as in `prae roll athletics sprint spaces=15`.

    prae move
    prae move e4 --run
    prae move --toward bram
    prae move bram --push 3
    """
    kind = at_most_one(
        run=run, sprint=sprint, slide=slide, push=push, pull=pull, stand=stand, climb=climb, swim=swim
    )
    if kind == "stand":
        return job(views.moved, actions.stand)
    if kind in ("climb", "swim"):
        if words or toward:
            raise Usage(f"The map has no water or heights. Use --{kind} alone, and then `prae map place`.")
        return job(views.moved, actions.move, "climb" if climb else "swim")

    def act(session: Session) -> "Moved | MoveResult | MapResult":
        fight = session.encounter.fight
        is_aimed = words or toward or via or kind in ("slide", "push", "pull")
        if not is_aimed and not (fight and fight.board and session.key() in fight.board.places):
            return actions.move(session, cast("actions.SpecialMovement | None", kind))
        from praecli.actions.board import moves

        if far := push or pull:
            return moves.force(session, words or (), "push" if push else "pull", far, brace)
        gait = cast(Gait, kind or "pace")
        return moves.walk(session, moves.MoveRequest(words or (), gait, toward, split(via), not no_punish))

    return job(_moved, act)


def _moved(result: "Moved | MoveResult | MapResult") -> list[str]:
    if isinstance(result, Moved):
        return views.moved(result)
    from praecli.views.board import maps

    return maps.moved(result)
