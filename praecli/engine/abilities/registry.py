"""Every ability that needs code. Nothing else in the engine names one."""

from praecli.engine.abilities import illusions, reactions, skills, ways
from praecli.engine.abilities.hooks import CodedAbility
from praecli.rules.character.abilities import Use

# A use in the tables picks its entry with `function = "..."`. The last four only listen.
CODED = {
    "dodge": CodedAbility(react=reactions.dodge),
    "shelter": CodedAbility(react=reactions.shelter, helps=True),
    "shrug off": CodedAbility(react=reactions.shrug_off, cleanses=True),
    "calm": CodedAbility(react=reactions.calm, helps=True),
    "wink": CodedAbility(react=reactions.wink, helps=True),
    "tweak": CodedAbility(react=reactions.tweak),
    "vanish": CodedAbility(use=skills.vanish, rolls=True),
    "illusion": CodedAbility(use=illusions.conjure, takes_points=True),
    "illusion move": CodedAbility(use=illusions.move),
    "illusion strike": CodedAbility(use=illusions.strike, rolls=True),
    "weak spot": CodedAbility(
        use=skills.find_weak_spot,
        rolls=True,
        on_hit=skills.hit_weak_spot,
        on_resolved=skills.recall_weak_spot,
    ),
    "quick draw": CodedAbility(use=ways.quick_draw, on_initiative=ways.gain_alacrity),
    "woven blade": CodedAbility(use=ways.weave_after_blast, on_declare=ways.weave_element),
    "store marks": CodedAbility(spend_marks=ways.store_marks),
    "shatter": CodedAbility(spend_marks=ways.shatter),
    "spikey/hardened": CodedAbility(on_attacked=ways.retaliate),
    "battle stance": CodedAbility(on_resolved=ways.burst_spikes),
    "qi strike": CodedAbility(on_declare=ways.spend_qi),
    "conduit": CodedAbility(on_declare=ways.lend_power, on_power_stored=ways.share_power),
}
_UNCODED = CodedAbility()

ON_INITIATIVE = [coded.on_initiative for coded in CODED.values() if coded.on_initiative]
ON_DECLARE = [coded.on_declare for coded in CODED.values() if coded.on_declare]
ON_RESOLVED = [coded.on_resolved for coded in CODED.values() if coded.on_resolved]
ON_HIT = [coded.on_hit for coded in CODED.values() if coded.on_hit]
ON_ATTACKED = [coded.on_attacked for coded in CODED.values() if coded.on_attacked]
ON_POWER_STORED = [coded.on_power_stored for coded in CODED.values() if coded.on_power_stored]


def coded(use: Use) -> CodedAbility:
    """The hooks of one use of an ability. A use that is all data has none."""
    return CODED[use.tier.function] if use.tier.function else _UNCODED
