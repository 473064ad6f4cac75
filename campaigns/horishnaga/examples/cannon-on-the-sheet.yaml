rules: [J26]
about: Each side sees the cannon that Ana carts to the battle, and the one in the store of Ben's castle.
armies:
  Ana:
    - name: Siege
      at: Pearl Bay
      goods: {cart: 1, small-cannon: 2, stone: 3, spear: 4}
      units: [{name: Chief, figure: captain}, {name: Spears, figure: ashigaru, models: 20}]
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru, models: 20}]
settings: {first_stores: {castle: {large-cannon: 1}}}
play:
  - Ana: go Siege to Tiger Castle engage
  - run
  - expect:
      Ana: {battles: [{sides: {Ben: {modifiers: [{goods: 1 large-cannon}]}}}]}
      Ben: {battles: [{sides: {Ana: {modifiers: [{goods: 2 small-cannon}]}}}]}
