rules: [H1, H12, H16]
about: Ben's list gives him prices. Ana, of the same faction, can neither buy by them nor find out what they are.
map: {terrain: {A1: urban, F6: urban}}
players: {Ana: {faction: Orks, treasury: 100}, Ben: {faction: Orks, treasury: 100, start: F6}}
armies:
  Ana: [{name: Big Mek, at: A1, models: 1, traits: [general]}]
  Ben: []
play:
  - Ben: |
      enlist Warboss type foot slot hq models 1 points 90 wounds 3 traits general
      enlist Boyz 1 type foot slot troops models 10 points 85
      enlist Boyz 2 type foot slot troops models 10 points 85
      enlist Warbikers type bike slot fast models 3 points 80
      enlist Lootas type foot slot heavy models 5 points 50
  - Ben: |
      cancel Lootas
      ready
  - Ben: |
      buy Warbikers at F6
      buy Boyz at F6 models 10 points 10
      buy Lootas at F6
    refused: [{line: 2, listed: 85}, {line: 3, what: not-in-price-list}]
  - Ana: |
      buy Warbikers at A1
      prices
    accepted: [{what: no-price-list}]
    refused: [{what: not-in-price-list, has_list: false, similar: ""}]
  - expect: {world: {queue: []}}
  - Ana: buy Warbikers at A1 type bike slot fast models 3 points 60
  - run
  - expect:
      Ana: {forces: {Warbikers: {points: 60}}}
      Ben: {forces: {Warbikers 2: {models: 3, points: 80, type: bike}}}
