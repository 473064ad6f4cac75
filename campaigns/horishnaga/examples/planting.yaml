rules: [J3, J20, J22]
about: >
  Where 21 allies are needed, one planted peasant makes the difference. Planting costs spare points,
  is limited to 10 in a main village, and is over after the first day.
settings: {army_points: 40, allies_to_take_village: 21}
armies:
  Ana: [{name: Spears, at: Saltpans, figure: ashigaru}]
  Ben: [{name: Pikes, at: Pearl Bay, figure: ashigaru}]
play:
  - referee: |
      grant Saltpans because it has revolted
      grant Pearl Bay because it has revolted
  - Ana: |
      plant Willow Ford count 11
      plant Ironwell count 1
    refused: [{line: 1, rule: J3}, {line: 2, rule: J3}]
  - Ana: |
      plant Saltpans count 1
      plant Willow Ford count 10
      plant Pearl Bay count 7
    accepted: [{cost: 2}, {cost: 20, left: 13}]
    refused: [{line: 3, what: village-points-short}]
  - run
  - expect:
      Ana:
        events: [{what: road-took, at: Saltpans}]
        places: {Saltpans: {holder: Ana}}
      Ben: {places: {Pearl Bay: {holder: ""}}, no events: [{what: road-took}]}
  - Ana: plant Pearl Bay count 1
    refused: [{what: village-planting-over}]
