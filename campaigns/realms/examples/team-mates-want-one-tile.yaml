rules: [R11, R30]
about: >
  A die gives a tile to one of two equal team-mates. A beaten army withdraws to a team-mate's army
  rather than to an empty tile.
settings: {teams: true}
players:
  Ana: {team: West, holds: [G1, H1, D3, F6, F5]}
  Ben: {team: East, holds: [H4, G6]}
  Cleo: {team: West, holds: [G8, H8, D5, F7]}
armies:
  Ana: [{name: Ysolde, at: D3}, {name: Orla, at: F6}]
  Ben: [{name: Borrik, at: G6}]
  Cleo: [{name: Varra, at: D5}, {name: Edric, at: F7}]
dice: {take D4 Ana: [2], take D4 Cleo: [5], battle F6 Ana: [1, 1], battle F6 Ben: [6, 6]}
unrolled_dice: {retreat F6 Ana F5: [6], retreat F6 Ana F7: [1]}
play:
  - {Ana: invade Ysolde at D4, Ben: invade Borrik at F6, Cleo: invade Varra at D4}
  - run
  - expect:
      Ana: {owners: [{at: D4, owner: Cleo}], forces: {Ysolde: {at: D4}, Orla: {at: F7}}}
