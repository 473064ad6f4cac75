# Turn 2. Zoë and Raj have an unreported battle at D3.
extends: hex-war-orders
steps:
  - Zoë: move Captain Ibáñez, Storm Guard, Storm Hawks, Ox to D3 style advance
  - Raj: move Boss Grubnik, Red Mob, Skull Mob, Junk Wagon to D3 style advance
  - referee: run
