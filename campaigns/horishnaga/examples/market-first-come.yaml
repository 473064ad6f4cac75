rules: [J24, J28]
about: The market's stock. Ben comes first and buys four of five arquebuses, so Ana gets the last one.
armies:
  Ana: [{name: Buyers, at: Saltpans, figure: scout, models: 90, goods: {ore: 80}}]
  Ben: [{name: Buyers, at: Willow Ford, figure: scout, models: 90, goods: {ore: 60, sword: 1}}]
play:
  - expect:
      Ben:
        places:
          Willow Ford:
            for_sale: {naginata: 10, helmet: 10, bow: 10, ashigaru-armour: 10, arquebus: 5, cart: 3,
                       livestock: 8, junk: 2, rowing-boat: 4, ore: 20, spear: 20, sword: 5, armour: 5,
                       small-cannon: 1, large-cannon: 1, food: 30, wood: 20, stone: 10}
  - Ana: trade Buyers buy bow
    refused: [{what: goods-no-market, rule: J24}]
  - Ben: |
      trade Buyers buy arquebus count 4 for ore
      trade Buyers sell sword for ore
      trade Buyers buy junk for ore
      go Buyers to Pearl Bay
  - Ana: |
      go Buyers to Willow Ford
      trade Buyers buy arquebus count 5 for ore
      trade Buyers buy arquebus for ore
  - run
  - expect:
      Ben:
        events: [{what: road-step-failed, why: goods-lacking}]
        forces: {Buyers: {goods: {arquebus: 4, ore: 13}}}
      Ana:
        events:
          - {what: goods-traded, count: 1, price: 13}
          - {what: road-step-failed, why: goods-sold-out}
        places: {Willow Ford: {for_sale: {sword: 6}}}
