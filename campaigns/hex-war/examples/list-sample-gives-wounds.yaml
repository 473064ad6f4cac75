rules: [H1, H33]
about: The sample line gives its general wounds, and a player who leaves them out is told what follows.
first_lists: true
players: {Ana: {start: A1}, Ben: {start: H8}}
armies: {Ana: [], Ben: []}
play:
  - expect: {Ana: {owed: [{answers: [enlist hq-1 type foot slot hq models 1 cost 50 wounds 3 traits general]}]}}
  - Ana: enlist Chief type foot slot hq models 1 cost 50 traits general
    accepted: [{what: character-has-one-wound}]
