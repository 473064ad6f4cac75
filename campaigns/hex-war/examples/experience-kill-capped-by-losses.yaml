rules: [H35]
about: Ana claims 300 points where Ben lost 110, so Ben's kill of 120 is the greater.
armies:
  Ana: [{name: Stars, at: E5, models: 20}]
  Ben: [{name: Horde, at: E5, models: 20}]
play:
  - Ana: |
      result E5 winner Ana
      losses Stars models 12
      losses Horde models 11
      kill Stars points 300
      kill Horde points 120
  - Ben: agree E5
  - expect: {Ana: {forces: {Stars: {experience: 1}}}, Ben: {forces: {Horde: {experience: 2}}}}
