rules: [C7, H20]
about: Two units of 80 points combine. The spare champion takes 27 with them, and the other five keep 133.
armies:
  Ana: [{name: Captain Voss, at: A1, models: 1, traits: [general]}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - referee: |
      add Ana force Reds at A1 type bike slot fast models 3 points 80 traits champion because of a gift
      add Ana force Blues at A1 type bike slot fast models 3 points 80 traits champion because of a gift
  - Ana: combine Reds with Blues champion Outrider
  - run
  - expect: {Ana: {points: 170, forces: {Reds: {models: 5, points: 133}, Outrider: {models: 1, points: 27}}}}
