"""What a combatant may do now."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from praecli.core.dice import Dice
from praecli.core.errors import Reason, Refusal
from praecli.core.values import ForText, Value, replace
from praecli.engine import commands, costs, ledger, notices
from praecli.engine.abilities import registry, using
from praecli.engine.apply import apply
from praecli.engine.commands import Command
from praecli.engine.play import Play
from praecli.engine.world import World
from praecli.rules.attacks import blasts, weapons
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import abilities, conditions, derived
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks, opposition, tasks
from praecli.rules.tables.words import PartOfTurn, Resource


class Offer(Value):
    """A kind of thing that someone might do, whoever it would be done to."""

    name: str
    takes: PartOfTurn
    costs: Mapping[Resource, int] = {}
    use: ForText[Use | None] = None
    option: str | None = None
    can_pay: bool = True
    # Why it would be refused now, if it would.
    refused: Reason | None = None


class Option(Value):
    """A command that the engine would accept, the part of a turn that it takes, and what it costs."""

    command: Command
    name: str
    takes: PartOfTurn
    costs: Mapping[Resource, int]


def offers(world: World, key: str) -> list[Offer]:
    """The book's common acts, and each use of each ability that someone knows."""
    actor = world.characters[key]
    common = [
        Offer("strike", "action"),
        *(Offer(skill, "action") for skill in ("scold", "blast") if checks.has_rank_for(actor, skill)),
        Offer("defend", "action"),
        Offer("hide", "action"),
        Offer("move", "move"),
        Offer("skill roll", "focus"),
        Offer("punish", "reaction"),
        Offer("skilled reaction", "reaction"),
        Offer("convert", "nothing", {"mana": 1}),
    ]
    if _cleansable(actor):
        common += [Offer("cleanse", "action"), Offer("cleanse", "focus", {"recovery": 1})]
    play = Play.looking_at(world)
    common += [Offer("door", "focus")] if _doors_to_swing(play, key) else []
    fighting, situation = costs.pays_in_momentum(play, key), play.position.of_attacker(key)
    learnt = [
        Offer(
            name,
            "action" if _shares_the_action(use) else use.takes,
            abilities.price(actor, use, fighting, situation),
            use,
            use.tier.option,
        )
        for name in costs.known_abilities(actor)
        for use in abilities.uses(actor.book, name)
    ]
    return [
        replace(one, can_pay=_can_pay(actor, one), refused=_obstacle(world, key, one))
        for one in common + learnt
    ]


def _doors_to_swing(play: Play, key: str) -> list[commands.SwingDoor]:
    board = play.fight.board if play.fight else None
    if board is None or not board.terrain.doors or key not in board.places:
        return []
    from praecli.engine.board import doorways

    doors = doorways.within_reach(board.terrain, board.places[key])
    return [commands.SwingDoor(key, door.at, not door.open) for door in doors]


def _can_pay(actor: Character, offer: Offer) -> bool:
    return all(actor.state.held(resource) >= cost for resource, cost in offer.costs.items())


def _shares_the_action(use: Use) -> bool:
    return using.attack_needed(use) is not None and use.takes == "nothing"


def _cleansable(actor: Character) -> list[str]:
    names = (held.name for held in actor.state.conditions if held.duration in conditions.CLEANSABLE)
    return list(dict.fromkeys(conditions.book_name(actor.book, name) for name in names))


def _obstacle(world: World, key: str, offer: Offer) -> Reason | None:
    play = Play.looking_at(world)
    try:
        if offer.use:
            costs.pay_for(play, key, offer.use, play.position.of_attacker(key))
            return None
        ledger.require_able(play, key, offer.name, offer.takes)
        if offer.name == "punish":
            ledger.require_threatening(play, key)
        for resource, cost in offer.costs.items():
            play[key].spend(resource, cost)
    except Refusal as refusal:
        return refusal.reason
    return None


def options(world: World, key: str, is_wanted: Callable[[Command], bool] = lambda _: True) -> list[Option]:
    """Every legal command of someone's that fits what is left of their turn.

    A command is legal if trying it is not refused, so this list cannot disagree with `apply`. Where there is
    a free number, such as a Blast's strings or the Momentum put into an ability, one option stands for all.
    """
    if derived.is_dead(world.characters[key]):
        return []
    return [
        Option(command, offer.name, offer.takes, offer.costs)
        for offer in offers(world, key)
        if offer.refused is None
        for command in _commands(world, key, offer)
        if is_wanted(command) and _is_legal(world, command)
    ]


def answers(world: World, key: str) -> list[Use]:
    """The abilities with which someone could answer the world's trigger."""
    actor, found = world.characters[key], {}
    for name in costs.known_abilities(actor):
        for use in abilities.uses(actor.book, name):
            coded = registry.coded(use)
            command = commands.React(key, use) if coded.react else commands.UseAbility(key, use)
            if use.takes == "reaction" and use.tier.function and _is_legal(world, command):
                found[name] = use
    return list(found.values())


def sequels(world: World, key: str) -> list[Offer]:
    """The abilities, other than Reactions, that someone could use only because of the world's trigger."""
    earlier, found = replace(world, trigger=None), []
    for offer in offers(world, key):
        if offer.use and offer.takes != "reaction" and offer.refused is None:
            command = commands.UseAbility(key, offer.use)
            if _is_legal(world, command) and not _is_legal(earlier, command):
                found.append(offer)
    return found


def _is_legal(world: World, command: Command) -> bool:
    try:
        _, happened = apply(world, command, Dice(0))
    except Refusal:
        return False
    return not any(isinstance(event, notices.OverBudget) for event in happened)


def _attacks(key: str, skill: str, targets: Sequence[str], uses: Sequence[Use] = ()) -> Iterator[Command]:
    for target in targets:
        if skill == "strike":
            yield commands.Strike(attacker=key, target=target, uses=uses)
        elif skill == "scold":
            yield commands.Scold(attacker=key, targets=[commands.ScoldTarget(target)], uses=uses)
        else:
            yield commands.Blast(attacker=key, pattern=Pattern(), targets=[target], harden="best", uses=uses)


def hiding_from(play: Play, key: str, seeker: str) -> commands.MakeCheck:
    """The roll to Hide from one enemy."""
    task = tasks.named(play[key].book, "sneak", "hide")
    inputs = opposition.as_seen_by(play[key], task, opposition.from_sheet(task, play[seeker]))
    attempt = tasks.attempt(play[key], task, inputs, play.for_check(key, checks.PLAIN))
    return commands.MakeCheck(key, attempt, versus=seeker)


def _may_provoke(play: Play, key: str, enemy: str) -> bool:
    """The engine takes a table's word that a Punish was drawn, but nobody draws one in another's turn."""
    return play.fight is None or play.fight.turn == enemy or (key, enemy) in play.fight.provoked


def _commands(world: World, key: str, offer: Offer) -> Iterator[Command]:
    """An offer, done to each of those whom it could be done to."""
    play = Play.looking_at(world)
    actor = play[key]
    standing = [
        other for other in world.characters.values() if other.key != key and not play.is_out(other.key)
    ]
    allies = [other.key for other in standing if other.is_ally_of(actor)]
    enemies = [other.key for other in standing if not other.is_ally_of(actor)]
    if offer.use:
        yield from _ways_to_use(actor, offer.use, allies, enemies)
        return
    match offer.name:
        case "strike":
            for weapon in weapons.usable(actor.build):
                yield from (commands.Strike(attacker=key, target=enemy, weapon=weapon) for enemy in enemies)
            for name, attack in actor.build.attacks.items():
                pattern = blasts.pattern_of(actor.book, attack)
                for enemy in enemies if attack.is_area else ():
                    yield commands.Blast(attacker=key, pattern=pattern, targets=[enemy], natural=name)
        case "scold":
            yield from _attacks(key, "scold", [*enemies, *allies])
        case "blast":
            yield from _attacks(key, "blast", enemies)
        case "defend":
            yield commands.Defend(key)
        case "hide":
            yield from (hiding_from(play, key, enemy) for enemy in enemies)
        case "move":
            yield commands.StandUp(key)
            if play.position.knows(key):
                yield from (commands.Walk(key, toward=other) for other in (*enemies, *allies))
            else:
                yield commands.Move(key)
        case "skill roll":
            yield from (commands.Stabilize(key, ally) for ally in allies)
        case "door":
            yield from _doors_to_swing(play, key)
        case "punish":
            yield from (commands.Punish(key, enemy) for enemy in enemies if _may_provoke(play, key, enemy))
        case "convert":
            yield commands.Convert(key)
        case "cleanse":
            yield from (commands.Cleanse(key, name, offer.takes == "focus") for name in _cleansable(actor))


def _ways_to_use(
    actor: Character, use: Use, allies: Sequence[str], enemies: Sequence[str]
) -> Iterator[Command]:
    key = actor.key
    steps = (*use.tier.steps, *use.tier.after, *use.tier.moves)
    reached = {step.to for step in steps}
    if registry.coded(use).react:
        yield commands.React(key, use)
    elif skill := using.attack_needed(use):
        yield from _attacks(key, skill, enemies, [use])
    elif use.tier.after and use.ability.kind == "arcana":
        for skill in ("strike", "scold", "blast"):
            yield from _attacks(key, skill, enemies, [use])
    elif any(step.scene is not None for step in steps):
        for skill in actor.book.skills:
            yield commands.UseAbility(key, use, skill=skill)
    elif reached & {"target", "hit", "damaged"} or use.tier.hostile:
        for enemy in enemies:
            yield commands.UseAbility(key, use, targets=[enemy])
    else:
        if "ally" not in reached:
            yield commands.UseAbility(key, use)
        if reached & {"ally", "friend", "us"}:
            for ally in allies:
                yield commands.UseAbility(key, use, allies=[ally])
