rules: [C2]
about: Two figures for one unit's losses are both refused, however each is worded.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - Ben: |
      result C4 winner Ana
      losses Rust Mob models 2
      losses Rust Mob of Ben models 8
    refused:
      - {line: 2, what: contradiction}
      - {line: 3, what: contradiction}
  - Ana: agree C4
  - expect:
      Ben: {forces: {Rust Mob: {models: 10}}, owed: [{kind: losses}]}
