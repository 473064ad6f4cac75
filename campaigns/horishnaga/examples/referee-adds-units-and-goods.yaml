rules: [C24]
about: The referee adds a unit to a column and a column with a load, and changes a store by a delta.
armies:
  Ana:
    - {name: Lord, at: Crane Castle, figure: lord}
    - {name: Far, at: Quarry, units: [{name: Men, figure: ashigaru, models: 9}]}
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
play:
  - referee: |
      add Ana force Brothers in Far figure monk models 3 because they were promised
      add Ana force Porters at Bridge figure ashigaru models 4 goods food 2 because of a slip
      stock Saltpans food 7 because of a good catch
      stock Saltpans food -2 because of rats
  - expect:
      Ana: {forces: {Far: {figures: 12}, Porters: {figures: 4}}}
      world: {places: {Saltpans: {store: {food: 5}}}}
