# The referee's queue has a dispute (item 2) and a question (item 3).
extends: hex-war-report
steps:
  - Zoë: dispute D3 because I held the objective
  - Seán: ask May I proxy a tank?
