# Chloé and Marek have an unreported battle at Millbrook.
extends: banners-orders
steps:
  - Chloé: move Royal Army to Millbrook
  - Marek: move Hammer Throng to Millbrook
  - referee: run
