rules: [H8]
about: No unit enters the sea. One that is fast enough goes round it.
map: {hexes: {columns: 8, rows: 8}, terrain: {C4: sea}}
armies:
  Ana: [{name: Iron Fists, at: C3}, {name: Riders, at: C3, type: bike}, {name: Hawks, at: C3, type: fast-vehicle}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - Ana: move Iron Fists to C4 style advance
    refused: [{what: way-impassable, at: C4}]
  - Ana: move Hawks to C5 style advance
    accepted: [{path: C3 - D3 - D4 - C5}]
