rules: [C24, C1, C17]
about: >
  Orders and reports follow a new name. Ben's force of the same name keeps it, and either name can be
  used in the letter that renames.
armies:
  Ana: [{name: Guard, at: C4}, {name: Scouts, at: A1}]
  Ben: [{name: Guard, at: C4}]
play:
  - Ben: |
      result C4 winner Ben
      losses Guard of Ana models 4
      losses Guard models 2
  - Ana: rename Guard to scouts
    refused: [{what: name-in-use}]
  - Ana: |
      rename Guard to Knights of Dawn
      rename Scouts to Owls
      move Owls to A2 style advance
  - expect: {Ben: {forces: [{name: Guard}], mail: [{what: force-renamed}]}}
  - referee: rename Ben to Ana
    refused: [{what: player-name-in-use}]
  - referee: rename Ben to Benedict
  - Ana: |
      result C4 winner Benedict
      agree C4
  - deadline
  - expect:
      Ana:
        forces: {Knights of Dawn: {models: 8}, Owls: {at: A2}}
        news: [{what: battle-won, winner: Benedict}]
