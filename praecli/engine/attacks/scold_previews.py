"""The odds of a Scold, counting all that the roll will."""

from fractions import Fraction

from praecli.engine import events
from praecli.engine.attacks import landing
from praecli.engine.attacks.aims import Declared, ScoldAim, ScoldShare
from praecli.engine.play import Play
from praecli.rules.attacks import scold_odds, scolds
from praecli.rules.attacks.scold_odds import ShareOutcome

# Each outcome of a share, its chance, and whether the Marks are still unspent when its turn comes.
_Cases = list[tuple[ShareOutcome, Fraction, bool]]


def preview(play: Play, declared: Declared, aimed: ScoldAim) -> None:
    """Each target's chance of being hit, and the damage or healing that they can expect."""
    attacker, odds, all_miss = play[declared.attacker], [], Fraction(1)
    for place, share in enumerate(aimed.shares):
        expected = dealt = Fraction(0)
        watched = landing.watched_faces(play, None if share.praise else share.target)
        for outcome, chance, first_hit in _cases(declared, aimed, place, watched):
            amount = scolds.amount(attacker, share.situation, outcome.hits, share.dice - outcome.hits)
            if outcome.hits and first_hit:
                marks = max(0, outcome.marks + aimed.check.extra_marks.value)
                amount += landing.spend_marks(declared, marks).damage
            expected += chance * amount.value
            if share.target and not share.praise:
                shown = list(watched) if outcome.shown else []
                dealt += chance * landing.would_deal(
                    play[share.target], amount, "psychic", share.defence, shown
                )
        missed = scolds.spread(share.dice, share.hits_on)[0]
        odds.append(events.ShareOdds(share, 1 - missed, expected, dealt if _is_hurt(share) else None))
        all_miss *= missed
    play.tell(events.ScoldPreviewed(attacker, aimed, 1 - all_miss, odds))


def _is_hurt(share: ScoldShare) -> bool:
    return share.target is not None and not share.praise


def _cases(declared: Declared, aimed: ScoldAim, place: int, watched: frozenset[int]) -> _Cases:
    share = aimed.shares[place]
    spends_marks = not share.praise and landing.spend_marks(declared, 1).count > 0
    if not watched and not spends_marks:
        spread = enumerate(scolds.spread(share.dice, share.hits_on))
        return [(ShareOutcome(hits, 0, False), chance, False) for hits, chance in spread]
    every = scold_odds.outcomes(aimed.check, share.dice, share.hits_on, watched)
    earlier = [(one.dice, one.hits_on) for one in aimed.shares[:place] if not one.praise]
    first = (
        scold_odds.outcomes(aimed.check, share.dice, share.hits_on, watched, earlier) if earlier else every
    )
    cases = [(outcome, chance, True) for outcome, chance in first.items()]
    return cases + [(outcome, chance - first.get(outcome, 0), False) for outcome, chance in every.items()]
