rules: [H34, H30]
about: >
  Of four speeders one is destroyed and two are immobilised. The squadron loses the battle, so the
  two are abandoned and the fourth falls back. One vehicle cannot take two fates.
armies:
  Ana:
    - {name: Speeders, at: E5, type: fast-vehicle, models: 4, cost: 50}
    - {name: Tank, at: E5, type: vehicle, models: 1, cost: 100}
  Ben: [{name: Horde, at: E5}]
play:
  - Ana: |
      losses Tank penetrating 6
      losses Tank glancing 6
    refused: [{rule: H31}]
  - Ana: |
      result E5 winner Ben
      losses Speeders penetrating 6
      losses Speeders glancing 6
      losses Speeders penetrating 4
      losses Speeders glancing 6
      losses Horde none
    accepted: [{what: vehicles-lost-and-immobilised, destroyed: 1, immobilised: 2}]
  - Ben: agree E5
  - expect: {Ana: {forces: {Speeders: {models: 3, immobile_turns: 2}}}}
  - run
  - expect:
      Ana:
        forces: {Speeders: {models: 1, immobile_turns: 0}}
        no forces: [{at: E5}]
        events: [{what: vehicles-partly-abandoned, count: 2}]
