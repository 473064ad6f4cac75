timezone: Europe/London
report_format: html
rules: {}
map:
  hexes:
    columns: 10
    rows: 8
  terrain:
    A1: sea
    A2: sea
    A3: sea
    A4: sea
    A5: sea
    A6: sea
    A7: sea
    A8: sea
    B1: sea
    B4: sea
    B8: sea
    C1: sea
    C8: sea
    D1: sea
    D8: sea
    E1: sea
    E2: sea
    E8: sea
    F1: sea
    F7: sea
    F8: sea
    G1: sea
    G8: sea
    H1: sea
    H8: sea
    I1: sea
    I5: sea
    I8: sea
    J1: sea
    J2: sea
    J3: sea
    J4: sea
    J5: sea
    J6: sea
    J7: sea
    J8: sea
    C5: mountains
    E4: mountains
    F5: mountains
    H4: mountains
    C4: woods
    E3: woods
    E6: woods
    F3: woods
    F6: woods
    H5: woods
  details:
    C3: {settlement: citadel}
    H3: {settlement: citadel}
    C6: {settlement: citadel}
    H6: {settlement: citadel}
    B3: {settlement: fortress}
    H2: {settlement: fortress}
    C7: {settlement: fortress}
    I6: {settlement: fortress}
    D3: {settlement: town}
    G3: {settlement: town}
    D6: {settlement: town}
    G6: {settlement: town}
    E5: {settlement: town}
    F4: {settlement: town}
    B2: {settlement: port}
    I3: {settlement: port}
    B6: {settlement: port}
    I7: {settlement: port}
    D2: {settlement: port}
    F2: {settlement: port}
    E7: {settlement: port}
    G7: {settlement: port}
players:
  - name: Ana
    email: ana@example.org
    faction: Marsh Kings
    treasury: 9
    holds: [B2, B3, C2, C3, D3]
    forces:
      - {name: Queen Ysolde, at: C3}
  - name: Ben
    email: ben@example.org
    faction: Iron Clans
    treasury: 9
    holds: [G3, H2, H3, I2, I3]
    forces:
      - {name: Thane Borrik, at: H3}
  - name: Cleo
    email: cleo@example.org
    faction: Sun Legion
    treasury: 9
    holds: [B6, B7, C6, C7, D6]
    forces:
      - {name: Legate Varra, at: C6}
  - name: Dev
    email: dev@example.org
    faction: Barrow Court
    treasury: 9
    holds: [G6, H6, H7, I6, I7]
    forces:
      - {name: Lord Mordaine, at: H6}
heroes:
  - {name: Marshal Edric, type: realm-army}
  - {name: Dame Orla, type: realm-army}
  - {name: Warlord Krag, type: realm-army}
  - {name: Prince Tavish, type: realm-army}
  - {name: Duchess Renna, type: realm-army}
  - {name: Baron Hule, type: realm-army}
  - {name: Khan Temmet, type: realm-army}
  - {name: Countess Ilka, type: realm-army}
  - {name: Old Garrow, type: realm-army}
  - {name: Margrave Sull, type: realm-army}
  - {name: Black Annick, type: raid-army, faction: Corsairs}
  - {name: Skarn Redhand, type: raid-army, faction: Hill Tribes}
  - {name: Vessa Quickbow, type: raid-army, faction: Wood Folk}
  - {name: Gutter Tom, type: raid-army, faction: Outlaws}
  - {name: Mother Wolf, type: raid-army, faction: Beast Packs}
  - {name: Ash Rider, type: raid-army, faction: Steppe Horde}
  - {name: Sir Pellam, type: realm-hero}
  - {name: Mira Farsight, type: realm-hero}
  - {name: Brother Osk, type: realm-hero}
  - {name: Lyra Thornwise, type: realm-hero}
  - {name: Hob Stoutshield, type: realm-hero}
  - {name: Zareth Grey, type: realm-hero}
