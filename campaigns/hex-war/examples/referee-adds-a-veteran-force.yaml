rules: [C24]
about: The referee can give back a force just as it was.
armies: {Ana: [{name: Iron Fists, at: C3}], Ben: [{name: Rust Mob, at: H8}]}
play:
  - referee: >
      add Ana force Old Guard at C3 type foot slot troops models 6 size 10 cost 10 wounds 1
      full-wounds 2 experience 7 immobile 1 wargear Power fist 25, Melta 10 advances +1 WS
      because they were wiped out in error
  - expect:
      Ana:
        forces:
          Old Guard:
            {models: 6, full_models: 10, wounds: 1, full_wounds: 2, experience: 7, immobile_turns: 1,
             wargear: {Power fist: 25, Melta: 10}, advances: [+1 WS]}
  - referee: add Ana force Cadets at C3 type foot slot troops models 6 cost 10 wargear Melta because so
    refused: [{what: entry-needs-number}]
