rules: [H19]
about: An army may carry 300 points of wargear, whatever its units' allowances come to.
players: {Ana: {treasury: 400}}
force: {models: 1, traits: [character]}
armies:
  Ana:
    - {name: Captain Voss, at: A1, traits: [general]}
    - {name: Chaplain, at: A1}
    - {name: Librarian, at: A1}
    - {name: Smith, at: A1}
  Ben: [{name: Boss Krag, at: H8}]
play:
  - Ana: |
      equip Captain Voss with Relic cost 100
      equip Chaplain with Relic cost 100
      equip Librarian with Relic cost 100
      equip Smith with Knife cost 1
    refused: [{line: 4, rule: H19, points: 301}]
