rules: [J12]
about: >
  A merged force has the first name. It takes the first force's later steps, or else goes on with
  those of the second.
armies:
  Ana:
    - {name: Left, at: Bridge, figure: ashigaru, models: 10}
    - {name: Right, at: Bridge, figure: ashigaru, models: 5}
    - {name: Front, at: Crane Castle, figure: ashigaru, models: 10}
    - {name: Rear, at: Crane Castle, figure: ashigaru, models: 5}
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
play:
  - Ana: |
      merge Left with Right
      go Left to Saltpans
      go Right to Pearl Bay
      merge Front with Rear
      go Rear to North Tower
  - run
  - expect:
      Ana:
        forces: {Left: {at: Saltpans, figures: 15}, Front: {at: North Tower, figures: 15}}
        no forces: [{name: Right}, {name: Rear}]
