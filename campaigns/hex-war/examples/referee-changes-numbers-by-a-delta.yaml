rules: [C24]
about: A number with a sign is a change, and one without is the new value.
players: {Ana: {treasury: 200}}
armies: {Ana: [{name: Iron Fists, at: C3}], Ben: [{name: Rust Mob, at: H8}]}
play:
  - referee: |
      set Ana treasury +50 because of a bet
      set Ana treasury −20 because of a fine
      set Ana force Iron Fists models - 3 experience +2 cost 12 because of a slip
  - expect: {Ana: {treasury: 230, forces: [{models: 7, full_models: 10, experience: 2, cost: 12}]}}
  - referee: set Ana treasury -231 because of a fine
    refused: [{what: delta-out-of-range}]
  - referee: |
      - set: Ana
        treasury: -30
        because: of a slip
  - expect: {Ana: {treasury: 200}}
