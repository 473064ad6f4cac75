rules: [R9, R15, R18, R19]
about: Ben keeps his port and earns nothing from it, while Ana keeps ordering the blockade.
players: {Ana: {holds: [B2]}, Ben: {holds: [B6, B7]}}
armies: {Ana: [{name: Gull, type: fleet, at: B2, at_sea: true}], Ben: []}
play:
  - {Ana: blockade Gull at B7, refused: [{rule: R18}]}
  - {Ana: blockade Gull at B2, refused: [{rule: R18}]}
  - Ana: blockade Gull at B6
  - run
  - Ana: blockade Gull at B6
  - run
  - expect: {Ben: {treasury: 5, income: 1, owners: [{at: B6, owner: Ben}]}}
  - Ana: dock Gull
  - run
  - expect: {Ana: {forces: {Gull: {at: B2}}}, Ben: {income: 4}}
  - {Ana: blockade Gull at B6, refused: [{rule: R19}]}
