rules: [B9]
about: One pick covers two machines, so a third needs another, whether it is bought with them or added later.
players: {Ana: {treasury: 900}}
armies:
  Ana:
    - name: Host
      at: Home
      units: [{name: Noble, type: hero, cost: 100}, {name: Spears, models: 30, cost: 10}, {name: Bows, models: 30, cost: 10}]
  Ben: []
play:
  - Ana: buy Battery at Home type war-machine slot special models 3 cost 100
    refused: [{rule: B9, taken: 2, given: 1}]
  - Ana: buy Battery at Home type war-machine slot special models 1 cost 100
  - run
  - Ana: top-up Battery at Home models 2
    refused: [{rule: B9}]
  - Ana: top-up Battery at Home models 1
