# Marek has reported the battle, Chloé has not answered, and the referee must classify a monster.
extends: banners-battle
steps:
  - Marek: |
      result Millbrook winner Marek
      losses Axemen models 5
      losses Crown Pikes models 12
  - Olu: classify bone dragon
