"""Reactions: take the last blow back, pay, and play it again as amended."""

from collections.abc import Sequence
from contextlib import suppress

from praecli.actions import abilities, blows
from praecli.actions import health as harm
from praecli.actions.abilities import Request
from praecli.actions.attacks import blasts, scolds, strikes
from praecli.actions.attacks.shared import Attack, Replay
from praecli.actions.blows import Amendments, Blow
from praecli.actions.conditions import cleansed
from praecli.actions.extras import Extras
from praecli.actions.session.current import Session
from praecli.actions.steps import Cast
from praecli.core.errors import Refusal, Usage
from praecli.core.names import candidates, listed
from praecli.core.terms import Report
from praecli.rules.character import derived
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character


def _reactor(session: Session, ability: str) -> Character:
    """The current character or, if they lack the ability and -c is not given, the last blow's victim."""
    current = session.character()
    if session.chosen is None and not candidates(ability, ((name, name) for name in current.known)):
        with suppress(Refusal):
            if len(victims := blows.recall(session, ability).dealt) == 1:
                return session.open(*victims)
    return current


def react(session: Session, request: Request, cleansing: str | None) -> Report:
    reactor = _reactor(session, request.name)
    use = request.use(reactor)
    function, label = use.row(reactor).get("function"), use.label(reactor)
    if function not in abilities.REACTIONS:
        if use.takes(reactor) != "reaction":
            raise Usage(f'{label} is not a Reaction. Use: prae ability "{use.name}"')
        return abilities.ability(session, request)
    if cleansing and function != "shrug off":
        raise Usage("--cleanse goes with Shrug Off. Leave it out.")
    blow = blows.recall(session, label)
    if f"{reactor.key}: {use.name}" in blow.amendments.used:
        raise Refusal(
            f"{reactor.name} has used {label} on this blow, and it does not stack. `prae undo` takes it back."
        )
    category = derived.category(reactor)
    blows.take_back(session, blow)
    if (
        function == "shrug off"
        and blow.dealt.get(reactor.key)
        and derived.category(session.open(reactor.key)) == category
    ):
        raise Refusal(
            f"Shrug Off is for damage that drops a Health Category, and {reactor.name} stayed in theirs. "
            f"Save it."
        )
    amendments, helped = _amend(session, blow, reactor, use, request.targets)
    amendments = amendments._replace(used=[*amendments.used, f"{reactor.key}: {use.name}"])
    abilities.pay_for(session, reactor.key, use)
    dice = _tweaked(session, blow, reactor, use.spent) if function == "tweak" else blow.dice
    if cleansing:
        session.save(cleansed(session.open(reactor.key), cleansing))
    elif function == "shrug off" and session.open(reactor.key).state.conditions:
        session.notes.append("Shrug Off may also Cleanse a condition: add --cleanse NAME.")
    abilities.begin(session, use, Cast(reactor.key, allies=helped))
    return {
        "name": reactor.name,
        "ability": use.name,
        "cost": use.spent,
        "blow": _replay(session, blow, Replay(dice, amendments)),
    }


def _amend(
    session: Session, blow: Blow, reactor: Character, use: Use, named: Sequence[str]
) -> tuple[Amendments, list[str]]:
    """The amendments with this Reaction's added, and the ally whom it helps."""
    row, label, so_far = use.row(reactor), use.label(reactor), blow.amendments
    function, amount = row["function"], row.get("amount", 1)
    if function in ("dodge", "shrug off"):
        if not blow.dealt.get(reactor.key):
            raise Refusal(
                f"{label} answers damage, and the last blow dealt {reactor.name} none. "
                f"Name its victim with -c."
            )
        if function == "shrug off":
            return so_far._replace(shrugged=[*so_far.shrugged, reactor.key]), []
        return so_far._replace(reductions=[*so_far.reductions, (reactor.key, label, amount)]), []
    if function == "shelter":
        ally = _sheltered(session, blow, reactor, named)
        return so_far._replace(reductions=[*so_far.reductions, (ally, label, amount)]), [ally]
    own = blow.attacker == reactor.key
    if blow.attacker is None or own != (function == "tweak"):
        whose = "your own" if function == "tweak" else "someone else's"
        raise Refusal(
            f"{label} answers {whose} attack roll, and the last blow was not that. Name who reacts with -c."
        )
    if function == "wink":
        wider, marks = [*so_far.critical_range, (label, amount)], [*so_far.marks, (label, 1)]
        return so_far._replace(critical_range=wider, marks=marks), [blow.attacker]
    if function == "calm":
        if blow.hit is False or list(blow.dealt) == [reactor.key]:
            raise Refusal("Calm answers a hit on an ally, and that attack missed them. Save it.")
        return so_far._replace(marks=[*so_far.marks, (label, -amount)]), [
            key for key in blow.dealt if key != reactor.key
        ]
    return so_far, []


def _sheltered(session: Session, blow: Blow, reactor: Character, named: Sequence[str]) -> str:
    hurt = [key for key, amount in blow.dealt.items() if amount and key != reactor.key]
    chosen = [target.key for target in session.targets(named)] or hurt
    if len(chosen) != 1 or chosen[0] not in hurt:
        names = listed(session.open(key).name for key in hurt) or "nobody else"
        raise Refusal(
            f"Shelter helps one ally who took damage, and the last blow hurt {names}. Name one with -t."
        )
    return chosen[0]


def _tweaked(session: Session, blow: Blow, reactor: Character, count: int) -> list[int]:
    """The dice with the lowest rolled again."""
    if not blow.missed:
        raise Refusal(f"Tweak answers a miss, and {reactor.name}'s attack hit. Save it.")
    if count > len(blow.dice):
        raise Refusal(f"That attack had {len(blow.dice)} dice to reroll, not {count}. Lower --cost.")
    dice = list(blow.dice)
    for index, face in zip(
        sorted(range(len(dice)), key=dice.__getitem__), session.dice.roll(count), strict=False
    ):
        dice[index] = face
    return dice


def _replay(session: Session, blow: Blow, replay: Replay) -> Report:
    if blow.kind == "damage":
        return harm.damage(session, harm.Hurt(**blow.order), amendments=replay.amendments)
    attack, order = Attack(**blow.order["attack"]), blow.order["order"]
    attack = attack._replace(extras=Extras(*attack.extras))
    if blow.kind == "strike":
        return strikes.strike(session, attack, strikes.Swing(**order), replay)
    if blow.kind == "scold":
        return scolds.scold(session, attack, scolds.Tirade(**order), replay)
    return blasts.blast(session, attack, blasts.Weave(**order), replay)
