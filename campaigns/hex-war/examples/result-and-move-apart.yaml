rules: [H26, C1, C17, C21]
about: Result, losses and move come in separate letters, and what is still owed is known after each. The move erases nothing, and Ben never sees it.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - expect: {Ana: {owed: [{kind: result}, {kind: orders}]}}
  - Ana: result C4 winner Ana
  - expect: {Ana: {owed: [{kind: losses}], no owed: [{kind: result}]}}
  - Ana: losses Iron Fists models 7
  - expect: {Ana: {owed: [{kind: orders}], no owed: [{subject: C4}]}}
  - Ana: move Iron Fists to C5 style advance
  - expect: {Ana: {owed: [], forces: [{models: 10}]}}
  - Ben: agree C4
  - expect:
      Ana: {forces: [{at: C4, models: 7}]}
      Ben: {orders: [], owed: [{kind: losses}], forces: [{at: C4}]}
