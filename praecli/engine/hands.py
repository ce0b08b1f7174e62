"""Changing what someone holds."""

from praecli.engine import ledger
from praecli.engine.play import Play
from praecli.rules.gear import inventory, thrown


def take_up(play: Play, key: str, item: str) -> None:
    """Equip an item in place of whatever is in its way. In a fight, such a swap is the Focus (line 1556)."""
    character = play[key]
    freed = inventory.make_room(character.build, item)
    with ledger.act(play, key, "nothing" if freed is character.build else "focus"):
        play.put(thrown.after_equipping(play[key].with_build(inventory.equip(freed, item)), item))
