rules: [C17, C11]
about: Ben's last letter cannot run the turn before Ana has had time to dispute his losses.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - Ana: |
      result C4 winner Ana
      losses Iron Fists models 2
      ready
  - Ben: |
      agree C4
      losses C4 of Ben none
      ready
  - expect: {Ana: {turn: 1, owed: [{kind: agree}]}}
  - wait: 47 hours
  - Ana: dispute C4 because six of them fell
  - wait: 2 hours
  - expect: {Ana: {turn: 1}, world: {queue: [{kind: dispute}]}}
