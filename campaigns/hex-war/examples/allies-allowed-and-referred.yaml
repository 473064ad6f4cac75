rules: [H5, C22]
about: Listed pairs need no ruling. The referee refuses one unlisted pair, and silence allows another.
map: {terrain: {A1: urban, H8: urban}}
players: {Ana: {faction: Marines, treasury: 100}, Ben: {faction: Chaos, treasury: 100}}
force: {models: 1, traits: [general]}
settings: {purchase_review_time: 0 hours}
armies:
  Ana: [{name: Captain Voss, at: A1}]
  Ben: [{name: Lord Morrow, at: H8}]
play:
  - Ana: buy Choir at A1 type foot slot troops models 1 cost 10 faction Sisters
  - Ben: buy Raiders at H8 type foot slot troops models 1 cost 10 faction Dark Eldar
  - expect: {world: {queue: []}}
  - Ben: |
      cancel Raiders
      buy Mob at H8 type foot slot troops models 1 cost 10 faction Orks
  - expect:
      world:
        queue:
          - {id: 1, clause: H5, proposed: rule 1 allow, due: "2030-01-09 12:00", on_silence: silence-allies}
  - referee: rule 1 refuse
  - Ana: buy Seers at A1 type foot slot troops models 1 cost 10 faction Eldar
  - deadline
  - expect:
      Ana: {forces: [{name: Choir, faction: Sisters}, {name: Seers, faction: Eldar}]}
      Ben: {no forces: [{name: Mob}], treasury: 125}
