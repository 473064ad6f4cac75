rules: [T12, T17, C24]
about: The referee's latest word on the grade decides whose choice the retreat is.
armies: {Ana: [{name: Stags, at: Ford}], Ben: [{name: Wolves, at: Heath}]}
play:
  - Ben: move Wolves to Ford
  - run
  - referee: settle Ford winner Ben defeat major
  - Ana: retreat Stags to Mill
    refused: [{what: retreat-not-yours}]
  - Ben: retreat Stags to Crag
  - referee: settle Ford winner Ben defeat minor
  - Ana: |
      retreat Stags to Mill
      losses Stags none
  - Ben: losses Wolves none
  - Ana: agree Ford
  - expect: {Ana: {turn: 2, forces: {Stags: {at: Mill}}}}
