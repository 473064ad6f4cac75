rules: [J21, J24, J4]
about: >
  A day's yields, with the third mine's ore on sale, since it cannot be taken. 20 figures eat 1 food and 21 eat 2.
  Livestock is eaten when food runs out, and after that a force goes hungry.
armies:
  Ana:
    - {name: Twenty, at: Bridge, figure: ashigaru, models: 20, goods: {food: 5}}
    - {name: More, at: Bridge, figure: ashigaru, models: 21, goods: {food: 5}}
    - {name: Drovers, at: Bridge, figure: peasant, goods: {livestock: 2}}
    - {name: Starving, at: Bridge, figure: peasant}
  Ben: [{name: Horse, at: Quarry, figure: scout}]
play:
  - expect: {Ana: {places: {Crane Castle: {store: {food: 150, spear: 10, wood: 20, stone: 10, ore: 10, cart: 2}}}}}
  - run
  - expect:
      Ana:
        events: [{what: goods-went-hungry, force: Starving}]
        forces:
          Twenty: {goods: {food: 4}}
          More: {goods: {food: 3}}
          Drovers: {goods: {food: 9, livestock: 1}}
          Starving: {details: [{morale_lost: 1}]}
      world:
        places:
          Saltpans: {store: {food: 6}}
          Ironwell: {store: {food: 2, wood: 1}}
          North Mine: {store: {ore: 1}}
          Willow Ford: {store: {food: 3}, for_sale: {ore: 21}}
  - Ben: |
      go Horse to South Mine
      go Horse to South Tower via Quarry, North Mine, Quarry, Bandit Mine
      go Horse to North Tower
      go Horse to Bandit Mine
  - run
  - expect:
      Ben: {holdings: [{at: North Tower}], no holdings: [{at: North Mine}, {at: Bandit Mine}]}
      world: {places: {Willow Ford: {for_sale: {ore: 22}}}}
