"""The command line: flags, words, the environment, prompts and printing."""
