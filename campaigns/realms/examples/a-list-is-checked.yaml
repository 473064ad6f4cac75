rules: [R1, R4]
about: A realm army's list has up to 1,000 points of its player's faction, 250 of them allies. A garrison's has 500 and no allies.
settings: {battles: table}
map: {details: {D4: {settlement: town}}}
players: {Ana: {faction: Marsh Kings, holds: [H1, D3]}, Ben: {faction: Hill Tribes, holds: [H8, D4]}}
armies:
  Ana: [{name: Ysolde, at: D3}]
  Ben: [{name: Borrik, at: D4}]
play:
  - Ana: siege Ysolde at D4
  - run
  - Ana: muster points 1001
    refused: [{rule: R1, what: muster-too-large}]
  - Ana: muster points 1000 faction Corsairs
    refused: [{rule: R1, what: muster-wrong-faction}]
  - Ana: muster points 1000 allies 251
    refused: [{rule: R1, most: 250}]
  - Ana: muster points 995 faction Order - Marsh Kings allies 250 ally-factions Corsairs
    accepted: [{what: muster-legal, force: Ysolde}]
  - Ben: muster points 500
    refused: [{what: muster-which-force}]
  - Ben: muster D4 garrison points 500 allies 1
    refused: [{rule: R4}]
  - expect: {Ben: {battles: {D4: {sides: {Ana: {modifiers: [{force: Ysolde, points: 995, allies: 250}]}}}}}}
