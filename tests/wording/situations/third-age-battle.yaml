# Unreported battles at Stone Ford and Raven Gap.
extends: third-age-orders
steps:
  - Inès: |
      move Silver Host to Stone Ford
      move Silver Bows to Raven Gap
  - Tom: |
      move Dread Legion to Stone Ford
      move Warg Riders to Raven Gap
  - referee: run
