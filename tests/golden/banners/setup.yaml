timezone: Europe/London
rules: {purchase_review_time: 0 hours}
map:
  places:
    - {name: Gull Isle, x: 43, y: 0, borders: [Ravenmoor, Skerry Point, Thornwood], by_sea: [Ravenmoor, Skerry Point, Thornwood], size: 800, natives: true, points: 120, picks: {monster: 2}, battlefield: a fishing village on a beach}
    - {name: Grimhowe, x: 6, y: 47, borders: [Ravenmoor, Aldermark], size: 500, points: 60, picks: {special: 1}, battlefield: scattered crags}
    - {name: Ravenmoor, x: 23, y: 48, borders: [Skerry Point, Aldermark, Barley Vale], size: 300, points: 100, battlefield: a causeway across bog}
    - {name: Skerry Point, x: 40, y: 47, borders: [Thornwood, Barley Vale, Copper Downs], size: 700, points: 90, picks: {special: 1, character: 1}}
    - {name: Thornwood, x: 65, y: 43, borders: [Troll Fells, Copper Downs, Karrowgate], size: 300, points: 80, picks: {character: 2}, battlefield: three woods and a track}
    - {name: Troll Fells, x: 80, y: 43, borders: [Karrowgate], size: 500, points: 100, battlefield: a ridge along one long edge}
    - {name: Aldermark, x: 13, y: 65, borders: [Barley Vale, Westmarch, Elderwood], size: 1000, points: 200, picks: {special: 2, rare: 1, war-machine: 1, monster: 0.5, character: 4}, battlefield: walls and a gate on one long edge}
    - {name: Barley Vale, x: 34, y: 62, borders: [Copper Downs, Elderwood, Old Barrows], size: 600, points: 80, picks: {character: 2}, battlefield: a river with two fords}
    - {name: Copper Downs, x: 53, y: 65, borders: [Karrowgate, Old Barrows, Hart Forest], size: 600, points: 60, picks: {special: 1}, battlefield: two steep hills and a pass}
    - {name: Karrowgate, x: 70, y: 65, borders: [Hart Forest, Eastwatch], size: 1000, points: 200, picks: {special: 2, rare: 1, war-machine: 1, monster: 0.5, character: 4}, battlefield: walls and a gate on one long edge}
    - {name: Westmarch, x: 3, y: 79, borders: [Elderwood, Mill Reach], size: 400, battlefield: "dunes, with the sea on one flank"}
    - {name: Elderwood, x: 21, y: 79, borders: [Old Barrows, Mill Reach, Witch Mire], size: 600, points: 70, picks: {rare: 1}, battlefield: three woods and a track}
    - {name: Old Barrows, x: 44, y: 84, borders: [Hart Forest, Witch Mire, Kings Ruin], size: 800, natives: true, points: 110, picks: {rare: 1, war-machine: 1}, battlefield: standing stones on a low mound}
    - {name: Hart Forest, x: 66, y: 84, borders: [Eastwatch, Kings Ruin, Amber Fields], size: 600, points: 70, picks: {rare: 1}, battlefield: three woods and a track}
    - {name: Eastwatch, x: 83, y: 85, borders: [Amber Fields], size: 400, battlefield: "dunes, with the sea on one flank"}
    - {name: Mill Reach, x: 13, y: 103, borders: [Witch Mire, Salt Flats, Heron Fen], size: 700, points: 100, picks: {special: 1}}
    - {name: Witch Mire, x: 31, y: 102, borders: [Kings Ruin, Heron Fen, Giants Table], size: 900, natives: true, points: 150, picks: {rare: 1, monster: 1, character: 3}, battlefield: a causeway across bog}
    - {name: Kings Ruin, x: 53, y: 101, borders: [Amber Fields, Giants Table, Vine Hills], size: 900, natives: true, points: 150, picks: {rare: 1, monster: 1, character: 3}, battlefield: standing stones on a low mound}
    - {name: Amber Fields, x: 75, y: 103, borders: [Vine Hills, Pearl Strand], size: 700, points: 100, picks: {special: 1}, battlefield: hedged fields and a farm}
    - {name: Salt Flats, x: 3, y: 120, borders: [Heron Fen, Duskholm], size: 400, battlefield: "dunes, with the sea on one flank"}
    - {name: Heron Fen, x: 22, y: 121, borders: [Giants Table, Duskholm, Red Clay], size: 600, points: 80, picks: {character: 2}, battlefield: pools and one firm knoll}
    - {name: Giants Table, x: 46, y: 119, borders: [Vine Hills, Red Clay, Long Meadow], size: 800, natives: true, points: 110, picks: {rare: 1, war-machine: 1}, battlefield: scattered crags}
    - {name: Vine Hills, x: 64, y: 115, borders: [Pearl Strand, Long Meadow, Solenne], size: 600, points: 80, picks: {character: 2}, battlefield: two steep hills and a pass}
    - {name: Pearl Strand, x: 86, y: 119, borders: [Solenne], size: 400, points: 70, picks: {rare: 1}, battlefield: "dunes, with the sea on one flank"}
    - {name: Duskholm, x: 11, y: 137, borders: [Red Clay, Bone Waste, Blackbriar], size: 1000, points: 200, picks: {special: 2, rare: 1, war-machine: 1, monster: 0.5, character: 4}, battlefield: walls and a gate on one long edge}
    - {name: Red Clay, x: 30, y: 137, borders: [Long Meadow, Blackbriar, Lantern Cove], size: 600, points: 60, picks: {special: 1}}
    - {name: Long Meadow, x: 56, y: 137, borders: [Solenne, Lantern Cove, Cedar Ridge], size: 600, battlefield: hedged fields and a farm}
    - {name: Solenne, x: 76, y: 137, borders: [Cedar Ridge, Sun Anvil], size: 1000, points: 200, picks: {special: 2, rare: 1, war-machine: 1, monster: 0.5, character: 4}, battlefield: walls and a gate on one long edge}
    - {name: Bone Waste, x: 5, y: 152, borders: [Blackbriar], size: 500, points: 100}
    - {name: Blackbriar, x: 20, y: 154, borders: [Lantern Cove], size: 300, points: 70, picks: {rare: 1}, battlefield: three woods and a track}
    - {name: Lantern Cove, x: 45, y: 156, borders: [Cedar Ridge], size: 700, points: 90, picks: {special: 1, character: 1}, battlefield: a fishing village on a beach}
    - {name: Cedar Ridge, x: 62, y: 154, borders: [Sun Anvil], size: 300, points: 60, picks: {special: 1}, battlefield: three woods and a track}
    - {name: Sun Anvil, x: 81, y: 154, size: 500, points: 100}
    - {name: Wreck Isle, x: 43, y: 200, borders: [Blackbriar, Lantern Cove, Cedar Ridge], by_sea: [Blackbriar, Lantern Cove, Cedar Ridge], size: 800, natives: true, points: 120, picks: {monster: 2}, battlefield: "dunes, with the sea on one flank"}
  terrain:
    Gull Isle: coast
    Grimhowe: hills
    Ravenmoor: marsh
    Skerry Point: coast
    Thornwood: woods
    Troll Fells: hills
    Aldermark: town
    Copper Downs: hills
    Karrowgate: town
    Westmarch: coast
    Elderwood: woods
    Old Barrows: wastes
    Hart Forest: woods
    Eastwatch: coast
    Witch Mire: marsh
    Kings Ruin: wastes
    Salt Flats: coast
    Heron Fen: marsh
    Giants Table: hills
    Vine Hills: hills
    Pearl Strand: coast
    Duskholm: town
    Solenne: town
    Bone Waste: wastes
    Blackbriar: woods
    Lantern Cove: coast
    Cedar Ridge: woods
    Sun Anvil: wastes
    Wreck Isle: coast
players:
  - name: Ana
    email: ana@example.org
    faction: The Alder Crown
    capital: Aldermark
    treasury: 50
    forces:
      - name: Royal Host
        at: Aldermark
        units:
          - {name: Marshal Edda, type: hero, cost: 120}
          - {name: Brother Wick, type: wizard-1, cost: 90}
          - {name: Crown Spears, models: 30, cost: 10, least: 10}
          - {name: Yew Bows, models: 20, cost: 10, least: 10}
          - {name: Foresters, models: 10, cost: 12, least: 5, traits: [scout]}
          - {name: Oak Knights, slot: special, models: 12, cost: 40, least: 5}
          - {name: Old Thunder, type: war-machine, slot: rare, cost: 140}
  - name: Ben
    email: ben@example.org
    faction: The Karrow Clans
    capital: Karrowgate
    treasury: 40
    forces:
      - name: Anvil Throng
        at: Karrowgate
        units:
          - {name: Thane Orrik, type: hero, cost: 140}
          - {name: Clan Axes, models: 30, cost: 12, least: 10}
          - {name: Quarry Bows, models: 20, cost: 13, least: 10}
          - {name: Gate Wardens, slot: special, models: 25, cost: 18, least: 10, limit: 1}
          - {name: Twin Bolts, type: war-machine, slot: rare, models: 2, cost: 100}
          - {name: Goatherds, type: scouts, models: 5, cost: 10}
  - name: Cleo
    email: cleo@example.org
    faction: The Free Cities
    capital: Solenne
    mercenary_nation: true
    treasury: 60
    forces:
      - name: Gilded Company
        at: Solenne
        units:
          - {name: Captain Lisle, type: hero, cost: 170, monster: pegasus}
          - {name: Doctor Fenn, type: wizard-2, cost: 130}
          - {name: Harbour Pikes, models: 36, cost: 10, least: 10}
          - {name: Guild Crossbows, models: 20, cost: 9, least: 10}
          - {name: Road Runners, models: 8, cost: 15, least: 5, traits: [scout]}
          - {name: Last Wagers, slot: special, models: 20, cost: 24, least: 10, traits: [famous]}
  - {name: Dev, email: dev@example.org, faction: The Dusk Court, capital: Duskholm, treasury: 50, start: Duskholm}
