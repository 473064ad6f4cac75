timezone: Europe/London
map:
  places:
    - {name: Heron Castle, x: 100, y: 0, roads: {Ōtsu: 6, Maple Wood: 3, Reed Ford: 8}}
    - {name: Ōtsu, x: 200, y: 0, roads: {Long Bridge: 5}}
    - {name: Maple Wood, x: 0, y: 0, roads: {West Tower: 5}}
    - {name: West Tower, x: 0, y: 100, roads: {Reed Ford: 4}}
    - {name: Reed Ford, x: 100, y: 100, roads: {Long Bridge: 4, Boar Castle: 8}}
    - {name: Long Bridge, x: 200, y: 100, roads: {Shell Bay: 5}}
    - {name: Boar Castle, x: 100, y: 200, roads: {Shell Bay: 6}}
    - {name: Shell Bay, x: 200, y: 200}
  terrain:
    Heron Castle: castle
    Boar Castle: castle
    Ōtsu: coastal-village
    Shell Bay: coastal-village
    Reed Ford: neutral-village
    Maple Wood: woods
    West Tower: tower
    Long Bridge: bridge
players:
  - name: Kenji
    email: kenji@example.org
    faction: Satō
    holds: [Heron Castle, Ōtsu, West Tower]
    forces:
      - name: Main Body
        at: Heron Castle
        goods: {food: 12}
        units:
          - {name: Lord Satō, figure: lord}
          - {name: Heron Retainers, figure: bodyguard, models: 3}
          - {name: Heron Standard, figure: standard-bearer}
          - {name: Heron Swords, figure: samurai, models: 30}
          - {name: Heron Bows, figure: samurai-archer, models: 20}
          - {name: Heron Smith, figure: smith}
      - {name: Cavalry, at: Heron Castle, figure: mounted-samurai, models: 20, goods: {food: 4}}
      - {name: Labourers, at: Maple Wood, figure: peasant, models: 30, goods: {food: 8}}
      - {name: Coast Guard, at: Ōtsu, figure: ashigaru, models: 40, goods: {food: 16}}
  - name: Freya
    email: freya@example.org
    faction: Mori
    holds: [Boar Castle, Shell Bay]
    forces:
      - name: Main Body
        at: Boar Castle
        goods: {food: 12}
        units:
          - {name: Lord Mori, figure: lord}
          - {name: Boar Retainers, figure: bodyguard, models: 3}
          - {name: Boar Standard, figure: standard-bearer}
          - {name: Boar Smith, figure: smith}
          - {name: Boar Swords, figure: samurai, models: 40}
