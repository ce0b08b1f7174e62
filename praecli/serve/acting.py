"""The commands of one player's line: rehearsed, and then done in earnest as one change."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.actions.players import imagining
from praecli.actions.players.imagining import Imagined
from praecli.cli import together
from praecli.core.dice import Dice
from praecli.core.errors import BadFile, Forbidden, Refusal
from praecli.core.values import replace
from praecli.game.calls import Call
from praecli.game.campaign import Batch, Campaign
from praecli.serve import rehearsing, telling
from praecli.serve.rehearsing import Rehearsal, Rehearsed
from praecli.serve.telling import Answer
from praecli.store import undoing
from praecli.store.versions import Change


class Tellable(Exception):
    """It carries a refusal that a player may read, apart from those that they may not."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class LastChange(NamedTuple):
    """The last that a player has made, by what it did to the files."""

    key: str = ""
    changes: Sequence[Change] = ()

    def can_be_undone(self, key: str, campaign: Campaign) -> bool:
        """Whether it is theirs, and neither a command nor an editor has followed it."""
        entry = undoing.standing(campaign.draft()) if key == self.key else None
        return entry is not None and entry.changes == self.changes


class Acting:
    """`work` is asked for again if a file changes meanwhile, so it starts afresh each time."""

    def __init__(self, key: str, steps: Sequence[tuple[Call, Dice]], last: LastChange) -> None:
        self._key, self._steps, self._earlier = key, steps, last
        self.name, self.last, self.is_in_a_fight = key, last, False
        self.answers: list[Answer] = []
        # For the whole table, of what the account of a fight does not tell.
        self.headlines: list[str] = []
        # What the rehearsal said against the command in hand.
        self.foreseen: Refusal | None = None

    def _dice(self, number: int) -> Dice:
        dice = self._steps[number][1]
        if self._steps[1:]:
            together.begin(dice, number)
        else:
            dice.begin()
        return dice

    def work(self, batch: Batch) -> None:
        try:
            imagined = imagining.imagined(batch.session())
            rehearsal = Rehearsal(imagined, self._key)
            steps = [rehearsal.rehearse(call, self._dice(at)) for at, (call, _) in enumerate(self._steps)]
        except Refusal as refusal:
            raise Tellable(refusal) from None
        self.name, self.headlines = imagined.names[self._key], []
        self.is_in_a_fight = imagined.known.is_fighting
        self.answers = [self._answer(batch, imagined, step, self._dice(at)) for at, step in enumerate(steps)]
        draft = batch.campaign.draft()
        is_new = draft.is_lasting() and not draft.reverses
        self.last = LastChange(self._key, draft.changes()) if is_new else self._earlier

    def _answer(self, batch: Batch, imagined: Imagined, step: Rehearsed, dice: Dice) -> Answer:
        self.foreseen = step.refusal
        if step.allowance.kind == "view":
            return self._view(batch, imagined, step.call, dice)
        if step.call.command.name == "undo":
            return self._undo(batch, step.call, dice)
        if step.outcome and step.is_a_look:
            return telling.of_a_look(step.outcome)
        real = batch.do(step.in_earnest, dice, replace(imagined.player(self._key), keys=imagined.known.keys))
        if step.outcome is None:
            rehearsing.require_alone(step.allowance, real)
        # A roll against someone may by chance come out just as it did against their likeness.
        answer = telling.of_an_act(self.name, real, None if "vs" in step.call.options else step.outcome)
        is_a_plain_roll = real.rolled and not telling.witnessed(real).deeds
        if is_a_plain_roll or not self.is_in_a_fight:
            self.headlines.append(answer["lines"][0])
        return answer

    def _view(self, batch: Batch, imagined: Imagined, call: Call, dice: Dice) -> Answer:
        """Each of these cuts what the players know for itself, refusals and all."""
        forced = {name: True for name in call.command.slots if name in ("players", "once")}
        try:
            shown = batch.do(
                replace(call, options={**call.options, **forced}), dice, imagined.player(self._key)
            )
        except BadFile:
            raise
        except Refusal as refusal:
            raise Tellable(refusal) from None
        return telling.of_a_look(shown)

    def _undo(self, batch: Batch, call: Call, dice: Dice) -> Answer:
        if not self._earlier.can_be_undone(self._key, batch.campaign):
            raise Tellable(Forbidden("You can take back only your own act, if nothing has followed it."))
        undone = batch.do(call, dice).to_dict()["undone"]
        return {"undone": undone, "lines": [f"Undid {undone}"]}
