"""What monsters remember of who did what, for their attitudes."""

from collections.abc import Sequence

from praecli.core.values import replace
from praecli.engine.fights import Grudge
from praecli.engine.play import Play
from praecli.rules.character import effects
from praecli.rules.character.monsters import LAST_ATTACKER
from praecli.rules.character.profiles import profile

_HURT_BY_THEM = {"last victim": 1}


def bear(play: Play, grudge: Grudge) -> None:
    """A monster holds one grudge of each kind."""
    if play.fight and play[grudge.holder].npc and grudge not in play.fight.grudges:
        others = (old for old in play.fight.grudges if (old.holder, old.kind) != (grudge.holder, grudge.kind))
        play.fight = replace(play.fight, grudges=(*others, grudge))


def after_attack(play: Play, attacker: str, targets: Sequence[str]) -> None:
    """Only what some attitude or Talent will ask about is kept. A Short hate is spent by attacking."""
    if play.fight and play.fight.grudges:
        spent = [(attacker, "hate"), (attacker, "victim")]
        kept = tuple(old for old in play.fight.grudges if (old.holder, old.kind) not in spent)
        play.fight = replace(play.fight, grudges=kept)
    for key in targets:
        target = play[key]
        if any(attitude.of == LAST_ATTACKER for attitude in target.build.attitudes):
            if not target.is_ally_of(play[attacker]):
                bear(play, Grudge(key, "attacker", attacker))
        elif "overlooked" in profile(target).effects:
            is_hurt = any(one.victim == key and one.dealt.value for one in play.instances)
            if is_hurt and effects.total(target, "overlooked", _HURT_BY_THEM).value:
                bear(play, Grudge(attacker, "victim", key))
