rules: [J22, J4]
about: >
  Nine allies do not take the neutral village, nor do ten against ten. Ten against nine do, and the
  third mine's ore then goes to its store.
dice: {refugees Willow Ford: [1]}
armies:
  Ana: [{name: Spears, at: Saltpans, figure: ashigaru, models: 5}]
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
play:
  - Ana: |
      plant Willow Ford count 9
      go Spears to Willow Ford
  - run
  - expect: {world: {places: {Willow Ford: {holder: ""}}}}
  - referee: people Willow Ford who refugee count 10 of Ben because they fled his wars
  - referee: people Willow Ford who refugee count 1 of Ana because he fled hers
  - run
  - expect: {world: {places: {Willow Ford: {holder: ""}}}}
  - referee: people Willow Ford who refugee count 9 of Ben because one went home
  - run
  - expect: {world: {places: {Willow Ford: {holder: Ana, store: {ore: 1}, for_sale: {ore: 22}}}}}
