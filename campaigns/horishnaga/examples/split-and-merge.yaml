rules: [J12]
about: A detachment takes its share of the food and its own steps, and joins again when it gets back.
armies:
  Ana:
    - name: Host
      at: Bridge
      goods: {food: 20}
      units: [{name: Spears, figure: ashigaru, models: 10}, {name: Horse, figure: scout, models: 10}]
  Ben: [{name: Keep, at: Tiger Castle, figure: ashigaru}]
play:
  - Ana: |
      split All Gone from Host with Spears, Horse
      split Too Many from Host with Horse count 11
      merge Host with Host
    refused: [{what: road-nobody-left}, {what: road-too-few-figures}, {what: road-merge-itself}]
  - Ana: |
      split Eyes from Host with Horse count 5
      go Eyes to Pearl Bay
  - run
  - expect:
      Ana:
        forces:
          Host: {figures: 15, goods: {food: 14}}
          Eyes: {at: Pearl Bay, figures: 5, goods: {food: 5}, units: {Horse 2: {models: 5}}}
  - Ana: |
      go Eyes to Bridge
      merge Host with Eyes
  - run
  - expect:
      Ana:
        events: [{what: road-merged, time: "07:00"}]
        forces: {Host: {figures: 20, goods: {food: 17}}}
        no forces: [{name: Eyes}]
