rules: [B12, B15, C7]
about: >-
  Ana buys Pikes from the referee's list, and Spears at her first list's 40 for 410. One recruit for those costs
  10.25, rounded up to 11. The referee has 7 days to refuse the Levy, which no list has.
setup: {prices: [{name: Pikes, models: 10, points: 95, least: 10}]}
players: {Ana: {treasury: 500}}
armies:
  Ana:
    - name: Host
      at: Home
      units:
        - {name: Marshal, type: hero, cost: 100}
        - {name: Spears, models: 40, points: 410}
        - {name: Bows, models: 30, cost: 10}
  Ben: [{name: Throng, at: Lair, units: [{name: Thane, type: hero, cost: 100}]}]
play:
  - Ana: |
      buy Pikes at Home models 10 cost 9
      buy Bows at Home
    refused: [{line: 1, rule: B12, listed: 95}, {line: 2, rule: B12, what: not-in-price-list}]
  - Ana: |
      buy Pikes at Home
      buy Spears at Home models 20
      buy Levy at Home models 10 points 45
      top-up Spears at Home models 1
    accepted: [{force: Pikes, price: 95}, {force: Spears 2, price: 205}, {force: Levy}, {force: Spears, price: 11}]
  - expect: {world: {queue: [{id: 1, clause: B12, due: "2030-01-14 12:00"}]}}
  - run
  - referee: rule 1 refuse
  - expect: {Ana: {points: 1121, mail: [{what: purchase-reversed, refund: 45}]}}
