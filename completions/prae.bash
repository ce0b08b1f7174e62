# Completion for prae in bash, from `prae completions bash`.

_prae_grammar=': --character=NAME -c=NAME --json --dice=FACES --ask -d --seed=N --dry-run --why --anyway --secret --help
roll: SKILL TASK INPUT --tn=N --times=N --party --rank=N --reaction --harmony=NAME --led --apply --boosted -b --impaired -i --mod=N --assist --while=CONDITION --cr=N --controlled --dangerous --vs=NAME
reroll:
passive: SKILL TASK INPUT --party --boosted -b --impaired -i --mod=N --assist --while=CONDITION
odds: SKILL TASK INPUT --tn=N --rank=N --boosted -b --impaired -i --mod=N --assist --while=CONDITION --cr=N --controlled --dangerous --vs=NAME
contest: SKILL --vs=NAME --vs-skill=SKILL --vs-dice=FACES --race --boosted -b --impaired -i --mod=N --assist --cr=N
dice: EXPRESSION
tn: SKILL TASK INPUT --chance=PERCENT --all --format=md|html --output=PATH -o=PATH --boosted -b --impaired -i --mod=N --assist --while=CONDITION --cr=N --controlled --dangerous --vs=NAME
rule: RULE
show: NAME --only=TOPIC
party:
list:
use: NAME --turn
new: TEXT --level=N --gear=ITEM --npc --system=prae|stamina|effort|prowess|vitals --replace --random --attribute=ATTRIBUTE --skill=SKILL --ability=ANY-ABILITY --style=STYLE --element=ELEMENT --tone=TONE --way=WAY --priority=body|mind|spirit --hp=N --guard=N --armor=N --pool=N --mod=N --damage=N --size=N --attack=TEXT --tactic=aggressive|defensive|flighty|dumb|tactical|hold --attitude=TEXT --pace=N --initiative=N --punish=N
level-up: --party --random --attribute=ATTRIBUTE --skill=SKILL --ability=ANY-ABILITY --style=STYLE --element=ELEMENT --tone=TONE
choose: --random --attribute=ATTRIBUTE --skill=SKILL --ability=ANY-ABILITY --style=STYLE --element=ELEMENT --tone=TONE --way=WAY --priority=body|mind|spirit
check: NAME --party
export: NAME --format=md|html --party --output=PATH -o=PATH
path: NAME --home
rename: NAME NEW
remove: NAME
schema: --system=prae|stamina|effort|prowess|vitals
edit: NAME --homebrew
gain: WHAT N --split --target=NAME -t=NAME --party --new --max=N --refill=breather|short|long
spend: WHAT N --target=NAME -t=NAME --party
set: WHAT N --target=NAME -t=NAME --party --new --max=N --refill=breather|short|long
give: CARRIED N --target=NAME -t=NAME
boost: SKILL
scene end: --party
load: --add=ITEM
gear shop: ITEM
gear buy: ITEM N --for=PRICE --load=LOAD --cost=PRICE --kind=adventuring|container|liquid|clothes|kit|weapon|ammunition|armor|shield --damage=N
gear sell: CARRIED N --for=PRICE --split
gear add: ITEM N --capacity=N --target=NAME -t=NAME --party --load=LOAD --cost=PRICE --kind=adventuring|container|liquid|clothes|kit|weapon|ammunition|armor|shield --damage=N
gear fill: ITEM N
gear drop: CARRIED N
gear equip: CARRIED N --swap
gear unequip: EQUIPPED N
gear use: CARRIED --target=NAME -t=NAME --party
gear snuff: LIGHT
gear charge: CARRIED N
damage: AMOUNT --type=DAMAGE --aoe --while=CONDITION --target=NAME -t=NAME --party
heal: AMOUNT --target=NAME -t=NAME --party
stabilize: NAME --target=NAME -t=NAME --by=NAME --below=N --boosted -b --impaired -i --mod=N --assist --cr=N
injury add: INJURY --recovery=N --target=NAME -t=NAME
injury remove: OWN-INJURY --target=NAME -t=NAME
condition add: DURATION CONDITION N --by=NAME --new --target=NAME -t=NAME --party
condition remove: DURATION HELD N --target=NAME -t=NAME
bonus: BONUS N DURATION --by=NAME --target=NAME -t=NAME --party
cleanse: HELD --focus --target=NAME -t=NAME
rest: breather|short|long --restore=N --fatigue=N --persistent=N --injury=N --which=OWN-INJURY --remove=HELD --exchange=N --meal --cook --relax --hours=HOURS --second --no-refill --party --meanwhile
strike: WEAPON --guard=N --target-prone --hidden --style=STYLE --thrown --type=DAMAGE --range=N --allies-beside=N --interposing=N --threats=N --qi=N --element=ELEMENT --boosted -b --impaired -i --mod=N --cr=N --while=CONDITION --target=NAME -t=NAME --target-is=CONDITION --with=ABILITY --preview --odds --flanked --protected --ally=NAME --place=SPACE --near=NAME
scold: NAME=DICE --guard=N --praise=NAME --foe=NAME --boosted -b --impaired -i --mod=N --cr=N --while=CONDITION --target=NAME -t=NAME --target-is=CONDITION --with=ABILITY --preview --odds --flanked --protected --ally=NAME --place=SPACE --near=NAME
blast: PATTERN --hard=N --wide=N --long=N --soft=N --power=N --element=ELEMENT --best --chance=PERCENT --cast --at=SPACE --shape=SPACE --sigil --threats=N --difficult --powered --save=TEXT --saved --forget=PATTERN --boosted -b --impaired -i --mod=N --cr=N --while=CONDITION --target=NAME -t=NAME --target-is=CONDITION --with=ABILITY --ally=NAME --place=SPACE --near=NAME
landed: N
missed:
incoming: N --damage=AMOUNT --type=DAMAGE --scold --while=CONDITION
punish: NAME --target=NAME -t=NAME
defend:
ability: ABILITY --cost=N --option=TEXT --target=NAME -t=NAME --ally=NAME --skill=SKILL --at=SPACE --marks=N
react: REACTION --cost=N --target=NAME -t=NAME --cleanse=HELD --reroll=FACES
convert: N
ritual: RITUAL OPTION --sustain-days=N --party --cast --from=NAME --target=NAME -t=NAME --interrupted --active --sustain --keep --lapse --pause --meanwhile --end --trigger --at=SPACE --dispel=N --rewind=event|fight
resist: RITUAL
combat: --players
combat start: NAME --party --stealth=NAME
combat add: NAME --count=N --initiative=N --now --hp=N --guard=N --armor=N --pool=N --mod=N --damage=N --size=N
combat next: --acts=N --auto
combat back:
combat delay: N
combat swap: NAME NAME
combat remove: NAME
combat flee: NAME
combat yield: NAME
combat end: --award
next: --acts=N --auto
end turn: --acts=N
my turn:
options: NAME
move: NAME SPACE --toward=NAME --via=SPACE --run --sprint --slide --no-punish --push=N --pull=N --brace=N --stand --climb --swim --drop --jump --party
map: --moves --players --at=SPACE --all
map new: WIDTHxHEIGHT --square
map place: NAME=SPACE
map paint: open|wall|obstacle|difficult|dim|fog|door|pit|water|height SPACES
map distance: NAME NAME
map clear:
map import: PATH --name=TEXT --replace
explore: ENCOUNTER --reset
explore end:
door open: SPACE
door close: SPACE
door unlock: SPACE --boosted -b --impaired -i --mod=N --assist --while=CONDITION --cr=N --controlled --dangerous --vs=NAME
door force: SPACE --boosted -b --impaired -i --mod=N --assist --while=CONDITION --cr=N --controlled --dangerous --vs=NAME
search: --boosted -b --impaired -i --mod=N --assist --while=CONDITION --cr=N --controlled --dangerous --vs=NAME
bestiary: MONSTER --copy --replace
attack: ATTACK --at=SPACE --guard=N --boosted -b --impaired -i --mod=N --cr=N --while=CONDITION --target=NAME -t=NAME --target-is=CONDITION --with=ABILITY --preview --odds --flanked --protected
auto: --until-player
reveal: NAME
encounter new: TEXT MONSTER --loot=TEXT --xp=N --notes=TEXT --replace
encounter show: ENCOUNTER --at=SPACE --all
encounter list:
encounter rate: ENCOUNTER --now --then=ENCOUNTER --rest=breather|short --fights=N --mana=N --aim=trivial|easy|fair|hard|deadly --level=N --replay=N --jobs=N
encounter start: ENCOUNTER --field
encounter save: TEXT --replace
encounter edit: ENCOUNTER
friend:
friend add: TEXT
friend remove: FRIEND
social: NPC
social set: NPC attitude|trust|mood|owes|owed|reputation RANK N --target=NAME -t=NAME --party
social invest: NPC attitude|trust --tn=N --times=N --successes=N --meanwhile --boosted -b --impaired -i --mod=N --assist
time: start|until|remind|forget|stop --meanwhile
travel: HOURS --miles=MILES --terrain=N --run --pace=N --go --party --meanwhile
note: TEXT --gm
recap: --all --close --gm --format=md|html --output=PATH -o=PATH
watch: --players --gm --html=PATH --once
undo: N --to=round
redo: N
log: N --target=NAME -t=NAME
play:
run: PATH
serve: --port=N --lan --renew
completions: bash|zsh|fish --install
stamina act: --cost=N --with=EQUIPMENT --wear=N --skill=CRAFT --roll=N --dc=N --tn=N --vs=NAME --against=N --vs-with=TEXT --vs-skill=TEXT
stamina check: EQUIPMENT --roll=N
stamina rest: --roll=N
stamina maintain: EQUIPMENT --roll=N --cost=N
stamina idle: N --using=CRAFT
stamina set: TRACKED N --equipment --breaks --level
effort build: DOMAIN --kind=damage|healing|mental|self|movement|terrain --proximity=N --potency=N --portents=N --permanence=N --shorter=N --shape=burst|cone|cylinder|emanation|line --sympathetic --stipulations=N --saves=N --ritual --longer=N --resources=N --helpers=N --target-level=N --harm=fatigue|nonlethal|lethal|mutilation --pools=N
effort resolve: --successes=N --defense=N --vs=NAME --vs-skill=TEXT --interrupt=N --potency=N
prowess roll: CHECK --attribute=charisma|mind|reflex|strength --advantage=N --disadvantage=N --prowess=N --mod=N --spell-dc=N --dc=N --tn=N --against=N --vs=NAME --vs-skill=CHECK --vs-attribute=charisma|mind|reflex|strength --vs-advantage=N --vs-disadvantage=N --vs-prowess=N --vs-mod=N --preview --odds
prowess recover: --all
prowess wound: N --heal
vitals roll: STAT --trait=TRAIT --edge=N --superiority --mod=N --dc=N --tn=N --against=N --vs=NAME --vs-skill=STAT --vs-trait=TEXT --vs-edge=N --vs-superiority --vs-mod=N --preview --odds
vitals damage: health|focus|confidence N
vitals rest: short|long|complete
help: all|rolls|characters|belongings|health|attacks|magic|fights|maps|monsters|people|story|table|other-games'

_prae() {
    local word program=$1
    # The program's name comes as typed, with its ~ or $HOME. A command inside it must not be run.
    [[ $1 == *[\(\`]* ]] || eval "program=$1" 2>/dev/null
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <("$program" __complete bash "$_prae_grammar" "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
    if [[ ${COMPREPLY[0]} == *[=/] ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -F _prae prae
