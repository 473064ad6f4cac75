timezone: Europe/London
map:
  hexes: {columns: 8, rows: 8}
  terrain: {C3: urban, E4: urban, G7: urban}
players:
  - name: Zoë
    email: zoe@example.org
    faction: Marines
    treasury: 400
    forces:
      - {name: Captain Ibáñez, at: C3, type: foot, slot: hq, models: 1, cost: 100, wounds: 3, traits: [character, general]}
      - {name: Storm Guard, at: C3, type: foot, slot: troops, models: 10, cost: 15}
      - {name: Storm Hawks, at: C3, type: jump, slot: fast, models: 5, cost: 20}
      - {name: Second Squad, at: C3, type: foot, slot: troops, models: 5, cost: 15}
      - {name: Ox, at: C3, type: vehicle, slot: heavy, models: 1, cost: 60, traits: [transport]}
      - {name: Pathfinders, at: B5, type: bike, slot: fast, models: 3, cost: 30, traits: [scout]}
  - name: Raj
    email: raj@example.org
    faction: Orks
    treasury: 400
    forces:
      - {name: Boss Grubnik, at: E4, type: foot, slot: hq, models: 1, cost: 90, wounds: 3, traits: [character, general]}
      - {name: Red Mob, at: E4, type: foot, slot: troops, models: 15, cost: 9}
      - {name: Skull Mob, at: E4, type: foot, slot: troops, models: 12, cost: 9}
      - {name: Junk Wagon, at: E4, type: vehicle, slot: heavy, models: 1, cost: 140}
      - {name: Speed Freaks, at: F2, type: bike, slot: fast, models: 4, cost: 25}
  - name: Seán
    email: sean@example.org
    faction: Eldar
    treasury: 200
    forces:
      - {name: Seer Maelis, at: G7, type: foot, slot: hq, models: 1, cost: 95, wounds: 3, traits: [character, general]}
      - {name: Moon Guard, at: G7, type: foot, slot: troops, models: 10, cost: 10}
      - {name: Star Guard, at: G7, type: foot, slot: troops, models: 10, cost: 10}
