rules: [H16, C22, C1]
about: >-
  The referee is shown each purchase that no list covers, once. A refusal cancels it, or reverses it if the turn has
  run. It never holds the turn, and stands after 7 days.
map: {terrain: {A1: urban}}
players: {Ana: {treasury: 200}}
armies:
  Ana: [{name: Captain Voss, at: A1, models: 1, traits: [general]}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - Ana: buy Swarm at A1 type jump slot fast models 120 cost 1
  - Ana: buy Swarm at A1 type jump slot fast models 120 cost 1
  - expect:
      world: {queue: [{id: 1, clause: H16, asks: {models: 120, points: 120}, due: "2030-01-14 12:00"}]}
  - referee: rule 1 refuse
  - expect: {Ana: {spending: 0, mail: [{what: purchase-cancelled}]}}
  - Ana: buy Scouts at A1 type foot slot troops models 5 cost 13
  - Ana: cancel Scouts
  - expect: {world: {queue: []}}
  - Ana: |
      buy Swarm at A1 type jump slot fast models 60 cost 1
      buy Scouts at A1 type foot slot troops models 5 cost 13
      equip Captain Voss with Relic cost 5
      ready
  - Ben: ready
  - expect: {Ana: {turn: 2, treasury: 95}}
  - referee: |
      rule 3 refuse
      rule 5 refuse
  - expect:
      Ana: {treasury: 160, points: 75, no forces: [{name: Swarm}], mail: [{what: purchase-reversed, refund: 60}]}
  - Ana: ready
  - Ben: ready
  - referee: extend 10 days
  - wait: 7 days
  - expect: {world: {queue: []}, Ana: {forces: {Scouts: {points: 65}}}}
