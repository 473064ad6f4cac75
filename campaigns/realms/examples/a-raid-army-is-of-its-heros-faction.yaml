rules: [R3, R1]
about: A raid army's list has up to 500 points, of its hero's faction or of the allies that the referee has listed.
settings: {faction_allies: {Corsairs: [Hill Tribes], Marsh Kings: [Corsairs]}}
players: {Ana: {faction: Marsh Kings, holds: [H1, D3]}, Ben: {holds: [H8]}}
armies:
  Ana: [{name: Ysolde, at: D3}, {name: Annick, type: raid-army, faction: Corsairs}]
  Ben: [{name: Borrik, at: H8}]
play:
  - Ana: muster Annick points 501 faction Corsairs
    refused: [{what: muster-too-large, size: 500}]
  - Ana: muster Annick points 500 faction Marsh Kings
    refused: [{rule: R3}]
  - Ana: muster Annick points 500 faction Hill Tribes allies 200 ally-factions Corsairs
    accepted: [{what: muster-legal}]
  - Ana: muster Ysolde points 1000 allies 100 ally-factions Hill Tribes
    refused: [{rule: R1, what: muster-barred-ally}]
