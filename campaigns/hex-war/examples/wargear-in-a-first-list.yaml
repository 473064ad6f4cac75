rules: [H19, H2]
about: >-
  A first list's upgrades are wargear, and so is what a unit costs above the referee's price. A unit may not be listed
  below that price.
setup: {prices: [{name: Boyz, models: 10, points: 85}]}
players: {Ben: {start: F6, treasury: 100}}
armies:
  Ana: [{name: Iron Fists, at: B2}]
  Ben: []
play:
  - Ben: |
      enlist Warboss type foot slot hq models 1 points 190 upgrades 100 traits general
      enlist Boyz 1 type foot slot troops models 10 points 135
      enlist Boyz 2 type foot slot troops models 10 points 136
      enlist Boyz 3 type foot slot troops models 10 points 84
      enlist Nobz type foot slot elite models 5 points 151 upgrades 51
      enlist Boyz 4 type foot slot troops models 10 points 85
    refused: [{line: 3, rule: H19, has: 51}, {line: 4, rule: H2, listed: 85}, {line: 5, rule: H19}]
  - Ben: ready
  - expect: {Ben: {points: 410}}
  - Ben: equip Boyz 1 with Knife cost 1
    refused: [{rule: H19, has: 50}]
