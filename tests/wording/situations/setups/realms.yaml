timezone: Europe/London
map:
  hexes: {columns: 7, rows: 6}
  terrain: {A1: sea, A2: sea, A3: sea, A4: sea, A5: sea, A6: sea}
  details:
    B2: {settlement: port}
    B3: {settlement: port}
    B4: {settlement: port}
    C2: {settlement: fortress}
    C3: {settlement: citadel}
    D1: {settlement: citadel}
    E1: {settlement: citadel}
    E2: {settlement: town}
    D3: {settlement: fortress}
    B6: {settlement: port}
    F4: {settlement: citadel}
    G1: {settlement: citadel}
players:
  - name: Björn
    email: bjorn@example.org
    faction: Fen Lords
    treasury: 20
    tactic_points: 2
    holds: [B2, B3, B4, C1, C2, C3, D1, E1, E2]
    forces:
      - {name: Queen Sigrún, at: C3}
      - {name: Marshal Oake, at: B2}
      - {name: Red Moll, type: raid-army, at: C2}
      - {name: Sea Wolves, type: fleet, at: B2}
      - {name: Sea Drakes, type: fleet, at: B3, at_sea: true}
  - name: Priya
    email: priya@example.org
    faction: Sun Empire
    treasury: 9
    holds: [B6, D3, E4, F4]
    forces: [{name: Legate Corvo, at: F4}]
  - name: Dave
    email: dave@example.org
    faction: Hill Clans
    treasury: 9
    holds: [F1, G1]
    forces: [{name: Thane Ulf, at: G1}]
heroes:
  - {name: Dame Héloïse, type: realm-army}
  - {name: Baron Stroud, type: realm-army}
  - {name: Black Jack, type: raid-army, faction: Outlaws}
  - {name: Sir Odo, type: realm-hero}
  - {name: Brother Finn, type: realm-hero}
