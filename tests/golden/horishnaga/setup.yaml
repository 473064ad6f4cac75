timezone: Europe/London
report_format: html
rules: {}
map:
  places:
    - {name: Crane Castle, x: 170, y: 0, roads: {Saltpans: 8, Willow Ford: 13, Ironwell: 14, North Tower: 12, Cedar Wood: 3}}
    - {name: Saltpans, x: 195, y: 64, roads: {Bridge: 4, Willow Ford: 9, Estuary: 3}}
    - {name: Ironwell, x: 40, y: 0, roads: {North Mine: 3}}
    - {name: North Mine, x: 0, y: 42, roads: {Quarry: 6}}
    - {name: North Tower, x: 68, y: 44, roads: {Willow Ford: 8}}
    - {name: Cedar Wood, x: 228, y: 14}
    - {name: Tiger Castle, x: 170, y: 200, roads: {Pearl Bay: 8, Willow Ford: 13, Cinder Hill: 14, South Tower: 12, Pine Wood: 3}}
    - {name: Pearl Bay, x: 195, y: 136, roads: {Bridge: 4, Willow Ford: 9, Estuary: 3}}
    - {name: Cinder Hill, x: 40, y: 200, roads: {South Mine: 3}}
    - {name: South Mine, x: 0, y: 158, roads: {Quarry: 6}}
    - {name: South Tower, x: 68, y: 156, roads: {Willow Ford: 8}}
    - {name: Pine Wood, x: 228, y: 186}
    - {name: Willow Ford, x: 104, y: 100, roads: {Bandit Mine: 5}}
    - {name: Bandit Mine, x: 50, y: 100, roads: {Quarry: 4}, worked_by: Willow Ford, bandits: 12}
    - {name: Quarry, x: 0, y: 100}
    - {name: Bridge, x: 178, y: 100}
    - {name: Estuary, x: 236, y: 100}
  terrain:
    Crane Castle: castle
    Tiger Castle: castle
    Saltpans: coastal-village
    Pearl Bay: coastal-village
    Willow Ford: neutral-village
    Ironwell: mining-village
    Cinder Hill: mining-village
    North Mine: mine
    South Mine: mine
    Bandit Mine: mine
    North Tower: tower
    South Tower: tower
    Cedar Wood: woods
    Pine Wood: woods
    Quarry: quarry
    Bridge: bridge
    Estuary: water
players:
  - name: Ana
    email: ana@example.org
    faction: Honshu
    holds: [Crane Castle, Saltpans, Ironwell, North Mine, North Tower]
    forces:
      - name: Household
        at: Crane Castle
        goods: {food: 12}
        units:
          - {name: Lord Honshu, figure: lord}
          - {name: Crane Guards, figure: bodyguard, models: 3}
          - {name: Crane Standard, figure: standard-bearer}
          - {name: Crane Swords, figure: samurai, models: 40}
          - {name: Crane Bows, figure: samurai-archer, models: 20}
      - name: Vanguard
        at: Saltpans
        goods: {food: 16}
        units:
          - {name: Crane Captain, figure: captain}
          - {name: Crane Spears, figure: ashigaru, models: 59}
          - {name: Crane Guns, figure: arquebusier, models: 20}
      - name: Riders
        at: Crane Castle
        goods: {food: 4}
        units:
          - {name: Crane Horse, figure: mounted-samurai, models: 20}
      - name: Workers
        at: Crane Castle
        goods: {food: 8}
        units:
          - {name: Crane Peasants, figure: peasant, models: 39}
      - name: Garrison
        at: Crane Castle
        units:
          - {name: Crane Smith, figure: smith}
          - {name: Crane Watch, figure: ashigaru, models: 44}
          - {name: Crane Archers, figure: archer, models: 30}
  - name: Ben
    email: ben@example.org
    faction: Hidehole
    holds: [Tiger Castle, Pearl Bay, Cinder Hill, South Mine, South Tower]
    forces:
      - name: Household
        at: Tiger Castle
        goods: {food: 12}
        units:
          - {name: Lord Hidehole, figure: lord}
          - {name: Tiger Guards, figure: bodyguard, models: 3}
          - {name: Tiger Standard, figure: standard-bearer}
          - {name: Tiger Swords, figure: samurai, models: 40}
          - {name: Tiger Bows, figure: samurai-archer, models: 20}
      - name: Vanguard
        at: Pearl Bay
        goods: {food: 16}
        units:
          - {name: Tiger Captain, figure: captain}
          - {name: Tiger Spears, figure: ashigaru, models: 59}
          - {name: Tiger Guns, figure: arquebusier, models: 20}
      - name: Riders
        at: Tiger Castle
        goods: {food: 4}
        units:
          - {name: Tiger Horse, figure: mounted-samurai, models: 20}
      - name: Workers
        at: Tiger Castle
        goods: {food: 8}
        units:
          - {name: Tiger Peasants, figure: peasant, models: 39}
      - name: Garrison
        at: Tiger Castle
        units:
          - {name: Tiger Smith, figure: smith}
          - {name: Tiger Watch, figure: ashigaru, models: 44}
          - {name: Tiger Archers, figure: archer, models: 30}
