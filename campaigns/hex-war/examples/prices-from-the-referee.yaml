rules: [H16, H19, H5, C1]
about: >-
  A listed unit needs only a name and a place. Seven Terminators cost 7 × 170 / 5 = 238. An order that contradicts the
  list is refused, and a second unit of one name is numbered.
map: {terrain: {A1: urban}}
setup:
  prices:
    - {faction: Marines, name: Terminators, models: 5, points: 170, type: foot, slot: elite, wounds: 3}
    - {faction: Marines, name: Terminators, models: 10, points: 320, type: foot, slot: elite, wounds: 3}
    - {faction: Marines, name: Jump Squad, cost: 18, type: jump, slot: fast}
    - {faction: Sisters, name: Seraphim, models: 5, points: 85, type: jump, slot: fast}
    - {name: Power fist, points: 25, wargear: true}
players: {Ana: {faction: Marines, treasury: 1000}}
armies:
  Ana: [{name: Captain Voss, at: A1, models: 1, traits: [general]}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - Ana: |
      buy Jump Squad at A1 type jump slot fast models 120 cost 1
      buy Terminators at A1 type bike
      buy Terminaters at A1
      equip Captain Voss with Power fist cost 1
    refused:
      - {line: 1, rule: H16, listed: 2160, stated: 120}
      - {line: 2, rule: H16, field: type, listed: foot}
      - {line: 3, rule: H16, similar: Terminators}
      - {line: 4, listed: 25}
  - Ana: buy Terminators at A1
  - Ana: |
      buy Terminators at A1
      buy Old Guard entry Terminators models 7 at A1
      buy Seraphim at A1
      equip Captain Voss with Power fist
  - expect: {Ana: {spending: 518}, world: {queue: []}}
  - run
  - Ana: buy Terminators at A1 traits scout
    refused: [{what: name-in-use}]
  - Ana: buy Jump Squad at A1 wounds 9
  - expect: {world: {queue: [{asks: {name: Jump Squad}}]}}
  - Ana: buy Terminators models 10 at A1
  - referee: price Terminators models 10 points 400
  - run
  - expect:
      Ana:
        forces:
          Terminators: {models: 5, points: 170, type: foot, slot: elite, wounds: 3}
          Old Guard: {models: 7, points: 238}
          Seraphim: {faction: Sisters, points: 85}
          Terminators 2: {models: 10, points: 320}
          Captain Voss: {points: 35}
  - Ana: buy Terminators models 10 points 320 at A1
    refused: [{listed: 400}]
  - referee: price Terminators remove
  - Ana: buy Terminators at A1
    refused: [{what: not-in-price-list}]
