"""Which uses of `new`, `level-up` and `choose` ask for their choices."""

from praecli.actions.sheets.natures import describes_a_monster
from praecli.cli.app import Typed
from praecli.game.game import Game


def completed(game: Game, typed: Typed) -> Typed:
    """With the answers as its options, if it left them to be asked."""
    call = typed.call
    if call.command.name == "new":
        is_plain = not {"random", "npc"} & set(call.options) and not describes_a_monster(call.options)
        asks = is_plain and call.options.get("system", "prae") == "prae"
    else:
        asks = not call.options
    if not asks:
        return typed
    from praecli.cli import wizard

    return wizard.create(game, typed) if call.command.name == "new" else wizard.grow(game, typed)
