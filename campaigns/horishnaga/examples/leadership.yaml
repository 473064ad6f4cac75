rules: [J19, J7]
about: A hero leads 5 peasants against 10 samurai. The sheet warns that they may break, and shows their fatigue to Ana alone.
armies:
  Ana:
    - {name: Band, at: Saltpans, units: [{name: Hero, figure: hero}, {name: Folk, figure: peasant, models: 5}]}
  Ben:
    - {name: Lords, at: Bridge, units: [{name: Chief, figure: captain}, {name: Swords, figure: samurai, models: 9}]}
play:
  - Ana: go Band to Bridge march engage
  - run
  - expect:
      Ben:
        battles:
          - attacker: Ana
            sides: {Ana: {modifiers: [road-may-break], no modifiers: [road-weary]}, Ben: {modifiers: []}}
      Ana: {battles: [{sides: {Ana: {modifiers: [{weakened: 5}]}}}]}
  - Ana: |
      result Bridge winner Ben
      losses Hero models 1
      losses Folk models 5
      losses Swords none
  - Ben: agree Bridge
  - expect: {Ana: {forces: [], events: [{what: road-destroyed, force: Band}]}}
