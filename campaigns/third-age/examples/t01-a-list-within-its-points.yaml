rules: [T1, T12]
about: An army's list may have its points, and in a battle no more than it fields.
armies: {Ana: [{name: Stags, at: Ford}, {name: Hares, at: Home, cost: 250}], Ben: [{name: Wolves, at: Heath}]}
play:
  - Ana: |
      muster Hares points 251
      muster Stags points 500
    refused: [{line: 1, rule: T1, size: 250}]
  - Ben: move Wolves to Ford
  - run
  - Ana: |
      field Stags points 300
      muster Stags points 301
    refused: [{line: 2, rule: T1, size: 300}]
  - Ana: muster points 298
  - expect: {Ben: {battles: {Ford: {sides: {Ana: {modifiers: [{force: Stags, points: 298}]}}}}}}
