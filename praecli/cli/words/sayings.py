"""How a statement may begin, and the commands that it may then mean. `patterns.py` has the notation.

The words after a saying are fitted to each of its commands, at a * or else at the end. Its first word also
stands for its other forms, so `take` is `takes` and `took` too. Commas part the sayings of a row, and
their meanings.
"""

from collections.abc import Mapping

from praecli.cli.words.forms import FORMS

_HITS = (
    "hit|bite|stab|slash|claw|strike|shoot|crit|catch|get|smack|punch|kick|slam|bash|cut|maul|gore|hurt|"
    "damage|attack|sting|whack|nick|graze|club|smash|crush|rake|pierce|spear|impale|clobber|thump|zap|wound"
)
_STRUCK = (
    "hit|bit|bitten|stabbed|slashed|clawed|struck|shot|smacked|punched|hurt|damaged|crit|critted|cut|zapped"
)
_GAINS = "gain|get|add|receive|find|loot|earn|collect|win|regain|steal|pocket|nick"
_HP = "hp|health"
_FIGHT = "combat|fight|battle|encounter"
_ATTACK = "attack|strike|shot|swing|scold|arrow"
_TURN = "turn|go"

# What the subject does, or what befalls them.
_OWN = {
    "r, roll, throw dice": "roll, dice",
    "check, test, make, do, try, attempt": "roll",
    "rolled|got FACES, [my] dice say|were|are|show FACES": "roll --dice {FACES}",
    "rolled FACE": "roll --dice {FACE}",
    "rolled SKILL": "roll {SKILL}",
    "rolled|got FACES on|for|to strike|attack|hit, roll FACES to hit": "strike --dice {FACES}",
    "rolled|got FACES on|for|to scold": "scold --dice {FACES}",
    "rolled|got FACES on|for|to blast": "blast --cast --dice {FACES}",
    "lie to SCENERY": "roll deception lie",
    "take 10 on SKILL": "passive {SKILL}",
    "chance|chances|probability": "odds",
    "odds|chance|chances [of|to|for] strike|hit|hitting|attack AIM": "strike --preview",
    "odds|chance|chances [of|to|for] hit|hitting|attack $": "strike --preview",
    "odds|chance|chances [of|to|for] scold AIM": "scold --preview",
    "dc": "tn",
    "help|rules|lookup|explain|define, look up": "rule",
    "walk|march|journey|hike|trek": "travel",
    "sheet|status|stats|summary|skills|character|me": "show",
    "[my] FIGURE, check|see|view FIGURE": "show {FIGURE}",
    "show ME": "show",
    # Resources
    f"[my] {_HP} [is|to|at] N, am at|on N {_HP}, have N {_HP} [left]": "set hp {N}",
    f"[am] down|up|back to N {_HP}": "set hp {N}",
    f"[my] {_HP} should be N": "set hp {N}",
    "SPENDABLE N $": "gain {SPENDABLE} {N}, spend {SPENDABLE} {N}, set {SPENDABLE} {N}",
    "xp N $": "gain xp {N}, set xp {N}",
    "N xp": "gain xp {N}",
    "ACCRUING N": "gain {ACCRUING} {N}",
    "[my] RESOURCE is|to|at N $, [my] RESOURCE should be N $, am at N RESOURCE $": "set {RESOURCE} {N}",
    "PLUS RESOURCE, RESOURCE PLUS": "gain {RESOURCE} {PLUS}",
    "MINUS RESOURCE, RESOURCE MINUS": "spend {RESOURCE} {MINUS}",
    f"{_GAINS} PLUS RESOURCE": "gain {RESOURCE} {PLUS}",
    "PLUS-MONEY": "gain {PLUS-MONEY}",
    "MINUS-MONEY": "spend {MINUS-MONEY}",
    "PLUS ITEM $": "gear add {ITEM} {PLUS}",
    "MINUS CARRIED $": "gear drop {CARRIED} {MINUS}",
    "use|spend [N] AMMUNITION $": "gear drop {AMMUNITION} {N}",
    "spend|use N momentum on|for|to ABILITY": "ability {ABILITY} --cost {N}",
    "spend|use N momentum on|for|to REACTION": "react {REACTION} --cost {N}",
    "spend|use|lose all [of] SPENDABLE": "set {SPENDABLE} 0",
    "store N power": "gain power {N}",
    "remove [N] RESOURCE $": "spend {RESOURCE} {N}",
    "burn|spend|use|turn|trade [N] mana for|to|into momentum": "convert {N}",
    "spend|use|burn [1] mana to|on|for boost|boosting SKILL": "boost {SKILL}",
    _GAINS: "gain, gear add, condition add",
    "add": "combat add",
    "take|get|receive|borrow MONEY from|off ALLY $": "give {MONEY} --character {ALLY} --target me",
    "take|get|receive|borrow [N] WHAT|ITEM from|off ALLY $": "give {WHAT} {N} --character {ALLY} --target me",
    "pay|tip": "spend, give",
    "pay|tip|bribe|give|hand PAYEE MONEY, give|hand MONEY to PAYEE": "spend {MONEY}",
    "pay|spend MONEY for|on N ITEM $": "gear buy {ITEM} {N} --for {MONEY}",
    "pay|spend MONEY for|on ONE-WARE $": "gear buy {ONE-WARE} --for {MONEY}",
    "pay|spend|tip|lose|bet|donate MONEY on|for|at|to|in PURPOSE": "spend {MONEY}",
    "pay|tip MONEY to THING for PURPOSE, pay|tip PAYEE MONEY for PURPOSE": "spend {MONEY}",
    "donate|bet": "spend",
    "lose": "spend, gear drop, condition remove",
    "hand|lend|pass|toss": "give",
    "share [N] CARRIED with ALLY $": "give {CARRIED} {N} --target {ALLY}",
    "split|share|divide|divvy": "gain --split",
    "split|share|divide|find|get|loot|gain SHARE": "gain {SHARE}",
    "split|share|divide MONEY with NAME": "gain {MONEY} --split --target me --target {NAME}",
    "split|share|divide MONEY between|among NAME": "gain {MONEY} --split --target {NAME}",
    "split|share|divide MONEY with|between|among party|everyone|us|friends|group $": "gain {MONEY} --split",
    "condition add fatigue": "gain fatigue",
    "condition add exhaustion|exhausted, [am] exhausted": "gain exhaustion",
    "condition add reinforce": "gain reinforce",
    "end scene, next scene, scene [is] over": "scene end",
    "level up, levelup": "level-up",
    "ls|characters": "list",
    "print": "export",
    # Gear
    "inventory|inv|i|items|bag|pack|backpack|equipment $, gear list": "load",
    "show|check|list|open inventory|gear|bag|pack|items $": "load",
    "shop|store|price|prices|cost": "gear shop",
    "buy|purchase": "gear buy",
    "get|take|grab [N] ITEM for MONEY": "gear buy {ITEM} {N} --for {MONEY}",
    "get|take|grab [N] ITEM from STRANGER for MONEY": "gear buy {ITEM} {N} --for {MONEY}",
    "sell": "gear sell",
    "pick up, grab": "gear add",
    "pick ITEM up $": "gear add {ITEM}",
    "pick CARRIED back up $, pick [back] up my CARRIED $, grab|get|take my CARRIED $": "gear equip {CARRIED}",
    "pick [back] up THROWN $, pick THROWN up $, grab|get|take|retrieve THROWN $": "gear equip {THROWN}",
    "leave CARRIED behind $, my CARRIED broke|breaks|snapped|snaps $": "gear drop {CARRIED}",
    "my share|cut is MONEY $": "gain {MONEY}",
    "drop|discard|ditch, throw|toss away, cross off, get rid of": "gear drop",
    "drop EQUIPPED FIGHTING $, lose EQUIPPED $": "gear unequip {EQUIPPED}, gear drop {EQUIPPED}",
    "throw|toss CARRIED away $": "gear drop {CARRIED}",
    "remove N CARRIED": "gear drop {CARRIED} {N}",
    "remove PACKED": "gear drop {PACKED}",
    "remove WORN": "gear unequip {WORN}",
    "remove WIELDED $": "gear unequip {WIELDED}, gear drop {WIELDED}",
    "equip|wear|wield|draw|don|hold|ready|raise|unsheathe, put on, take|pull|get out": "gear equip",
    "[put] CARRIED [back] on $, take|pull|get CARRIED out $": "gear equip {CARRIED}",
    "switch|swap|change [weapon|weapons] [back] to CARRIED $": "gear equip {CARRIED} --swap",
    "switch|swap|change [from] IN-HAND for|to|with WEAPON $": "gear equip {WEAPON} --swap",
    "unequip|stow|sheathe|sheath|doff|holster|lower, take off, put away|down": "gear unequip",
    "take CARRIED off $, put CARRIED away|down $": "gear unequip {CARRIED}",
    "use": "gear use, ability, react, ritual --cast, spend",
    "use up, consume": "gear use",
    "drink [1] DRINK": "gear use {DRINK}",
    "eat [1|another] [of] [food|ration|rations|dinner|lunch|breakfast] $": "gear use rations",
    "light|spark|ignite [up] [1|another] [of] LIGHT": "gear use {LIGHT}",
    "snuff|douse|extinguish, put|blow|snuff out": "gear snuff",
    "put|blow LIGHT out $": "gear snuff {LIGHT}",
    # Health
    "suffer|takes": "damage",
    "take": "damage, rest, gear add, gain",
    "take half [of] HALF": "damage {HALF}",
    "take HALF [DAMAGE] [damage] halved $": "damage {HALF} {DAMAGE}",
    "take N persistent": "damage {N} --type persistent",
    f"am|get|was {_STRUCK} for, take hit for|of": "damage",
    f"am|get|was {_STRUCK} by STRANGER [for]": "damage",
    "am|get|was punished for, punished for": "damage --type pure",
    "am|get|was scolded for": "damage --type psychic",
    "am|get|was blasted for": "damage --aoe",
    "am|get|was burned|burnt for": "damage --type fire",
    "bleed|burn for AMOUNT $": "damage {AMOUNT} --type pure",
    f"lose AMOUNT {_HP}, lose AMOUNT hit points": "damage {AMOUNT} --type pure",
    f"MINUS {_HP}": "damage {MINUS} --type pure",
    f"{_HP} MINUS $": "damage {MINUS} --type pure, set hp -{MINUS}",
    f"{_GAINS}|restore AMOUNT {_HP}, {_GAINS} AMOUNT hit points, gain hp AMOUNT": "heal {AMOUNT}",
    f"{_GAINS} back AMOUNT {_HP}": "heal {AMOUNT}",
    f"PLUS {_HP}, {_HP} PLUS": "heal {PLUS}",
    "recover|retrieve": "gear add, gain",
    "recover|heals, am|get|was healed": "heal",
    f"{_GAINS} N temp|temporary hp": "gain reinforce {N}",
    "fall|drop [down|from] DROP, jump down DROP": "roll acrobatics fall {DROP} --apply",
    "fall|drop off|from|down|into|through SCENERY DROP": "roll acrobatics fall {DROP} --apply",
    "take DROP [of] fall|falling [damage]": "roll acrobatics fall {DROP} --apply",
    "stabilized, am|get|was stabilized, first aid on": "stabilize",
    "dying $, death save": "rule dying",
    "injury|injure": "injury add",
    f"{_GAINS}|take|have|suffer INJURY": "injury add {INJURY}",
    # Conditions
    "condition|apply|inflict, am|become": "condition add",
    "remove|clear|end|cure, no longer|more, am no longer, stop": "condition remove",
    "am not HELD any more": "condition remove {HELD}",
    "[the|my] HELD ends|ended|expires|stops|stopped|over|gone $": "condition remove {HELD}",
    "[the|my] HELD wears|wore off $, [the|my] HELD is gone|over $": "condition remove {HELD}",
    "out of cover $, leave cover $": "condition remove covered",
    "drop|go|fall|lie prone, [am|get|was] knocked prone|down|over": "condition add prone",
    "catch fire": "condition add burning",
    "stand [up], get|stand [back] up": "move --stand",
    f"[{_GAINS}|have|take] SIGNED [bonus|penalty] [to|on] STAT, STAT SIGNED": "bonus {STAT} {SIGNED}",
    "[take] SIGNED [bonus|penalty] [to|on] SKILL [rolls|checks] TEMPORARY": "bonus {SKILL} {SIGNED}",
    f"{_GAINS}|have SIGNED [bonus|penalty] [to|on] SKILL": "bonus {SKILL} {SIGNED}",
    f"{_GAINS}|take N [extra|more|bonus] STAT": "bonus {STAT} {N}",
    "lose N STAT": "bonus {STAT} -{N}",
    f"[{_GAINS}|have] SIGNED [on|to|for] next roll|check|attack $": "bonus roll {SIGNED} short",
    f"[{_GAINS}|have] SIGNED on|to [all] rolls": "bonus roll {SIGNED}",
    f"[{_GAINS}|have] PLUS die|dice TEMPORARY": "condition add boosted {PLUS}",
    "SKILL SIGNED TEMPORARY": "bonus {SKILL} {SIGNED}",
    f"[{_GAINS}|have] SIGNED to hit TEMPORARY": "bonus attack {SIGNED}",
    # Rests and time
    "[have|do] [quick] short rest, nap": "rest short",
    "[have|do] long rest, sleep|camp, make camp, set up camp, bed down, go to sleep|bed": "rest long",
    "rest for night $, rest overnight $, rest until morning|dawn $": "rest long",
    "sleep|rest through night $": "rest long",
    "[have|take] [quick] breather, catch breath": "rest breather",
    "rest [for] REST": "rest {REST}",
    "SPAN pass|passes|passed|later $, SPAN go|goes|went by $, pass|skip|advance SPAN $": "time {SPAN}",
    "clock $": "time",
    # Attacks and magic
    "attack|swing|stab|slash, roll strike|attack, roll to hit|attack, make attack|strike": "strike",
    "WEAPON attack|strike, WEAPON AIM": "strike {WEAPON}",
    "USE strike|attack": "strike --with {USE}",
    "punch|kick": "strike unarmed",
    "shoot [arrow], fire|loose arrow": "strike ranged",
    "fire RANGED": "strike {RANGED}",
    "throw|hurl WEAPON": "strike {WEAPON} --thrown",
    "throw $": "strike --thrown",
    "throw|hurl at NAME": "strike --thrown --target {NAME}",
    "bash with shield, shield bash": "strike shield",
    "praise, roll scold": "scold",
    "cast": "ritual --cast, blast --cast, ability, react",
    "conjure RITUAL": "ritual {RITUAL} --cast",
    "roll blast": "blast --cast",
    "[cast|use] NAMED-BLAST MORE": "blast --cast --with {NAMED-BLAST}",
    "ELEMENT blast": "blast --element {ELEMENT}",
    "ability|react|activate": "ability, react",
    "leave|exit|drop|end STANCE $": "ability {STANCE}",
    "enter, go into": "ability",
    "ability": "ritual",
    "sustain|renew": "ritual --sustain",
    "end|dismiss": "ritual --end",
    "keep RITUAL": "ritual {RITUAL} --keep",
    "rituals": "ritual",
    "shrug it|that off": "react shrug off",
    "opportunity attack, attack of opportunity": "punish",
    "take cover, take defend, defense $": "defend",
    # Turns
    "actions $": "options",
    "tracker|order $, turn|initiative order $": "combat",
    "initiative|init, roll [for] initiative|init": "combat start",
    "initiative|init is|of|rolled|roll N $, rolled|got|roll N [for|on] initiative|init $": "combat start {N}",
    "N initiative|init $, initiative|init [i] rolled|got N $": "combat start {N}",
    f"fight, start|begin|enter {_FIGHT}, {_FIGHT} begin|begins|starts, am in combat $": "combat start",
    f"end|stop|leave|exit {_FIGHT}": "combat end",
    f"[the] {_FIGHT} [is] over|done|ends|ended|stop, [the] fights over": "combat end",
    "won $": "combat end",
    f"[am] done|finished [with] [{_TURN}] $, pass $": "end turn",
    f"end|finish|pass [of] {_TURN} $, [my] {_TURN} [is] over|done|ends $": "end turn",
    "back|previous|prev $": "combat back",
    "go|step|walk": "move",
    "run": "roll athletics run, move --run",
    "run $, run|dash to|toward|towards|from|away UNLISTED $, run away $": "move --run",
    "sprint": "move --sprint",
    "slide": "move --slide",
    "approach, close on": "move --toward",
    "push": "move * push, move --push",
    "pull": "move * pull, move --pull",
    "place|put": "map place",
    "paint": "map paint",
    "distance": "map distance",
    "open door|gate|portcullis BY-A-DOOR": "door open",
    "close|shut door|gate|portcullis BY-A-DOOR": "door close",
    "unlock [door|gate] BY-A-DOOR, pick lock BY-A-DOOR": "door unlock",
    "force|break|bash|kick [open|down|in] door|gate|portcullis [open|down|in] BY-A-DOOR": "door force",
    "search [room|here|walls|floor] EXPLORING, search|look|check for traps EXPLORING": "search",
    "search|look|check for secret door|doors EXPLORING": "search",
    "leave|exit site|dungeon EXPLORING": "explore end",
    "delay": "combat delay",
    "swap": "combat swap",
    "switch [to] NAME $": "use {NAME}",
    "monsters|monster": "bestiary",
    "encounters": "encounter list",
    "rate|simulate": "encounter rate",
    "friends $": "friend",
    "add friend|friends, friends add": "friend add",
    "u|oops|whoops, oops|whoops undo, take that back": "undo",
    "history": "log",
}

# What is said with no subject, or with `I`.
_MINE = {
    "not HELD [any] [more] $": "condition remove {HELD}",
    "put out fire|flames $": "condition remove burning",
    "[my] next roll is boosted $": "condition add short boosted",
    "BLOW [DAMAGE] [damage] from STRANGER $": "damage {BLOW} {DAMAGE}",
    "AMOUNT from CREATURE $": "damage {AMOUNT}",
    "AMOUNT [damage] from SOURCE $": "damage {AMOUNT} {SOURCE}",
    "moves $": "map --moves",
    "n $, next round $, top of round $, end [of] round $": "next",
    f"start|begin [of] {_TURN} $, am up $, my go $, it is my {_TURN}, back to ME $, me again $": "my turn",
    f"that is my {_TURN} $": "end turn",
    f"hit|land [it|that|{_ATTACK}] $, hits $": "landed",
    f"[my|the] it|that|{_ATTACK} [is|was] hit|hits|lands|landed|connects $": "landed",
    f"that 1|{_ATTACK} hit|hits|lands|landed $, hit UNLISTED-FOE AWAITED $": "landed",
    "he|she|they is|are hit AWAITED $": "landed",
    "[only] N [of] [them|dice|die] hit|hits|land|landed AWAITED $": "landed {N}",
    f"miss|misses|whiff [UNLISTED-FOE] $, [my|the] it|that|{_ATTACK} [is|was] miss|misses|missed $": "missed",
    "hit NAME": "strike --target {NAME}",
    "hit UNLISTED-FOE UNAWAITED $": "strike",
    "hit [UNLISTED-FOE] with WEAPON": "strike {WEAPON}",
}

# What anyone does to someone else, who must be named.
_DONE_TO = {
    f"{_HITS} NAME for": "damage --target {NAME}",
    f"{_HITS} NAME [with] BLOW": "damage {BLOW} --target {NAME}",
    f"{_HITS} for, deal|do|inflict|cause": "damage",
    "BLOW": "damage {BLOW}",
    "scold NAME for": "damage --type psychic --target {NAME}",
    "blast NAME for": "damage --aoe --target {NAME}",
    "punish NAME for": "damage --type pure --target {NAME}",
    "burn NAME for": "damage --type fire --target {NAME}",
    "heal|bandage NAME, praise NAME for, patch NAME up": "heal --target {NAME}",
    f"give NAME AMOUNT {_HP}": "heal {AMOUNT} --target {NAME}",
    "give ME N momentum $": "gain momentum {N} --target {ME}",
    "knock NAME prone|down|over": "condition add prone --target {NAME}",
    "set NAME on fire": "condition add burning --target {NAME}",
    "INFLICT NAME": "condition add {INFLICT} --target {NAME}",
    "make|leave|give NAME CONDITION": "condition add {CONDITION} --target {NAME}",
    "give|grant NAME PLUS die|dice TEMPORARY": "condition add boosted {PLUS} --target {NAME}",
    "give|grant NAME SIGNED [on|to|for] next roll|check $": "bonus roll {SIGNED} short --target {NAME}",
    "give|grant NAME SIGNED [bonus] [to|on] BONUS": "bonus {BONUS} {SIGNED} --target {NAME}",
}

# What someone who has no sheet does for me, or takes from me.
_STRANGERS = {
    "give|hand|pay|toss|award|grant|lend|tip ME": "gain, gear add",
    "award|give [us|everyone] N xp|experience $": "gain xp {N}",
    "steal|take MONEY from|off ME $, charge|fine ME MONEY": "spend {MONEY}",
}

# An enemy's total. It needs no attacker, unless it comes with damage.
_INCOMING = {
    "[roll|rolled|get|have] N to hit": "incoming {N}",
    "[roll|rolled|get] N vs|against|at|on ME, [roll|rolled|get] N vs|against my guard|ac": "incoming {N}",
    "attack|swing|shoot [at] ME with N, attack|swing ME N to hit, attack|swing with N": "incoming {N}",
}

# The same, where only its subject shows that the roll is an enemy's.
_ENEMYS = {"roll|rolled|get|attack|swing N": "incoming {N}"}


def rows(table: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    return [
        (saying, meanings.split(", "))
        for sayings, meanings in table.items()
        for saying in sayings.split(", ")
    ]


# Away from a site, this command's name is just another word for a skill.
ALSO_A_SKILL = "search"
OWN = [*((name, [name]) for name in FORMS if name != ALSO_A_SKILL), *rows(_OWN)]
MINE, DONE_TO, STRANGERS = rows(_MINE), rows(_DONE_TO), rows(_STRANGERS)
INCOMING, ENEMYS = rows(_INCOMING), rows(_ENEMYS)

# Tried when the words name no command: a skill, some dice, an ability and so on may stand alone.
STAND_ALONE = ("roll", "dice", "react", "ability", "ritual", "condition add", "blast", "attack", "show")
