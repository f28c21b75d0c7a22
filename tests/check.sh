#!/usr/bin/env bash
# `./dev check` from another folder: its paths, standard input, exit status and quiet output.
set -euo pipefail
cd "$(dirname "$0")/cases/check"

# Checks that ARGUMENTS exit with STATUS, and print one line that begins with START.
expect() {
  local status=$1 start=$2 printed found=0
  shift 2
  printed=$(../../../dev check "$@") || found=$?
  if [[ $found != "$status" || $printed != "$start"* || $printed == *$'\n'* ]]; then
    echo "./dev check $* exited with $found, and printed: $printed" >&2
    exit 1
  fi
}

expect 0 "caesar-terminal.txt: right" caesar --dice 3x3 caesar-terminal.txt
expect 1 "-: line 5:" high-card <high-card-block-deal.txt
expect 2 "no such.txt: can't be read" caesar "no such.txt"
echo "./dev check works from another folder."
