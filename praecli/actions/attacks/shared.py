"""What Strikes, Scolds and Blasts share: the attacker's side, before and after the dice."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from praecli.actions import abilities as using
from praecli.actions import blows, positions, steps
from praecli.actions.blows import Amendments, Blow
from praecli.actions.extras import Extras, situation_of
from praecli.actions.session.current import Session
from praecli.actions.steps import Cast
from praecli.core.errors import Refusal, Usage
from praecli.core.names import title
from praecli.core.numbers import setting
from praecli.core.terms import Report, Term, Total
from praecli.data import Row
from praecli.formats import characters as sheet
from praecli.rules.character import abilities, conditions, derived, effects
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Check, Roll


class Attack(NamedTuple):
    """Plain values only, for it is kept as JSON until the next blow."""

    targets: Sequence[str] = ()
    guard: int | None = None
    extras: Extras = Extras()
    # What holds for the targets, as Extras.holding does for the attacker.
    theirs: Sequence[str] = ()
    uses: Sequence[str] = ()
    allies: Sequence[str] = ()
    near: Sequence[str] = ()
    preview: bool = False
    attacker: str | None = None


class Replay(NamedTuple):
    """The dice that were rolled, and what Reactions have changed since."""

    dice: Sequence[int] = ()
    amendments: Amendments = blows.UNAMENDED


FRESH = Replay()


class Bout:
    """One attack in progress."""

    def __init__(self, session: Session, attack: Attack, skill: str, replay: Replay) -> None:
        self.session, self.attack, self.skill, self.replay = session, attack, skill, replay
        self._snapshot = session.snapshot()
        self.key = attack.attacker or session.key()
        if attack.guard is not None and attack.targets and skill == "strike":
            raise Usage("-t reads the target's Guard from their sheet. Give either -t or --guard.")
        if not attack.preview:
            checks.require_rank(self.attacker, skill)
            abilities.require_able(self.attacker, f"a {title(skill)}", {"action"})
        self.near = session.targets(attack.near)
        self.allies = [ally.key for ally in session.targets(attack.allies)]
        self.adjust = attack.extras.adjustments(session.book)
        self.situation: dict[str, int] = {**self.adjust.situation, skill: 1, "attack": 1}
        self.situation |= positions.auras(self.attacker, self.near)
        self.uses: list[Use] = []
        self._sources: list[effects.Source] = []

    @property
    def attacker(self) -> Character:
        return self.session.open(self.key)

    @contextmanager
    def excused_in_preview(self) -> Iterator[None]:
        """A preview still shows the odds of what would be refused, and says why."""
        try:
            yield
        except Refusal as refusal:
            if not self.attack.preview:
                raise
            self.session.notes.append(str(refusal))

    def stand_in(self) -> Character:
        """A target known only by the Guard given."""
        overrides = {"guard": self.attack.guard or 0}
        return sheet.blank(
            "the target", self.session.book, npc=not self.attacker.npc, overrides=overrides
        ).but(key="")

    def defence(self, target: Character, given: Situation) -> dict[str, int]:
        adjacent = [self.attacker] if given.get("melee") else []
        situation = situation_of(self.session.book, self.attack.theirs) | {
            self.skill: 1,
            f"against {self.key}": 1,
        }
        situation |= {**given, **positions.auras(target, [*self.near, *adjacent])}
        return positions.defence(self.session, target, situation)

    def declare(self, targets: Sequence[str]) -> None:
        """Pay for each ability named with --with, and do what it does before the roll."""
        self.situation |= {f"against {key}": 1 for key in targets}
        for word in self.attack.uses:
            text, choice = setting(word)
            use = abilities.choose(
                self.attacker, abilities.find(self.attacker, text), choice.split(",") if choice else []
            )
            self._require_fitting(use)
            with self.excused_in_preview():
                using.pay_for(self.session, self.key, use, self.situation)
            self.uses.append(use)
            cast = Cast(self.key, self.situation, targets, self.allies)
            using.begin(self.session, use, cast)
            if not self.attack.preview:
                using.perform(self.session, use, cast)

    def _require_fitting(self, use: Use) -> None:
        attacker = self.attacker
        row, label = use.row(attacker), use.label(attacker)
        if row.get("function") in using.REACTIONS:
            raise Usage(f'{label} is a Reaction. After the roll, use: prae react "{use.name}"')
        if any(other.name == use.name for other in self.uses):
            raise Usage(f"{label} is named twice, and does not stack with itself. Name it once.")
        if sum(one.ability(attacker)["kind"] == "arcana" for one in (*self.uses, use)) > 1:
            raise Refusal("An attack takes one Arcana at most. Leave the other out.")
        for need in row.get("needs", ()):
            if need != "peace" and not effects.count_of(attacker, self.situation, need):
                wanted = "you Hidden (--hidden)" if need == "hidden" else f"a {title(need)} attack"
                raise Refusal(f"{label} needs {wanted}. Leave it out of this {title(self.skill)}.")

    def function(self, name: str) -> Use | None:
        return next((use for use in self.uses if use.row(self.attacker).get("function") == name), None)

    def check(
        self,
        dice: Total | None = None,
        modifier: Total | None = None,
        wider: Total | None = None,
        pool: Total | None = None,
    ) -> Check:
        amendments, nothing = self.replay.amendments, Total()
        wider = (wider or nothing) + Total(Term(*term) for term in amendments.critical_range)
        adjust = self.adjust._replace(
            situation=self.situation,
            dice=dice or nothing,
            modifier=(modifier or nothing) + self.adjust.modifier,
            critical_range=wider + self.adjust.critical_range,
        )
        check = checks.build(self.attacker, self.skill, adjust, pool)
        return check._replace(extra_marks=check.extra_marks + Total(Term(*term) for term in amendments.marks))

    def described(self, check: Check) -> Report:

        return {
            "name": self.attacker.name,
            "skill": self.skill,
            "pool": check.pool,
            "modifier": check.modifier,
            "critical_range": check.critical_range,
            "in_effect": conditions.labels(self.attacker, conditions.BRIEF),
        }

    def previewed(self, report: Report) -> Report:
        self.session.restore(self._snapshot)
        return report | {"preview": True}

    def roll(self, check: Check) -> Roll:
        """Roll, and use up what lasts for one attack. Work out the damage from the attacker as they were."""
        dice = self.replay.dice or self.session.dice.roll(check.pool.value)
        if len(dice) != check.pool.value:
            raise Refusal("The pool has changed since that attack. Use `prae undo`, and enter it again.")
        attacker = self.attacker
        self._sources = effects.sources(attacker)
        if effects.total(attacker, "spikes", check.situation).value:
            self.session.notes.append(
                f"Spikes: everyone next to you takes {derived.punish(attacker).value} Pure damage."
            )
        # What adds damage for each Mark is spent whether or not any fall.
        attacker = effects.use_up(
            checks.after_rolling(attacker, check), {**check.situation, "marks": 1}, "damage"
        )
        attacker = conditions.end(attacker, lambda held: held.name in ("hidden", "bristling spikes"))
        self.session.save(abilities.take_part_of_turn(attacker, "action", self.session.in_fight(self.key)))
        return checks.read(check, dice)

    def land(self, target: Character, damage: Total, kind: str, situation: Situation, roll: Roll) -> Report:
        """What the attack does to one target; with no damage, it missed them."""
        used = ("incoming dice", "incoming critical range", "guard") if self.skill != "blast" else ()
        self.session.save(effects.use_up(self.session.open(target.key), situation, *used))
        if damage.value > 0 and effects.facts(target).get("weak spot") in roll.dice:
            damage = damage.plus("Weak Spot", 1)
        report = steps.hurt(self.session, target.key, damage, kind, situation, self.replay.amendments)
        if target.npc != self.attacker.npc and effects.total(target, "retaliation").value:
            steps.hurt(self.session, self.key, derived.punish(target).plus("Spikey", -1), "pure")
            self.session.notes.append(f"{target.name} is Spikey, and hurts whoever attacks them.")
        return report

    def finish(
        self,
        order: Any,
        roll: Roll,
        cast: Cast,
        dealt: Mapping[str, int],
        following: Sequence[tuple[str, Row]],
        **outcome: Any,
    ) -> None:
        """Everything that follows the attack, and the record of it for Reactions."""
        situation = {**cast.situation, "marks": roll.marks.value, "targeted": bool(cast.targets)}
        damaged = [key for key, amount in dealt.items() if amount > 0]
        cast = cast._replace(situation=situation, allies=self.allies, damaged=damaged)
        used = [(use.label(self.attacker), use.row(self.attacker)) for use in self.uses]
        for label, row in (*following, *used, *((source.label, source.row) for source in self._sources)):
            steps.apply(self.session, label, row.get("after", ()), cast)
        kept = {"attack": self.attack._replace(attacker=self.key)._asdict(), "order": order._asdict()}
        blow = Blow(self.skill, kept, self.replay.amendments, dealt, self.key, roll.dice, **outcome)
        blows.remember(self.session, blow, self._snapshot)
