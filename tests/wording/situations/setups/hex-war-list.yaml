timezone: Europe/London
map:
  hexes: {columns: 8, rows: 8}
players:
  - {name: Mia, email: mia@example.org, faction: Marines, start: B2}
  - {name: Tomás, email: tomas@example.org, faction: Orks, start: G7}
