# Tom won both battles. Inès chooses the retreat of Silver Host, and Tom that of Silver Bows.
extends: third-age-battle
steps:
  - Tom: |
      result Stone Ford winner Tom defeat minor
      losses Silver Host points 150
      losses Dread Legion points 100
      result Raven Gap winner Tom defeat major
      losses Silver Bows points 100
      losses Warg Riders points 20
  - Inès: |
      agree Stone Ford
      agree Raven Gap
      ready
  - Tom: ready
  - serve
