rules: [T12, T19]
about: Ana has models for 300 points and loses 260. That is over half of its 500, and her whole army is halved.
armies: {Ana: [{name: Stags, at: Ford}], Ben: [{name: Wolves, at: Heath}]}
play:
  - Ana: field Stags points 300
    refused: [{what: fields-in-no-battle}]
  - Ben: move Wolves to Ford
  - run
  - Ana: field Stags points 0
    refused: [{what: fields-nothing}]
  - Ana: |
      field Stags points 300
      result Ford winner Ana
      losses Stags points 260
    accepted: [{what: losses-will-halve, size: 500}]
  - Ana: field Stags points 500
    refused: [{what: fielded-too-late}]
  - Ben: |
      agree Ford
      losses Wolves none
      retreat Wolves to Heath
  - Ana: agree Ford
  - expect: {Ana: {forces: {Stags: {points: 250}}}}
