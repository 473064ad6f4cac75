rules: [C7, H17, H18]
about: >-
  Three bikes cost 80 points. Two are worth 53 and one 26, so replacing the rest costs 27 or 54. Three more cost 80.
  A veteran's replacement is 80 / 3 × 1.4, which is rounded up once to 38.
map: {terrain: {A1: urban}}
players: {Ana: {treasury: 200}}
armies:
  Ana: [{name: Captain Voss, at: A1, models: 1, traits: [general]}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - referee: |
      add Ana force Reds at A1 type bike slot fast models 3 points 80 because of a gift
      add Ana force Blues at A1 type bike slot fast models 3 points 80 because of a gift
      add Ana force Greens at A1 type bike slot fast models 3 points 80 because of a gift
      add Ana force Greys at A1 type bike slot fast models 3 points 80 experience 10 because of a gift
      add Ana force Browns at A1 type bike slot fast models 3 cost 27 points 80 because of a gift
    refused: [{line: 5, what: cost-contradicts-points}]
  - referee: |
      set Ana force Reds models 2 because of a crash
      set Ana force Blues models 1 because of a crash
      set Ana force Greys models 2 because of a crash
  - expect: {Ana: {forces: {Reds: {points: 53}, Blues: {points: 26}, Greens: {points: 80}}}}
  - Ana: |
      top-up Reds
      top-up Blues
      top-up Greens models 3
      top-up Greys
    accepted:
      - {force: Reds, price: 27}
      - {force: Blues, price: 54}
      - {force: Greens, price: 80}
      - {force: Greys, price: 38}
  - run
  - expect: {Ana: {forces: {Reds: {points: 80}, Blues: {points: 80}, Greens: {points: 160}, Greys: {points: 80}}}}
