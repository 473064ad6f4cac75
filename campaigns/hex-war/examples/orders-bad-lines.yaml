rules: [C2]
about: A near miss is refused with a suggestion, and so are two lines that contradict each other. The good line and the earlier order stand.
armies:
  Ana: [{name: Iron Fists, at: C3}, {name: Old Guard, at: C3}]
  Ben: [{name: Rust Mob, at: H8}]
play:
  - Ana: move Iron Fists to C4 style advance
  - Ana: |
      move Iron Fsits to C2 style advance
      move Old Guard to B3 style advance
    refused: [{line: 1, orders: move Iron Fists to C2 style advance}]
  - Ana: |
      move Iron Fists to C2 style advance
      move Iron Fists to D3 style advance
    refused: [{line: 1, rule: C2}, {line: 2, rule: C2}]
  - run
  - expect: {Ana: {forces: {Iron Fists: {at: C4}, Old Guard: {at: B3}}}}
