# Zoë has two moves on record, which she can replace or cancel.
extends: hex-war-orders
steps:
  - Zoë: |
      move Storm Guard to C4 style advance
      move Pathfinders to C5 style recon
