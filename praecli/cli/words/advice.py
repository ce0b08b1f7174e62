"""Statements that are understood, and that no command can carry out as they stand.

Each has its sayings, the reason, and the commands to offer. `patterns.py` has the notation.
"""

from typing import NamedTuple


class Advice(NamedTuple):
    sayings: str
    reason: str
    offers: str = ""
    # Its sayings count wherever they stand in a line.
    anywhere: bool = False


_STRIKES = "hits|hit|bites|bit|stabs|shoots|attacks|attacked|swings|got"
_JUMPS = "jump|jumps|jumped|leap|leaps|leapt"
_YOUR_SIDE = "Say it from your side."
_NO_HARM = "Someone else's miss changes nothing on your sheet."
_CAPITAL = "In a shell `new` makes a character, whose name then needs a capital."

_FIGHTING = (
    Advice(
        f"[SCENERY|NAME] {_STRIKES} [at] ME $, [i] am|was|got hit $, [i] take|took damage|hit $",
        "Say how hard, as in `prae take 6`, or give their total, as in `prae incoming 12 --damage 6`.",
    ),
    Advice(f"SCENERY|NAME {_STRIKES} ME N $", "That could be a total or damage.", "incoming {N}, damage {N}"),
    Advice(
        "hit|hits|bite|bites [ME] [for] N and N, hit|hits|bite|bites ME for N each",
        "Each hit meets your Armor by itself, so give them as in `prae take 6 and take 5`.",
        anywhere=True,
    ),
    Advice("SCENERY|NAME misses|missed [ME]", _NO_HARM),
    Advice("and|but misses|missed $", _NO_HARM, anywhere=True),
    Advice("it|that [is] hit|hits [for] N [damage] $", "Say whose hit it was.", "landed, damage {N}"),
    Advice(
        "ALLY helps|helped|assists|aids ME [on|with] SKILL", "Help is one more die.", "roll {SKILL} --assist"
    ),
    Advice("[i] take cover MORE", "Say which.", "condition add covered, defend"),
    Advice(
        "[NAME] boost|boosts|boosted ME $",
        "Say for how long.",
        "condition add short boosted, condition add round boosted, condition add boosted",
    ),
    Advice("blocked|blocks|parried|parries|dodged|dodges [it] AWAITED $", "Say so.", "missed", anywhere=True),
    Advice(
        "wears|wore off $",
        "Name what ends, as in `prae not boosted`.",
        "show --only conditions",
        anywhere=True,
    ),
    Advice("[i] put|beat|pat out fire|flames", "Say which, as in `prae not burning` or `prae snuff torch`."),
    Advice("[i] can see again", "Say which condition ends.", "condition remove blind"),
    Advice(
        "SIGNED die|dice on|to SKILL for|this, SIGNED die|dice on|to all",
        "Say how it comes.",
        "boost {SKILL}, condition add boosted, condition add rest boosted",
        anywhere=True,
    ),
    Advice("[i] help|assist|aid ALLY", "They roll with one more die, and nothing changes on your sheet."),
    Advice(
        "[wait|oops] [no] that|it was|is N not|instead, that|it should [have] be|been N",
        "To correct a number, `prae undo` back to it, and type it anew. `prae log` lists the changes.",
    ),
    Advice(
        "no|not hit $, no|nope miss $",
        "That is a denial, so nothing changed.",
        "missed, missed --anyway",
        anywhere=True,
    ),
    Advice(
        "NAME is dead|down $, NAME dies|died $, [i] kill|killed NAME $",
        "Say what becomes of them.",
        "set hp 0 --target {NAME}, combat remove {NAME}",
    ),
    Advice(
        "SCENERY is dead|down $, SCENERY dies|died $, [i] kill|killed SCENERY $",
        "They have no sheet here, so nothing changed. When it is all over, `prae combat end` ends the fight.",
    ),
    Advice(
        "[i] roll|rolled|got N to hit, [i] roll|rolled|got N on|for attack|strike",
        "prae adds up your own attack from its dice: give each face, as in `prae strike --dice 7,7,3`.",
    ),
    Advice(
        "[i] rolled|roll|got FACES $, FACES $",
        "Say what for, as in `prae lore 7 7 3` or `prae strike 7 7 3`.",
    ),
    Advice(
        "[i] rolled|got N on|for SKILL, [i] rolled N SKILL",
        "prae adds up a roll from its dice: give each face, as in `prae lore 7 7 3`.",
    ),
    Advice(
        "[his|her|its|their|the] guard is N AWAITED $",
        "Hold your result against it, and say `prae landed` or `prae missed`. For a Scold, count the dice.",
    ),
    Advice("roll damage", "Damage is not rolled: it comes with the attack.", "landed, strike"),
    Advice("[i] throw|threw N WEAPON", "A Strike is one weapon.", "strike {WEAPON} --thrown"),
    Advice("[i] throw|threw|shoot|shot|fire|loose N ITEM", "A Strike is one weapon or one shot.", "strike"),
    Advice("[i] shoot|shot NOTHING-TO-SHOOT", "You carry nothing to shoot with.", "strike, strike --thrown"),
    Advice("[i] use WEAPON $", "Say what you do with it.", "strike {WEAPON}, gear equip {WEAPON} --swap"),
    Advice("SIGNED to hit $", "Say for how long.", "strike --mod {SIGNED}, bonus attack {SIGNED}"),
    Advice("STAT [is] N $", "That follows from the sheet. The GM's gift has a sign, as in `prae +2 guard`."),
    Advice("[i] move|walk|go LENGTH|N", "That is farther than a Move.", "move --run, move --sprint"),
    Advice("[i|we] flee|retreat|escape", "Say whether the fight goes on.", "move --run, combat end"),
    Advice("[i] delay|wait until|after", "Give the initiative to go at, as in `prae delay 3`."),
    Advice("[it] [is] POSSESSIVE turn|go $, your|their turn $", "Only end your own.", "end turn, next"),
)
_HEALTH = (
    Advice("[i] am not HELD $", "That is a denial, so nothing changed.", "condition remove {HELD}"),
    Advice(
        "clear|remove|end all|every [conditions|condition|debuffs] $, all conditions",
        "Name each, as in `prae not burning`. A breather ends all that last for the Combat.",
        "rest breather",
    ),
    Advice("[i] take fall|falling damage $", "Say how far, as in `prae fall 20 feet`."),
    Advice(
        "[i] heal|healed|back|am [back] [to|at] full|fully, full heal",
        "Healing stops at the top of a Health Category. For the GM's gift, use `prae set hp N`.",
    ),
    Advice(
        "[i] drink|drank|use|used|quaff [healing|health] potion",
        "The book has no potions. Type what it does, as in `prae heal 6`.",
    ),
    Advice("[i|we] rest $, [i|we] take rest $", "Say which rest.", "rest short, rest long, rest breather"),
    Advice(
        "[i] spend|spent|use [N] recovery to|on|for", "Recovery is spent at a rest.", "rest short --restore 1"
    ),
)
_GOODS = (
    Advice(
        "N silver|copper|platinum|sp|cp",
        "Prae's coins are the Tok (3t), the Night or gold (5g), the Lunar and the Solar. Say it in those.",
        anywhere=True,
    ),
    Advice(
        "[i] have N ACCRUING|SPENDABLE", "Say whether it is new.", "set {ACCRUING} {N}, gain {ACCRUING} {N}"
    ),
    Advice(
        "PERCENT off|discount, half price", "Name the price, as in `prae buy rope for 5g`.", anywhere=True
    ),
    Advice("[i] pick ITEM back up $", "It is no longer on your sheet.", "gear add {ITEM}"),
    Advice("[i] owe, NAME owes", "A debt moves no coin until it is paid. `prae note` can keep it."),
    Advice("NAME borrows|borrowed|takes|took my CARRIED", _YOUR_SIDE, "give {CARRIED} --target {NAME}"),
    Advice("[i] light it|1 $", "Say what, as in `prae light a torch`."),
    Advice(
        "[i] buy|bought|sell|sold [N] ITEM for N $",
        "The price needs its coin: write it as 5g (Nights) or 5t (Toks).",
    ),
    Advice("[i] pay|paid|spend|spent N $", "Say of what.", "spend {N}g, spend {N}t"),
    Advice("[i] gain|found|find|get|got N $", "Say of what.", "gain {N}g, gain {N}t"),
    Advice("[i] have MONEY", "Say whether it is new.", "gain {MONEY}, set {MONEY}"),
    Advice("NAME borrows|borrowed|takes|took MONEY from ME", _YOUR_SIDE, "give {MONEY} --target {NAME}"),
    Advice(
        "NAME sells|sold ME [his|her] [N] ITEM for MONEY", _YOUR_SIDE, "gear buy {ITEM} {N} --for {MONEY}"
    ),
    Advice("NAME buys|bought ME [N] ITEM", _YOUR_SIDE, "gear add {ITEM} {N}"),
    Advice("switch|swap|change weapon|weapons $", "Say to which, as in `prae switch to bow`."),
    Advice(
        "[i] trade|traded|swap|swapped [N] CARRIED for ITEM",
        "Say what becomes of each, as in `prae drop dagger and get a rope`, or `stow` and `equip` them.",
    ),
    Advice("[i] light|lit lantern", "Only torches and candles are timed, so a lantern needs no command."),
    Advice(
        "[the|my] LIGHT goes|went|burns|burnt out",
        "If it is spent, nothing is needed. If it was put out early, the rest can be kept.",
        "gear snuff {LIGHT}",
    ),
)
_DOWNTIME = (
    Advice(
        "[i|we] travel|walk|walked|march|marched [for] N day|days",
        "Give the hours of one day's walk, and rest between days.",
        "travel 8",
    ),
    Advice(
        "[i|we] stay|stayed [for] N night|nights",
        "Rest once for each night, and pay apart, as in `prae pay 5t`.",
        "rest long",
    ),
    Advice("[i|we] ride|rode", "Give the mount's Pace, as in `prae travel --miles 30 --pace 10`."),
    Advice("[i|we] take|took|spend|spent SPAN", "That only passes time.", "time {SPAN}"),
    Advice("[i] take|keep|stand [first|second|last] watch", "A watch needs no command.", "roll awareness"),
    Advice("it is [now] CLOCK $", "The clock can move on to that time.", "time until {CLOCK}"),
    Advice(
        "[i] learn|raise|train|improve, [i] put point", "That is chosen with a level.", "choose, level-up"
    ),
    Advice("[i] [am|hit|reach|reached] level N $, ding", "A level is gained one at a time.", "level-up"),
    Advice("new|next day|morning", "A new day begins with a night's sleep.", "rest long"),
    Advice("new round|turn", _CAPITAL, "my turn, next"),
    Advice("new scene", _CAPITAL, "scene end"),
    Advice("new fight|combat|battle|encounter", _CAPITAL, "combat start"),
    Advice("new character", "Give the character's name, as in `prae new Ash`."),
)
# These come before any reading, for the words would fit a command that does something else.
CAUTIONS = (
    Advice(
        "rest [for] [SPAN] [and|then] [i] spend|spent|use|using [N] recovery, "
        "recovery and|then [take] [short|long] rest",
        "Say what it is for with --restore, --fatigue or --persistent, as in `prae rest short --restore 1`.",
        anywhere=True,
    ),
    Advice(
        "[i] give|gave|grant ALLY [N] momentum, [i] give|gave|grant [N] momentum to ALLY",
        "Momentum from your Marks or abilities costs you none, so only tell them. "
        "To part with your own, use `prae give momentum` and -t.",
    ),
    Advice(
        "[i] drop|dropped|discard BURNING",
        "One of those is lit.",
        "gear snuff {BURNING}, gear drop {BURNING}",
    ),
    Advice(
        "[i] spend|spent|use|used [N] recovery $",
        "Recovery buys something only at a rest.",
        "rest short --restore 1, rest short --fatigue 1, spend recovery {N}",
    ),
    Advice(
        f"[i] {_JUMPS} off|from|down|into|out [of] SCENERY DROP, [i] {_JUMPS} DROP off|from|down|into",
        "That could be a fall, or a jump across.",
        "roll acrobatics fall {DROP} --apply, roll athletics jump {DROP}",
    ),
    Advice(
        "ALLY gives|gave|hands|handed|passes|tosses [N] WHAT|ITEM back $",
        _YOUR_SIDE,
        "gear add {WHAT} {N}",
    ),
    Advice("[i] give|gave|hand|handed [N] WHAT|ITEM back $", "Say to whom, as in `prae give rope to Ash`."),
    Advice("[i] fall|fell NO-HEIGHT", "For a fall, say how far, as in `prae fall 20 feet`."),
    Advice(
        "initiative|init [is] N FIGHTING $",
        "The fight has begun. To start over with that initiative, `prae undo` back to before it, or end it.",
    ),
)
ADVICE = (*_FIGHTING, *_HEALTH, *_GOODS, *_DOWNTIME)
