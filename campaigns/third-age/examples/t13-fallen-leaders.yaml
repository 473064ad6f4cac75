rules: [T13]
about: A captain is gone on a 3 and back on a 4. A hero is back on a 2, and on a 1 is gone from the campaign.
dice: {fate Ana Edda: [3], fate Ana Holt: [4], fate Ana Maren: [1], fate Ana Oswin: [2]}
unrolled_dice: {fate Ana Brok: [1]}
armies:
  Ana:
    - name: Stags
      at: Ford
      units:
        - {name: Edda, traits: captain}
        - {name: Holt, traits: captain}
        - {name: Brok, traits: captain}
        - {name: Maren, traits: hero}
        - {name: Oswin, traits: hero}
  Ben: [{name: Wolves, at: Heath}]
play:
  - Ben: move Wolves to Ford
  - run
  - Ana: |
      result Ford winner Ana
      losses Stags points 200 fallen Edda, Holt, Maren, Oswin
  - Ben: |
      agree Ford
      losses Wolves none
      retreat Wolves to Heath
  - Ana: agree Ford
  - expect:
      Ana:
        forces:
          Stags:
            points: 500
            units: [{name: Holt}, {name: Oswin}, {name: Brok}]
            no units: [{name: Edda}, {name: Maren}]
  - Ben: raise Bats hero Maren
    refused: [{rule: T13}]
