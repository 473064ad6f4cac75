#!/usr/bin/env bash
# usage: invalid-examples.sh PROGRAM
# `campaign test` and scripts/mutate must fail examples with no assertion or a false one.
set -euo pipefail
program=$1
mutate=$(dirname "$0")/../../scripts/mutate
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
campaign=$temp_directory/campaign
"$program" campaign copy hex-war "$campaign" >/dev/null
rm "$campaign"/examples/*

# usage: write_example STEP
write_example() {
  cat >"$campaign/examples/only.yaml" <<YAML
rules: [H6]
about: A unit moves.
armies:
  Ana: [{name: Iron Fists, at: A1}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - Ana: move Iron Fists to A2 style advance
  - run
  - $1
YAML
}

# usage: expect_failure TEXT COMMAND...
expect_failure() {
  local status=0
  "${@:2}" >"$temp_directory/output" 2>&1 || status=$?
  if ((status != 1)) || ! grep -qF -- "$1" "$temp_directory/output"; then
    echo "Expected status 1 and '$1', but got status $status and:"
    cat "$temp_directory/output"
    exit 1
  fi
}

# usage: expect_step_failure STEP TEXT
expect_step_failure() {
  write_example "$1"
  expect_failure "$2" "$program" campaign test "$campaign"
}

expect_step_failure 'run' 'expect something'
expect_step_failure 'expect: {Ana: {}}' 'expect something'
expect_step_failure 'expect: {Ana: {forces: {Iron Fists: {at: A1}}}}' \
  'only.yaml:9: /Ana/forces/Iron Fists/at should be A1, but is A2'
expect_step_failure 'expect: {Ana: {forces: []}}' 'should be []'
expect_step_failure 'expect: {Ana: {treasure: 0}}' 'should have treasure'
expect_step_failure 'expect: {Ana: {no forces: [{at: A2}]}}' 'should not have {at: A2}'
expect_step_failure 'expect: {Ana: {no forces: {at: A2}}}' 'takes a list'
expect_step_failure 'Ana: move Iron Fists to A8 style advance' 'refused should be []'
expect_step_failure '{Ana: ready, refused: [{rule: H6}]}' 'refused should be [{rule: H6}], but is []'
expect_step_failure 'dedline' 'is not a step'

write_example 'expect: {Ana: {turn: 2}}'
echo 'dice: {battle A2 Anna: [6]}' >>"$campaign/examples/only.yaml"
expect_failure 'only.yaml:10: No die called “battle A2 Anna” was rolled' \
  "$program" campaign test "$campaign"

# usage: write_battle_example ROLL
write_battle_example() {
  cat >"$campaign/examples/only.yaml" <<YAML
rules: [C20]
about: A battle is diced.
dice: {battle A1 Ana: [$1], battle A1 Ben: [1]}
armies: {Ana: [{name: Iron Fists, at: A1}], Ben: [{name: Rust Mob, at: A1}]}
play:
  - Ana: dice A1
  - Ben: dice A1
  - run
  - expect: {Ben: {events: [{what: fell-back}]}}
YAML
}

write_battle_example 7
expect_failure 'cannot roll 7' "$program" campaign test "$campaign"
write_battle_example 6
"$program" campaign test "$campaign"
mkdir "$campaign/templates"
printf 'Turn {{turn}}\nA report without events.\n' >"$campaign/templates/report.txt"
expect_failure 'no mail to that player contains its text' "$program" campaign test "$campaign"
rm -r "$campaign/templates"

write_example 'expect: {Ana: {forces: {Iron Fists: {at: A2}}}}'
"$program" campaign test "$campaign"
printf '**H6** Cited.\n\n**Z9** Not cited.\n' >"$campaign/RULES.md"
expect_failure 'Clauses that nothing cites: Z9' \
  "$mutate" --program "$program" --setting types "$campaign"
grep -F 'no example notices types: 1 -> 2' "$temp_directory/output"
if grep -F 'no example notices types: 1 -> 0' "$temp_directory/output"; then exit 1; fi
