timezone: Europe/London
report_format: html
rules: {}
map:
  places:
    - {name: Highgarth, x: 61, y: 53, borders: [Elmsward, Fairmead]}
    - {name: Elmsward, x: 163, y: 47, borders: [Coldfell, Fairmead, Thornholt]}
    - {name: Coldfell, x: 253, y: 50, borders: [Wolf Gap, Thornholt, Grey Peaks]}
    - {name: Wolf Gap, x: 362, y: 47, borders: [Rookwood, Grey Peaks, Old Barrow]}
    - {name: Rookwood, x: 467, y: 57, borders: [Slagmoor, Old Barrow, Cinderlea]}
    - {name: Slagmoor, x: 552, y: 49, borders: [Dreadhold, Cinderlea, Blackfen]}
    - {name: Dreadhold, x: 664, y: 70, borders: [Blackfen]}
    - {name: Fairmead, x: 103, y: 174, borders: [Thornholt, Westhaven, Amber Vale]}
    - {name: Thornholt, x: 203, y: 186, borders: [Grey Peaks, Amber Vale, Kingsford]}
    - {name: Grey Peaks, x: 302, y: 166, borders: [Old Barrow, Kingsford, Caer Ruin]}
    - {name: Old Barrow, x: 408, y: 162, borders: [Cinderlea, Caer Ruin, Gallowsway]}
    - {name: Cinderlea, x: 519, y: 184, borders: [Blackfen, Gallowsway, Ashreach]}
    - {name: Blackfen, x: 602, y: 173, borders: [Ashreach, Bleakshore]}
    - {name: Westhaven, x: 52, y: 282, borders: [Amber Vale, Reedham]}
    - {name: Amber Vale, x: 160, y: 300, borders: [Kingsford, Reedham, Larkdown]}
    - {name: Kingsford, x: 255, y: 281, borders: [Caer Ruin, Larkdown, Sunken Hall]}
    - {name: Caer Ruin, x: 369, y: 293, borders: [Gallowsway, Sunken Hall, The Horns]}
    - {name: Gallowsway, x: 468, y: 285, borders: [Ashreach, The Horns, Gloomwood]}
    - {name: Ashreach, x: 554, y: 286, borders: [Bleakshore, Gloomwood, Dustmark]}
    - {name: Bleakshore, x: 662, y: 280, borders: [Dustmark]}
    - {name: Reedham, x: 118, y: 393, borders: [Larkdown, Silverkeep, Oxmoor]}
    - {name: Larkdown, x: 219, y: 392, borders: [Sunken Hall, Oxmoor, Birchenlea]}
    - {name: Sunken Hall, x: 307, y: 420, borders: [The Horns, Birchenlea, Adder Pass]}
    - {name: The Horns, x: 418, y: 416, borders: [Gloomwood, Adder Pass, Crag End]}
    - {name: Gloomwood, x: 511, y: 418, borders: [Dustmark, Crag End, Bonefield]}
    - {name: Dustmark, x: 619, y: 418, borders: [Bonefield, Ironspire]}
    - {name: Silverkeep, x: 62, y: 523, borders: [Oxmoor]}
    - {name: Oxmoor, x: 158, y: 515, borders: [Birchenlea]}
    - {name: Birchenlea, x: 258, y: 509, borders: [Adder Pass]}
    - {name: Adder Pass, x: 369, y: 523, borders: [Crag End]}
    - {name: Crag End, x: 467, y: 535, borders: [Bonefield]}
    - {name: Bonefield, x: 561, y: 532, borders: [Ironspire]}
    - {name: Ironspire, x: 660, y: 508}
  terrain:
    Highgarth: fortress
    Dreadhold: fortress
    Silverkeep: fortress
    Ironspire: fortress
    Thornholt: forest
    Rookwood: forest
    Birchenlea: forest
    Gloomwood: forest
    Coldfell: moor
    Wolf Gap: moor
    Larkdown: moor
    Adder Pass: moor
    Crag End: moor
    Blackfen: marsh
    Reedham: marsh
    Kingsford: marsh
    Old Barrow: ruins
    Caer Ruin: ruins
    Sunken Hall: ruins
    Slagmoor: wastes
    Cinderlea: wastes
    Ashreach: wastes
    Dustmark: wastes
    Bonefield: wastes
    Grey Peaks: mountains
    The Horns: mountains
players:
  - name: Ana
    email: ana@example.org
    team: Good
    faction: Highland Kings
    capital: Highgarth
    holds: [Elmsward, Coldfell, Fairmead, Thornholt, Westhaven]
    forces:
      - name: Royal Host
        cost: 500
        units:
          - {name: Queen Maren, traits: hero}
          - {name: Captain Edda, traits: captain}
      - name: Stag Guard
        cost: 500
        units:
          - {name: Oswin the Tall, traits: hero}
      - name: Fell Spears
        cost: 500
        units:
          - {name: Captain Holt, traits: captain}
      - {name: Outriders, cost: 250}
      - {name: Border Watch, cost: 250}
  - name: Ben
    email: ben@example.org
    team: Evil
    faction: Ash Legions
    capital: Dreadhold
    holds: [Slagmoor, Rookwood, Blackfen, Cinderlea, Ashreach]
    forces:
      - name: Black Legion
        cost: 500
        units:
          - {name: The Hollow King, traits: hero}
          - {name: Captain Grul, traits: captain}
      - name: Iron Maw
        cost: 500
        units:
          - {name: Vashka, traits: hero}
      - name: Pyre Guard
        cost: 500
        units:
          - {name: Captain Skarn, traits: captain}
      - {name: Wolf Pack, cost: 250}
      - {name: Carrion Band, cost: 250}
  - name: Cleo
    email: cleo@example.org
    team: Good
    faction: Silver Wardens
    capital: Silverkeep
    holds: [Oxmoor, Birchenlea, Reedham, Larkdown, Amber Vale]
    forces:
      - name: Moon Host
        cost: 500
        units:
          - {name: Ilyra Dawnbow, traits: hero}
          - {name: Captain Senna, traits: captain}
      - name: Willow Bows
        cost: 500
        units:
          - {name: Old Torvald, traits: hero}
      - name: Deep Axes
        cost: 500
        units:
          - {name: Captain Brok, traits: captain}
      - {name: Grey Scouts, cost: 250}
      - {name: River Levy, cost: 250}
  - name: Dev
    email: dev@example.org
    team: Evil
    faction: Night Tribes
    capital: Ironspire
    holds: [Bonefield, Crag End, Dustmark, Gloomwood, Bleakshore]
    forces:
      - name: Bone Horde
        cost: 500
        units:
          - {name: Mother Blight, traits: hero}
          - {name: Captain Ushk, traits: captain}
      - name: Red Fangs
        cost: 500
        units:
          - {name: Korrag Twofang, traits: hero}
      - name: Spire Guard
        cost: 500
        units:
          - {name: Captain Nail, traits: captain}
      - {name: Dust Riders, cost: 250}
      - {name: Creepers, cost: 250}
