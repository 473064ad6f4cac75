rules: [H6]
about: A hex with a name takes either its name or its coordinate, in a move and in a result.
map: {hexes: {columns: 8, rows: 8, pointy: true}, names: {C4: Hive Primus}}
armies:
  Ana: [{name: Iron Fists, at: D3}]
  Ben: [{name: Rust Mob, at: D5}]
play:
  - Ana: move Iron Fists to hive primus style advance
  - Ben: move Rust Mob to C4 style advance
    accepted: [{path: D5 - Hive Primus}]
  - run
  - Ana: result C4 winner Ana
  - Ben: agree Hive Primus
  - expect: {Ana: {forces: {Iron Fists: {at: Hive Primus}}}}
