rules: [R29, C24]
about: A game follows its player's new name, and its tactic points follow a corrected result.
players: {Ana: {holds: [H1]}, Ben: {holds: [H8]}}
armies: {Ana: [], Ben: []}
play:
  - Ana: game Ben winner Ana
  - referee: rename Ana to Anna
  - Ben: agree Anna v Ben
  - run
  - expect: {Ben: {tactic_points: 1}}
  - referee: settle Anna v Ben winner Ben
  - expect: {Ben: {tactic_points: 2, news: [{what: battle-in-a-game, winner: Ben}]}}
