timezone: Europe/London
map:
  places:
    - {name: Whitehall, x: 0, y: 100, borders: [Elm Vale, Dún Mór, Amber Vale]}
    - {name: Elm Vale, x: 100, y: 0, borders: [Dún Mór, Raven Gap]}
    - {name: Dún Mór, x: 100, y: 100, borders: [Amber Vale, Stone Ford]}
    - {name: Amber Vale, x: 100, y: 200, borders: [Mirefen]}
    - {name: Raven Gap, x: 200, y: 0, borders: [Stone Ford, Ashwood]}
    - {name: Stone Ford, x: 200, y: 100, borders: [Mirefen, Black Moor]}
    - {name: Mirefen, x: 200, y: 200, borders: [Cinder Pit]}
    - {name: Ashwood, x: 300, y: 0, borders: [Black Moor, Black Tower]}
    - {name: Black Moor, x: 300, y: 100, borders: [Cinder Pit, Black Tower]}
    - {name: Cinder Pit, x: 300, y: 200, borders: [Black Tower]}
    - {name: Black Tower, x: 400, y: 100}
players:
  - name: Inès
    email: ines@example.org
    team: Good
    faction: River Kings
    capital: Whitehall
    forces:
      - {name: Silver Host, cost: 500, units: [{name: Queen Aldís, traits: hero}, {name: Captain Wren, traits: captain}]}
      - {name: Silver Bows, cost: 250}
      - {name: Rangers, cost: 250}
  - name: Tom
    email: tom@example.org
    team: Evil
    faction: Night Tribes
    capital: Black Tower
    forces:
      - {name: Dread Legion, cost: 500, units: [{name: The Pale King, traits: hero}, {name: Captain Gorm, traits: captain}]}
      - {name: Warg Riders, cost: 250}
