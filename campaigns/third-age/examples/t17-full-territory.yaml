rules: [T17, T8, T4]
about: >
  The victor is offered a territory that the loser's side has filled, since sizes are secret. The
  beaten army goes to one with room instead, and the victor is told.
armies:
  Ana: [{name: Stags, at: Ford}, {name: Guard, at: Mill}]
  Ben: [{name: Wolves, at: Heath}]
play:
  - Ben: move Wolves to Ford
  - run
  - Ana: |
      result Ford winner Ben defeat major
      losses Ford none
  - Ben: agree Ford
  - Ben: retreat Stags to Mill
  - expect:
      Ana: {forces: {Stags: {at: Wood}}}
      Ben: {events: [{what: retreat-redirected, force: Stags, at: Mill}]}
