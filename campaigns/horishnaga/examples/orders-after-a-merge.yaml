rules: [J12, J13]
about: >
  The scouts merge as they arrive, at 07:00. That day's messenger follows them by way of the tower, 20
  miles in 150 minutes, so their orders come too late. The host does not follow them, and says so.
armies:
  Ana:
    - {name: Lord, at: Crane Castle, figure: lord}
    - {name: Eyes, at: North Tower, figure: scout}
    - {name: Host, at: Willow Ford, figure: ashigaru, models: 10}
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
play:
  - Ana: |
      wait Eyes
      go Eyes to Willow Ford
      merge Host with Eyes
  - run
  - Ana: go Eyes to Quarry
  - run
  - expect:
      Ana:
        events:
          - {what: road-merged, time: "07:00"}
          - {what: road-orders-too-late, joiner: Eyes, force: Host, time: "08:30"}
        forces: {Host: {at: Willow Ford, figures: 11}}
        no forces: [{name: Eyes}]
