"""Playing the abilities that are worth more than they cost, around one attack. Either side does it so."""

from collections.abc import Sequence
from operator import attrgetter

from praecli.core.values import replace
from praecli.engine import commands
from praecli.rules.character import conditions, turn
from praecli.rules.character.profiles import profile
from praecli.tactics import appraisal, areas, arsenal, bids, choosing, gauge, grounds, purses, shifting
from praecli.tactics.appraisal import Moment
from praecli.tactics.arsenal import AnyAttack
from praecli.tactics.bearings import OWN, Bearings
from praecli.tactics.bids import Bid
from praecli.tactics.engaging import Combatant
from praecli.tactics.gauge import Arm
from praecli.tactics.repertoire import Knowledge, Ploy
from praecli.tactics.table import Table

LEAST_WORTH = 0.15
MOST_ACTIONS = 3
# A later use is less sure than one to hand.
_LATER = 0.65
# In HP: a Reaction to someone who has no better use for it than a Punish, and a Move.
_REACTION, _MOVE = 0.3, 0.5
_MOST_PLOYS = 4


class Wielder(Combatant):
    """`least_mana` is what they will not go below."""

    def __init__(self, table: Table, knowledge: Knowledge, key: str, least_mana: int) -> None:
        super().__init__(table, knowledge, key)
        self.knowledge: Knowledge = knowledge
        self.known, self.least_mana = knowledge.repertoire(self.actor), least_mana

    def moment(self, arm: Arm, target: str, attacks: int) -> Moment:
        bearings = self.outlook.bearings
        body, me = bearings.body_of(self.table.world.characters[target]), bearings.me
        flanked = bearings.is_flanked(body, [me, *bearings.friends])
        threats = len([foe for foe in bearings.foes if me.gap(foe) <= 1]) if bearings.board else 0
        return Moment(bearings, arm, body, choosing.blow(bearings, body, arm, flanked, threats), attacks)

    def _softening(self, bearings: Bearings) -> tuple[float, int]:
        """What a point of Momentum brings in a Reaction that takes off damage, and how many could go so."""
        use = self.known.reactions.get("dodge") or self.known.reactions.get("shelter")
        if use is None or not use.spent:
            return 0, 0
        blows = min(1.0, bearings.exposure(bearings.me)) if use.tier.function == "dodge" else 1.0
        rounds = max(0.0, bearings.rounds - 0.3)
        rate = OWN * bearings.me.stake * use.tier.amount / use.spent
        return rate, round(use.spent * (blows + 0.5) / 1.5 * rounds)

    def _is_open(self, ploy: Ploy, now: Moment) -> bool:
        """Whether they have all that it takes besides Momentum."""
        actor, use = now.bearings.actor, ploy.use
        for resource, cost in ploy.pays.items():
            if actor.state.held(resource) < cost:
                return False
        if use.tier.a_round and turn.taken(actor, use.name) >= use.tier.a_round:
            return False
        if "hidden" in use.tier.needs and not conditions.has(actor, "hidden"):
            return False
        if not profile(actor).bars.isdisjoint(use.ability.keywords):
            return False
        if "protecting" in use.tier.needs and not turn.protects(actor):
            return False
        if ploy.takes == "reaction":
            return turn.reactions_left(actor) > 0
        if ploy.takes == "move":
            return self.has("move") and now.attacks > 0
        if ploy.takes == "focus":
            return self.has("focus")
        return ploy.timing != "with" or now.attacks > 0

    def _price(self, ploy: Ploy, bearings: Bearings, rate: float, is_scarce: bool) -> float:
        """`rate` is what a point of Momentum would bring in the best use to come."""
        price = purses.price(
            bearings.actor, ploy.momentum, bearings.rounds, _LATER * rate if is_scarce else 0
        )
        for resource, cost in ploy.pays.items():
            later = _LATER * appraisal.of_resource(bearings.me, resource) * min(1.0, bearings.rounds / 2)
            price += cost * (purses.RECOVERY if resource == "recovery" else later)
        if ploy.takes == "reaction":
            price += _REACTION
            price += rate * min(1.0, bearings.exposure(bearings.me)) if self.known.reactions else 0
        if ploy.takes == "focus":
            price += purses.of_bleeding(bearings.me)
        return price + _MOVE if ploy.takes == "move" else price

    def _worthwhile(self, now: Moment, least: int, most: int) -> list[Bid]:
        """Of those that cost so much Momentum."""
        ploys = (ploy for ploy in self.known.ploys(now.arm) if least <= ploy.momentum <= most)
        found = (bids.best(self.knowledge, now, ploy) for ploy in ploys if self._is_open(ploy, now))
        return [bid for bid in found if bid and bid.worth > LEAST_WORTH]

    def bids(self, now: Moment) -> list[Bid]:
        """Each that can be paid for and is worth its price, with the price taken off. The best first."""
        bearings = now.bearings
        held = max(0, purses.within_reach(bearings.actor, self.least_mana) - now.arm.momentum)
        found, (rate, wanted) = self._worthwhile(now, 0, held), self._softening(bearings)
        coming = min(2, int(bearings.rounds - 0.5))
        # Something dearer may be worth saving for.
        if any(bid.ploy.momentum for bid in found):
            for bid in self._worthwhile(now, held + 1, held + coming):
                if bid.worth / bid.ploy.momentum > rate:
                    rate, wanted = bid.worth / bid.ploy.momentum, bid.ploy.momentum
        priced = []
        for bid in found:
            is_scarce = held - bid.ploy.momentum + coming < wanted
            gain = bid.worth - self._price(bid.ploy, bearings, rate, is_scarce)
            if gain > LEAST_WORTH:
                priced.append(bid._replace(worth=gain))
        priced.sort(key=attrgetter("worth"), reverse=True)
        return priced

    def other_focus(self, now: Moment) -> Sequence[tuple[float, commands.Command]]:
        """What the Focus could do besides a Trick."""
        sigil = grounds.sigil_to_set_off(now.bearings)
        return [sigil] if sigil else []

    def _play(self, bid: Bid, tether: shifting.Tether | None) -> bool:
        use = bid.ploy.use
        purses.make_ready(self.table, self.key, bid.ploy.momentum)
        command: commands.Command
        if bid.ploy.timing == "attack" and bid.target:
            arm = next(arm for arm in self.knowledge.kind(self.actor).arms if arm.skill in use.tier.needs)
            command = replace(
                arsenal.command(self.actor, arm, bid.target), uses=[use], allies=self._inspired(arm)
            )
        else:
            targets, allies = [bid.target] if bid.target else [], [bid.ally] if bid.ally else []
            command = commands.UseAbility(self.key, use, targets, allies, at=bid.at)
        is_played = self.table.attempt(command) is not None
        shifting.use_grants(self, tether)
        return is_played

    def prepare(self, arm: Arm, target: str, attacks: int = 1, kept: float = 0) -> list[Bid]:
        """Spend the Focus, and play what else goes before an attack. Gives what to declare with it.

        `kept` is what the Focus and the Move would bring after the attack.
        """
        if self.known.is_empty and not self.has_other_uses():
            return []
        now = self.moment(arm, target, attacks)
        offers = [
            bid for bid in self.bids(now) if bid.worth > kept or bid.ploy.takes not in ("focus", "move")
        ]
        others = self.other_focus(now) if self.has("focus") else ()
        worth, command = max(others, key=lambda one: one[0], default=(0, None))
        tricks = [bid for bid in offers if bid.ploy.takes == "focus"]
        if command and worth > (tricks[0].worth if tricks else max(kept, LEAST_WORTH)):
            self.table.attempt(command)
        played, tether = set[str](), shifting.Tether(target, arm.spaces) if attacks else None
        for bid in [bid for bid in offers if bid.ploy.timing != "with"][:_MOST_PLOYS]:
            ploy, actor = bid.ploy, self.actor
            can_pay = ploy.momentum <= purses.within_reach(actor, self.least_mana) - arm.momentum
            is_due = ploy.use.name not in played and (ploy.takes != "focus" or self.has("focus"))
            if can_pay and is_due and actor.state.hp > 0 and self._play(bid, tether):
                played.add(ploy.use.name)
        if played and self.actor.state.conditions and conditions.has(self.actor, "hidden"):
            offers = self.bids(self.moment(arm, target, attacks))
        return [bid for bid in offers if bid.ploy.timing == "with"]

    def hide_first(self, arm: Arm, target: str) -> None:
        """A Trick that Hides needs distance, so it comes before the Move that closes in."""
        tricks = [bid for bid in self.bids(self.moment(arm, target, 1)) if bid.ploy.takes == "focus"]
        if tricks and tricks[0].ploy.use.tier.function == "vanish":
            self._play(tricks[0], None)

    def has_other_uses(self) -> bool:
        """Whether there may be anything for the Focus but a Trick."""
        return False

    def _inspired(self, arm: Arm) -> list[str]:
        """Who has a Scold's Marks: the friend with a use for Momentum, and the least of it."""
        if arm.skill != "scold":
            return []
        bearings = self.outlook.bearings
        able = [
            one.character
            for one in bearings.friends
            if self.knowledge.repertoire(one.character).spends_momentum
        ]
        return [min(able, key=lambda one: one.state.momentum).key] if able else []

    def _element(self, now: Moment) -> str | None:
        """The one whose effect does most, with what its type of damage meets."""
        build = self.actor.build
        best, most = None, 0.0
        plain = gauge.cover(now.target.character, now.arm).soak
        for name in build.elements:
            row = build.book.elements[name]
            steps = [(step, True) for step in row.after]
            worth = bids.of_steps(self.knowledge, now, steps, 0, now.bearings.me, now.target)
            worth += plain - gauge.cover(now.target.character, now.arm._replace(kind=row.type)).soak
            worth += bids.SOME_MOVEMENT if row.moves and now.bearings.board else 0
            if worth > most:
                best, most = name, worth
        return best

    def _aimed(self, blast: commands.Blast, arm: Arm, target: str) -> commands.Blast | None:
        if not blast.natural:
            element = self._element(self.moment(arm, target, 1)) if self.actor.build.elements else None
            blast = replace(blast, element=element, power=self.actor.state.power)
        ways = self.outlook.footwork
        if ways is None:
            return blast
        found = areas.aim(ways, blast, target)
        return found.blast if found else None

    def attack(self, plain: AnyAttack, arm: Arm, target: str, riders: Sequence[Bid]) -> bool:
        """With the best Arcana that can still be paid for, and any Talent that helps."""
        chosen: list[Bid] = []
        held = purses.within_reach(self.actor, self.least_mana)
        for bid in riders:
            is_second = any(one.ploy.takes == bid.ploy.takes == "action" for one in chosen)
            if not is_second and bid.ploy.momentum + arm.momentum <= held:
                chosen.append(bid)
        for bid in list(chosen):
            tier = bid.ploy.use.tier
            if arm.skill == "blast" and bid.ploy.takes == "action" and not tier.after and not tier.zone:
                # It may change the dice, so it is played before the Blast is aimed. The two share the Action.
                chosen.remove(bid)
                self._play(bid, shifting.Tether(target, arm.spaces))
            else:
                purses.make_ready(self.table, self.key, bid.ploy.momentum + arm.momentum)
        aimed: AnyAttack | None = plain
        if isinstance(plain, commands.Blast) and plain.at is None:
            aimed = self._aimed(plain, arm, target)
        if aimed is None:
            return False
        if arm.skill == "scold":
            aimed = replace(aimed, allies=self._inspired(arm))
        attacks = [aimed]
        if chosen:
            ranges = [bid.ploy.use.range for bid in chosen if bid.ploy.use.range]
            allies = [bid.ally for bid in chosen if bid.ally]
            allies = allies or [
                key for key in aimed.allies if all(self.outlook.gap(key) <= most for most in ranges)
            ]
            place = next((bid.at for bid in chosen if bid.at is not None), None)
            attacks.insert(
                0, replace(aimed, uses=[bid.ploy.use for bid in chosen], allies=allies, place=place)
            )
        is_made = any(self.table.attempt(attack) is not None for attack in attacks)
        shifting.use_grants(self)
        return is_made
