rules: [J12, J22, J24]
about: >
  Regrouping gets nothing for nothing. Those who leave take the goods that the rest cannot carry, and a
  village that has fed them today does not feed them again under a new name.
armies:
  Ana:
    - {name: Host, at: Crane Castle, goods: {ore: 15}, units: [{name: Horse, figure: scout, models: 20}]}
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
play:
  - Ana: |
      split Most from Host with Horse count 16
  - run
  - expect: {Ana: {forces: {Host: {goods: {ore: 4}}, Most: {goods: {ore: 11}}}}}
  - Ana: |
      go Most to Saltpans
      go Most to Crane Castle
      wait Host until 8:30
      merge Host with Most
      go Host to Saltpans start 9:00
  - run
  - expect:
      Ana:
        events: [{what: village-helped, force: Most}, {what: road-arrived, force: Host}]
        no events: [{what: village-helped, force: Host}]
