rules: [C26, H12]
about: A move that has slipped into a message is not passed on. Talking about a move is allowed.
armies:
  Ana: [{name: Iron Fists, at: A1}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - Ana: tell Ben Good game, see you Saturday. Also move Iron Fists to A2 style recon
    refused: [{what: order-in-prose}]
  - expect: {Ben: {mail: []}}
  - Ana: |
      tell Ben Good game, see you Saturday
      Also move Iron Fists to A2 style recon
    refused: [{line: 2, orders: move Iron Fists to A2 style recon}]
  - expect: {Ben: {mail: [{what: told, text: "Good game, see you Saturday"}]}}
  - Ana: tell Ben I may move Iron Fists to A2, in some style
  - expect: {Ben: {mail: [{what: told}]}}
