rules: [C18, C22]
about: >
  Upholding Ben also strikes what he disputed and gave no account of. He reported no result, so the
  ruling must give one.
armies:
  Ana: [{name: Iron Fists, at: C4}]
  Ben: [{name: Rust Mob, at: C4}]
play:
  - Ana: |
      result C4 winner Ana
      seized Iron Fists
  - Ben: |
      losses Iron Fists models 4
      dispute C4
  - referee: settle C4 uphold Ben
    refused: [{what: ruling-needs-result}]
  - referee: settle C4 uphold Ben winner Ben
  - wait: 48 hours
  - expect: {Ana: {forces: [{models: 8, experience: 1}], settled_battles: [{winner: Ben}]}}
