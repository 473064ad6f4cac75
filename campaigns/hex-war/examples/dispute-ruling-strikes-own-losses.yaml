rules: [C17, C18]
about: >-
  Upholding a side that disputed an opponent's own losses strikes them out, and they are owed again.
  The same report goes back to the referee, and another can be disputed.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - Ana: |
      result C4 winner Ana
      losses Iron Fists models 3
  - Ben: |
      agree C4
      losses C4 of Ben none
      ready
  - Ana: |
      dispute C4 because Ben lost 8 models
      ready
  - referee: rule 2 uphold Ana
  - expect: {world: {queue: []}, Ben: {owed: [{kind: losses}]}}
  - Ben: losses C4 of Ben none
  - expect: {world: {queue: [{id: 3, clause: C18}]}}
  - referee: rule 3 uphold Ana
  - Ben: losses Rust Mob models 8
  - expect: {world: {queue: []}, Ana: {owed: [{kind: agree}]}, Ben: {forces: [{models: 6}]}}
