rules: [T12, T17, C18]
about: >
  The referee settles a dispute with a major defeat, so Ben chooses Ana's retreat. A draw or a
  forfeit cannot be graded.
armies: {Ana: [{name: Stags, at: Ford}], Ben: [{name: Wolves, at: Heath}]}
play:
  - Ben: move Wolves to Ford
  - run
  - Ana: result Ford winner Ana
  - Ben: result Ford winner Ben
  - referee: settle Ford draw defeat major
    refused: [{what: defeat-needs-winner}]
  - referee: settle Ford winner Ben forfeit defeat major
    refused: [{what: defeat-needs-winner}]
  - referee: rule 1 winner Ben defeat major
  - Ana: losses Stags none
  - Ben: losses Wolves none
  - Ana: agree Ford
  - expect:
      Ana: {owed: [], mail: [{what: defeat-ruled-major}]}
      Ben: {owed: [{kind: retreat}]}
