rules: [C17]
about: >
  Losses sent just before the deadline keep the turn waiting for 48 hours. Admitting to more of them
  does not start that time again.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - Ana: |
      result C4 winner Ana
      losses Iron Fists none
  - Ben: agree C4
  - wait: 335 hours
  - Ben: losses Rust Mob models 2
  - wait: 47 hours
  - Ben: losses Rust Mob models 4
  - expect: {Ana: {turn: 1}}
  - wait: 1 hour
  - expect: {Ana: {turn: 2, no mail: [{what: report-stands}]}, Ben: {forces: [{models: 8}]}}
