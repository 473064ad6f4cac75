timezone: Europe/London
map:
  places:
    - {name: Montréal, x: 0, y: 100, borders: [High Wood, Millbrook, Low Wood], size: 1000, points: 200, picks: {special: 2, rare: 1, character: 4}}
    - {name: High Wood, x: 0, y: 0, borders: [Troll Ridge], size: 300, points: 80}
    - {name: Low Wood, x: 0, y: 200, borders: [Saltmarsh], size: 300, points: 80}
    - {name: Troll Ridge, x: 100, y: 0, borders: [Millbrook], size: 500, points: 100}
    - {name: Millbrook, x: 100, y: 100, borders: [Saltmarsh, Ironhold], size: 400, points: 80}
    - {name: Saltmarsh, x: 100, y: 200, borders: [Duskport], size: 300, points: 60}
    - {name: Ironhold, x: 200, y: 100, borders: [Duskport], size: 1000, points: 200, picks: {special: 2, rare: 1, character: 4}}
    - {name: Duskport, x: 200, y: 200, size: 1000, points: 200, picks: {special: 2, rare: 1, character: 4}}
players:
  - name: Chloé
    email: chloe@example.org
    faction: The Lily Crown
    capital: Montréal
    holds: [High Wood, Troll Ridge]
    treasury: 400
    forces:
      - name: Royal Army
        at: Montréal
        units:
          - {name: Duke René, type: hero, cost: 120}
          - {name: Crown Pikes, models: 30, cost: 10, least: 10}
          - {name: Crown Archers, models: 20, cost: 10, least: 10}
          - {name: Poachers, models: 10, cost: 12, least: 5, traits: [scout]}
          - {name: Sir Guy, type: hero, cost: 80}
          - {name: Levy, models: 20, cost: 6, least: 10}
  - name: Marek
    email: marek@example.org
    faction: The Dwarf Holds
    capital: Ironhold
    treasury: 100
    forces:
      - name: Hammer Throng
        at: Ironhold
        units:
          - {name: Thane Dorin, type: hero, cost: 140}
          - {name: Axemen, models: 30, cost: 12, least: 10}
          - {name: Thunderers, models: 20, cost: 13, least: 10}
  - name: Olu
    email: olu@example.org
    faction: The Grave Court
    capital: Duskport
    treasury: 100
    forces:
      - name: Bone Legion
        at: Duskport
        units:
          - {name: Count Vasile, type: hero, cost: 130}
          - {name: Skeletons, models: 40, cost: 8, least: 10}
          - {name: Ghouls, models: 20, cost: 8, least: 10}
