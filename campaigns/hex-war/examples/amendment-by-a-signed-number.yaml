rules: [C24]
about: A signed number changes a figure by that much.
settings: {messages_a_turn: 10}
armies:
  Ana: [{name: Iron Fists, at: A1}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - referee: amend messages_a_turn to +2
    accepted: [{what: amended, before: 10, value: 12}]
  - referee: amend messages_a_turn to -5
    accepted: [{what: amended, before: 12, value: 7}]
