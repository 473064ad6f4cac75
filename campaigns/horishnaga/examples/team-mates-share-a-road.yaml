rules: [J19]
about: Team-mates neither sight nor fight each other, and do not take each other's places.
settings: {teams: true}
players:
  Ana: {team: North}
  Ben: {team: South}
  Cleo: {team: North}
armies:
  Ana: [{name: Watch, at: Saltpans, figure: ashigaru, models: 5}]
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
  Cleo: [{name: Spears, at: Bridge, figure: ashigaru, models: 20}]
play:
  - Cleo: go Spears to Crane Castle engage
  - run
  - expect:
      Cleo: {battles: [], sightings: [], forces: {Spears: {at: Crane Castle}}}
      world: {places: {Crane Castle: {holder: Ana}}}
