"""The way in: a world and a command give the next world, and what happened."""

from collections.abc import Callable
from functools import cache

from praecli.core.dice import Dice
from praecli.engine import acts, commands, damage, judging, order, reactions, settling
from praecli.engine.abilities import using
from praecli.engine.attacks import stages
from praecli.engine.events import Event
from praecli.engine.play import Play
from praecli.engine.world import World

_ATTACKS = (commands.Strike, commands.Scold, commands.Blast)


@cache
def _board_orders() -> Callable[[Play, commands.BoardCommand], None]:
    """Imported once, and only for a fight that has a map."""
    from praecli.engine.board.orders import perform

    return perform


def apply(world: World, command: commands.Command, dice: Dice) -> tuple[World, list[Event]]:
    """Carry out one command. The world given is never changed.

    If the rules do not allow it, this raises a Refusal, whose reason is a typed value.
    """
    play = Play(world, dice)
    if isinstance(command, commands.Preview):
        play.previewing = True
        stages.preview(play, command.attack)
        return world, play.events
    if isinstance(command, _ATTACKS):
        stages.attack(play, command)
    elif isinstance(command, commands.React):
        reactions.react(play, command)
    elif isinstance(command, commands.Judge):
        judging.judge(play, command)
    elif isinstance(command, commands.UseAbility):
        using.use_ability(play, command)
    elif isinstance(command, commands.OrderCommand):
        order.perform(play, command)
    elif isinstance(command, commands.BoardCommand):
        _board_orders()(play, command)
    else:
        acts.perform(play, command)
    answerable = len(play.instances)
    if play.is_unsettled:
        settling.settle(play)
    # Any damage can be answered, so it is the trigger unless the command has made one of its own.
    if play.trigger is None or play.trigger is world.trigger:
        damage.keep_as_trigger(play)
    elif play.instances[answerable:]:
        damage.keep_behind_trigger(play, play.instances[answerable:])
    return play.world(), play.events
