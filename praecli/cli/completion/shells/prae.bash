# Completion for prae in bash, from `prae completions bash`.

_prae_grammar='@GRAMMAR@'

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
