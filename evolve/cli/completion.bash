# Bash completion for brood. It asks the program itself, so it is never out of date.
_brood() {
  local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} words=
  if ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
  elif [[ $before == --format ]]; then
    words=$("$program" export --help | sed -n 's/.*--format.*One of: //p' | tr -d ,)
  elif [[ $before == --engine ]]; then
    words=$("$program" init --help | sed -n 's/.*--engine.*one of: //p' | tr -d ,)
  elif ((COMP_CWORD == 2)) && [[ $command == @(init|genes|bench|play) ]]; then
    words=$("$program" genes | sed -n 's/^  \([a-z]*\) .*/\1/p')
    [[ $command != init ]] || words+=$("$program" init --help | sed -n 's/.*another of://p' | tr -d ,)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _brood brood
