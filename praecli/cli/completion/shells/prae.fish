# Completion for prae in fish, from `prae completions fish`.

function __prae_complete
    set -l grammar '@GRAMMAR@'
    prae __complete fish $grammar (commandline --cut-at-cursor --current-process | string collect) 2>/dev/null
end

complete --command prae --no-files --arguments '(__prae_complete)'
