rules: [C24]
about: A result is found wrong two turns later, when there is another battle at the same place.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - referee: settle C4 winner Ana
  - run
  - run
  - referee: set Ben force Rust Mob at C4 because they came back
  - referee: settle C4 turn 1 winner Ana
    refused: [{what: result-unchanged}]
  - referee: settle C4 turn 1 dice
    refused: [{what: past-battle-ruling}]
  - referee: settle C5 winner Ben
    refused: [{what: no-such-battle}]
  - referee: settle c4 turn 1 winner Ben because the names were swapped
  - expect: {Ana: {battles: [{name: C4}], mail: [{what: battle-corrected, turn: 1}]}}
  - referee: settle C4 draw
  - run
  - expect: {Ben: {news: [{what: battle-corrected}, {what: battle-drawn}]}}
  - referee: settle C4 winner Ben
    refused: [{what: battle-needs-turn}]
