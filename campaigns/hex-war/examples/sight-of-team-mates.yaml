rules: [H13]
about: A team-mate in the next hex is not reported as an enemy.
settings: {teams: true}
players: {Ana: {team: North}, Ben: {team: North}, Cleo: {team: South}}
armies:
  Ana: [{name: Stars, at: C3}]
  Ben: [{name: Wolves, at: C4}]
  Cleo: [{name: Horde, at: C2}]
play:
  - run
  - expect: {Ana: {sightings: [{owner: Cleo}], no sightings: [{owner: Ben}]}, Ben: {sightings: []}}
