rules: [R1, R3]
about: A realm army must be of its player's faction. A raid army need not be.
first_lists: true
players: {Ana: {holds: [H1], faction: Westmark}, Ben: {holds: [H4]}}
armies:
  Ana: [{name: Host, at: H1, faction: Ashlands}, {name: Reavers, type: raid-army, faction: Ashlands}]
  Ben: []
refused: [{what: force-wrong-faction, force: Host, rule: R1}]
