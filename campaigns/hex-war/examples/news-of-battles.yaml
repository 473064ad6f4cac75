rules: [H12, H35, C16]
about: Cleo learns the place, winner, loser, gain and honours of a battle, but not that it was on, nor that Ana took an empty hex.
armies:
  Ana: [{name: Iron Fists, at: C3}, {name: Old Guard, at: A1}]
  Ben: [{name: Rust Mob, at: C4, cost: 50}]
  Cleo: [{name: Ash Choir, at: H8}]
play:
  - Ana: |
      move Iron Fists to C4 style advance
      move Old Guard to A2 style advance
  - run
  - expect: {Cleo: {news: [], battles: [], sightings: [], no mail: [{kind: battle}]}}
  - Ana: |
      result C4 winner Ana
      kill Iron Fists points 150
      losses Rust Mob models 3
      losses C4 none
  - Ben: agree C4
  - deadline
  - expect:
      Cleo:
        news:
          - {what: battle-won, at: C4, winner: Ana, others: Ben}
          - {what: place-won, at: C4, player: Ana}
          - {what: honours, force: Iron Fists}
