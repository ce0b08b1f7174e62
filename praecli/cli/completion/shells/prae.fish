# Completion for prae in fish, from `prae completions fish`.

function __prae_complete
    set -l grammar '@GRAMMAR@'
    # The program's name comes as typed, with its ~ or $HOME.
    set -l program (commandline --tokenize --cut-at-cursor --current-process)[1]
    if set -l below (string replace --regex --filter -- '^(~|\$HOME)/' '' $program)
        set program $HOME/$below
    end
    command --query -- $program; or set program prae
    $program __complete fish $grammar (commandline --cut-at-cursor --current-process | string collect) 2>/dev/null
end

complete --command prae --no-files --arguments '(__prae_complete)'
