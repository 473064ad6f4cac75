rules: [H5]
about: >
  Space Wolves are barred to Tyranids however the name is written. A name that only resembles a
  barred one goes to the referee, whose silence refuses it.
map: {terrain: {A1: urban}}
players: {Ana: {faction: Tyranids, treasury: 200}}
settings: {purchase_review_time: 0 hours}
armies:
  Ana: [{name: Chief, at: A1, models: 1, traits: [general]}]
  Ben: [{name: Horde, at: H8}]
play:
  - Ana: |
      buy Pack at A1 type foot slot troops models 5 cost 10 faction the Space-Wolfs
      buy Mob at A1 type foot slot troops models 5 cost 10 faction ork
    refused: [{line: 1, rule: H5}, {line: 2, rule: H5}]
  - Ana: buy Brood at A1 type foot slot troops models 5 cost 10 faction Tyranid
  - expect: {world: {queue: []}}
  - Ana: buy Boyz at A1 type foot slot troops models 5 cost 10 faction Ork Boyz
  - expect: {Ana: {mail: [{what: allies-resemble-barred}]}}
  - run
  - expect: {Ana: {forces: [{name: Brood}], no forces: [{name: Boyz}]}}
