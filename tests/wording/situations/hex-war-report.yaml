# Raj has reported the battle at D3, and Zoë has not answered.
extends: hex-war-battle
steps:
  - Raj: |
      result D3 winner Raj
      losses Red Mob models 4
      losses Storm Guard models 6
