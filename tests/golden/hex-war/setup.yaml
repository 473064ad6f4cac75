timezone: Europe/London
report_format: html
rules: {purchase_review_time: 0 hours}
map:
  hexes:
    columns: 8
    rows: 8
  terrain:
    B2: urban
    G2: urban
    B7: urban
    G7: urban
    D4: fortress
    E5: fortress
    E4: urban
    D5: urban
    E2: drop-point
    D7: drop-point
    A5: drop-point
    H4: drop-point
    D1: woods
    C4: woods
    F5: woods
    E8: woods
    A4: hills
    F3: hills
    C6: hills
    H5: hills
players:
  - name: Ana
    email: ana@example.org
    faction: Marines
    treasury: 200
    forces:
      - {name: Captain Voss, at: B2, type: foot, slot: hq, models: 1, cost: 100, wounds: 3, traits: [character, general]}
      - {name: Iron Fists, at: B2, type: foot, slot: troops, models: 10, cost: 15, traits: [champion]}
      - {name: Grey Shields, at: B2, type: foot, slot: troops, models: 5, cost: 15, traits: [champion]}
      - {name: Old Guard, at: B3, type: foot, slot: elite, models: 5, cost: 40, experience: 9}
      - {name: Mule, at: B2, type: vehicle, slot: heavy, models: 1, cost: 60, traits: [transport]}
      - {name: Outriders, at: C2, type: bike, slot: fast, models: 3, cost: 30, traits: [scout]}
  - name: Ben
    email: ben@example.org
    faction: Orks
    treasury: 200
    forces:
      - {name: Boss Krag, at: G2, type: foot, slot: hq, models: 1, cost: 90, wounds: 3, traits: [character, general]}
      - {name: Rust Mob, at: G2, type: foot, slot: troops, models: 15, cost: 9}
      - {name: Tin Mob, at: G2, type: foot, slot: troops, models: 15, cost: 9}
      - {name: Sky Hoppers, at: G3, type: jump, slot: fast, models: 8, cost: 15, experience: 9}
      - {name: Scrap Heap, at: G3, type: vehicle, slot: heavy, models: 1, cost: 140}
      - {name: Red Streak, at: F2, type: fast-vehicle, slot: fast, models: 1, cost: 55, traits: [scout]}
  - {name: Cleo, email: cleo@example.org, faction: Chaos, treasury: 200, start: B7}
