"""A player's command, judged and tried where only what the players know exists."""

from typing import NamedTuple

from praecli.actions.players.imagining import Imagined
from praecli.actions.players.naming import Player
from praecli.actions.session.current import Manner
from praecli.core.dice import Dice, WrongDice
from praecli.core.errors import Forbidden, Refusal, Usage
from praecli.core.values import replace
from praecli.game.calls import Call
from praecli.game.campaign import Batch, Campaign
from praecli.game.outcomes import Outcome
from praecli.results.attacks import BlastResult
from praecli.results.board import MapResult
from praecli.serve import allowed
from praecli.serve.allowed import Allowance

_ONLY_THEIR_OWN = "Your link changes only your own sheet. The GM can change the others."


class Rehearsed(NamedTuple):
    """With a refusal, it is still to be tried in earnest."""

    call: Call
    allowance: Allowance
    outcome: Outcome | None = None
    refusal: Refusal | None = None

    @property
    def is_a_look(self) -> bool:
        """Whether the rehearsal is the whole answer."""
        result = self.outcome.report.result if self.outcome else None
        is_a_preview = isinstance(result, MapResult) or (result is not None and "preview" in result.FIELDS)
        return is_a_preview or _only_looks(self.call, self.allowance)

    @property
    def in_earnest(self) -> Call:
        """A Blast has the strings and the centre that were best by what they know, as its preview had."""
        result = self.outcome.report.result if self.outcome else None
        if not isinstance(result, BlastResult):
            return self.call
        chosen = ("best", "chance", *(["target"] if result.at else []))
        options = {name: value for name, value in self.call.options.items() if name not in chosen}
        options |= {str(name): count for name, count in result.pattern.strings.items()}
        return replace(self.call, options=options | ({"at": f"@{result.at}"} if result.at else {}))


def _only_looks(call: Call, allowance: Allowance) -> bool:
    return allowance.kind == "look" or "dry_run" in call.common or "preview" in call.options


def require_alone(allowance: Allowance, outcome: Outcome) -> None:
    if allowance.kind == "own" and outcome.report.witnessed and outcome.report.witnessed.reaches_others:
        raise Forbidden(_ONLY_THEIR_OWN)


class Rehearsal(Batch):
    """The words that a player types are tried here too, so that nothing is suggested that they may not do."""

    def __init__(self, imagined: Imagined, key: str) -> None:
        super().__init__(Campaign(imagined.home), Manner(preferred=key))
        self._player = replace(imagined.player(key), is_rehearsing=True)

    def _is_them(self, name: str) -> bool:
        return self._player.answering_to(name) == [self._player.key]

    def _judged(self, call: Call) -> tuple[Call, Allowance]:
        allowance, common = allowed.of_a_player(call), call.common.copy()
        if (chosen := common.pop("character", None)) and not self._is_them(chosen):
            raise Forbidden("Your link acts only as your own character. Leave the other's name out.")
        if allowance.kind == "own":
            targets = call.options.get("target", ())
            if not all(map(self._is_them, [targets] if isinstance(targets, str) else targets)):
                raise Forbidden(_ONLY_THEIR_OWN)
        return replace(call, common=common), allowance

    def do(self, call: Call, dice: Dice, player: Player | None = None) -> Outcome:
        call, allowance = self._judged(call)
        asks_numbers = allowance.kind == "look" and call.command.name != "map distance"
        asks_numbers |= "preview" in call.options or ("vs" in call.options and "dry_run" in call.common)
        # A dry run would write the files out, and these have no need to be.
        lasting = replace(call, common=call.common | {"dry_run": False})
        outcome = super().do(lasting, dice, replace(self._player, keeps_to_the_party=asks_numbers))
        require_alone(allowance, outcome)
        return replace(outcome, report=replace(outcome.report, dry_run="dry_run" in call.common))

    def rehearse(self, call: Call, dice: Dice) -> Rehearsed:
        """It raises a refusal that is sure to be the true one."""
        call, allowance = self._judged(call)
        if allowance.kind == "view" or call.command.name == "undo":
            return Rehearsed(call, allowance)
        try:
            return Rehearsed(call, allowance, self.do(call, dice))
        except Refusal as refusal:
            # Something that they do not know of may change the number of dice.
            is_unsure = isinstance(refusal, WrongDice) or (
                allowance.is_blind and not isinstance(refusal, Usage | Forbidden)
            )
            if not is_unsure or _only_looks(call, allowance):
                raise
            return Rehearsed(call, allowance, refusal=refusal)
