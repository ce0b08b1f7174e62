"""What monsters remember of who did what, for their attitudes."""

from collections.abc import Sequence

from praecli.core.values import replace
from praecli.engine.fights import Grudge
from praecli.engine.play import Play
from praecli.rules.character import effects
from praecli.rules.character.monsters import LAST_ATTACKER
from praecli.rules.character.profiles import profile

_HURT_BY_THEM = {"last victim": 1}


def bear(play: Play, grudge: Grudge, is_brief: bool = False) -> None:
    """A monster holds one grudge of each kind. A brief one lasts through its next turn."""
    if play.fight is None or not play[grudge.holder].npc:
        return
    if is_brief:
        grudge = grudge._replace(until=play.fight.next_turn_of(grudge.holder))
    if grudge not in play.fight.grudges:
        others = (old for old in play.fight.grudges if (old.holder, old.kind) != (grudge.holder, grudge.kind))
        play.fight = replace(play.fight, grudges=(*others, grudge))


def after_damage(play: Play, dealer: str, key: str) -> None:
    """Whoever hurts someone Serene overlooks them for a round."""
    is_hurt = any(one.victim == key and one.dealt.value for one in play.instances)
    if is_hurt and effects.total(play[key], "overlooked", _HURT_BY_THEM).value:
        bear(play, Grudge(dealer, "victim", key), is_brief=True)


def after_attack(play: Play, attacker: str, targets: Sequence[str]) -> None:
    """Only what some attitude or Talent will ask about is kept. A Short hate is spent by attacking."""
    if play.fight and play.fight.grudges:
        spent = [(attacker, "hate"), (attacker, "victim")]
        kept = tuple(old for old in play.fight.grudges if (old.holder, old.kind) not in spent)
        if kept != play.fight.grudges:
            play.fight = replace(play.fight, grudges=kept)
    if targets and play[attacker].build.tactic == "hold":
        bear(play, Grudge(attacker, "roused", targets[0]))
    for key in targets:
        target = play[key]
        if target.build.attitudes and any(
            attitude.of == LAST_ATTACKER for attitude in target.build.attitudes
        ):
            if not target.is_ally_of(play[attacker]):
                bear(play, Grudge(key, "attacker", attacker))
        elif play[attacker].npc and "overlooked" in profile(target).effects:
            after_damage(play, attacker, key)
