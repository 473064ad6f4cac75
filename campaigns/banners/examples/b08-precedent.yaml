rules: [B8]
about: The referee classes a new monster once, for everybody. Until then it takes one pick.
players: {Ana: {treasury: 900}, Ben: {treasury: 900}}
settings: {purchase_review_time: 0 hours}
armies:
  Ana:
    - name: Host
      at: Home
      units:
        - {name: Marshal, type: hero, cost: 100}
        - {name: Spears, models: 40, cost: 10}
        - {name: Bows, models: 30, cost: 10}
  Ben:
    - name: Throng
      at: Lair
      units:
        - {name: Thane, type: hero, cost: 100}
        - {name: Axes, models: 40, cost: 10}
        - {name: Slings, models: 30, cost: 10}
play:
  - Ben: buy Worm at Lair models 1 cost 100 monster Hydra
    refused: [{rule: B8, taken: 1}]
  - Ana: buy Heads at Home slot rare models 1 cost 200 monster Hydra
  - expect:
      world: {queue: [{kind: monster, clause: B8}]}
  - referee: rule 1 picks 2
  - Ben: buy Worm at Lair models 1 cost 100 monster hydra
    refused: [{rule: B8, taken: 2}]
  - run
  - Ana: buy More Heads at Home slot special models 1 cost 200 monster hydra
    refused: [{rule: B8, taken: 4}]
  - expect:
      world: {queue: []}
