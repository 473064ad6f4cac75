rules: [C17, C18]
about: Withdrawing a disputed report and sending it again does not let it stand on Ben's silence.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - Ana: result C4 winner Ana
  - Ben: dispute C4
  - Ana: cancel C4
  - Ana: result C4 winner Ana
  - wait: 48 hours
  - expect: {Ben: {settled_battles: []}, world: {queue: [{kind: dispute}]}}
