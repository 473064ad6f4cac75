rules: [H35, C17]
about: A point each for surviving, for an objective, and for the greatest kill over 100 points. Honours count only once agreed.
force: {at: C4}
armies:
  Ana: [{name: Iron Fists}, {name: Old Guard}, {name: Grey Shields, cost: 102}]
  Ben: [{name: Rust Mob, cost: 101}]
play:
  - Ana: kill Old Guard points 100
    refused: [{rule: H35}]
  - Ana: |
      result C4 winner Ana
      losses Grey Shields models 1
      losses Rust Mob models 1
      seized Iron Fists
      kill Old Guard points 101
  - Ben: |
      agree C4
      kill Rust Mob points 102
  - expect:
      Ana: {forces: {Iron Fists: {experience: 2}, Old Guard: {experience: 2}, Grey Shields: {experience: 1}}}
      Ben: {forces: [{experience: 1}]}
  - Ana: agree C4
  - expect: {Ana: {forces: {Old Guard: {experience: 1}}}, Ben: {forces: [{experience: 2}]}}
