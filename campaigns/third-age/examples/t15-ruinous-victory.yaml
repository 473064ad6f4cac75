rules: [T15, T19]
about: The winner takes the territory even though the victory destroys the army.
players: {Ana: {holds: [Ford]}}
armies: {Ana: [{name: Stags, at: Ford}], Ben: [{name: Wolves, at: Heath}]}
play:
  - Ben: move Wolves to Ford
  - run
  - Ben: |
      result Ford winner Ben
      losses Wolves points 400
  - Ana: |
      agree Ford
      losses Stags none
      retreat Stags to Mill
  - Ben: agree Ford
  - expect: {Ben: {forces: [], owners: [{at: Ford, owner: Ben}]}}
