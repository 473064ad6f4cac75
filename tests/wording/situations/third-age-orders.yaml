# The move phase of turn 1.
extends: third-age-placement
steps:
  - Inès: |
      place Silver Host at Dún Mór
      place Silver Bows at Elm Vale
      place Rangers at Amber Vale
      ready
  - serve
  - Tom: |
      place Dread Legion at Black Moor
      place Warg Riders at Ashwood
      ready
  - serve
