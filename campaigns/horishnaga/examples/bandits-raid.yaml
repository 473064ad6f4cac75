rules: [J23]
about: >
  Five bandits raid Ben's mine, and carry off 5 of its 8 ore. The mine stays Ben's, who hears of it at
  dusk and is not told who paid them. Ashigaru cannot raid, and a tower cannot be raided.
armies:
  Ana:
    - {name: Robbers, at: Quarry, figure: raider, models: 5}
    - {name: Spears, at: Crane Castle, figure: ashigaru, models: 5}
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
play:
  - referee: stock South Mine ore 8 because it was dug last week
  - Ana: raid Spears at South Mine
    refused: [{what: village-raid-needs-bandits, rule: J23}]
  - Ana: raid Robbers at South Tower
    refused: [{what: village-raid-no-target}]
  - Ana: raid Robbers at South Mine
  - run
  - expect:
      Ana: {forces: {Robbers: {at: South Mine, goods: {ore: 5}}}}
      Ben: {events: [{what: village-raid-suffered, at: South Mine, goods: 5 ore, time: "08:00", heard: "20:00"}]}
      world: {places: {South Mine: {holder: Ben, store: {ore: 4}}}}
  - run
  - expect: {world: {places: {South Mine: {holder: Ben}}}}
