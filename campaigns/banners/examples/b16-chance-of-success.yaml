rules: [B16]
about: Thirty points of scouts succeed on 60 or less. A failure is as often empty as wrong.
players: {Ben: {holds: [Isle]}}
armies:
  Ana:
    - name: Host
      at: Home
      units:
        - {name: Marshal, type: hero, cost: 100}
        - {name: Spears, models: 40, cost: 10}
        - {name: Bows, models: 30, cost: 10}
        - {name: Guides, type: scouts, models: 2, cost: 10}
        - {name: Rangers, models: 1, cost: 10, traits: [scout]}
        - {name: Spies, type: scouts, models: 3, cost: 10}
        - {name: Riders, models: 10, cost: 10, traits: [scout]}
        - {name: Owls, models: 10, cost: 10, traits: [scout]}
  Ben: []
dice:
  scout Field resources Ana Host: [60]
  scout Field battlefield Ana Host: [61]
  blank Field battlefield Ana Host: [50]
  scout Wood troops Ana Host: [95]
  scout Isle troops Ana Host: [96]
  blank Isle troops Ana Host: [51]
unrolled_dice:
  lie Field battlefield Ana Host: [2]  # which would tell of the river at Ford
  blank Wood troops Ana Host: [100]
play:
  - Ana: |
      scout Guides, Rangers to Field task resources
      scout Spies to Field task battlefield
      scout Riders to Wood task troops
      scout Owls to Isle task troops
    accepted: [{points: 30, chance: 60}, {points: 100, chance: 95}]
  - run
  - expect:
      Ana:
        events:
          - {what: scouts-saw-resources, found: {points: 60}}
          - {what: scouts-saw-battlefield, found: ""}
          - {what: scouts-saw-nobody, at: Wood}
          # Ben has no banner at all.
          - {what: scouts-saw-troops, at: Isle, owner: Ben}
