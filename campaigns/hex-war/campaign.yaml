title: Hex war
summary: Named units move in secret on a hex map, and fight on your table wherever they meet.

# For the invitation. How the game is won is added from the victory settings, and {{NAME}} is that setting.
goal: Spread your units over the hexes that earn the most, and drive your rivals off theirs.
terms:
  Hex: One space on the map, such as C4. You hold it only while one of your units stands in it.
  Income: The points that your hexes earn each turn, by their terrain. They buy new units and replace losses.
  Style: "How boldly a unit moves, boldest first: {{styles}}. Every move needs one, and it sets the mission if you meet an enemy."
  Battle: Enemies in one hex fight on a real table. You then report the result by mail.
first_orders: [move]

mechanics:
  - order_window
  - army_lists
  - first_lists
  - simultaneous_moves
  - impassable_ground
  - sightings
  - territory
  - purchases
  - price_lists
  - combining
  - allies
  - table_battles
  - missions
  - summoning
  - casualties
  - flight
  - experience
  - retreats
  - victory

turn:
  - lists
  - orders
  - retreats
  - clear_battles
  - control
  - purchases
  - moves
  - repairs
  - contact
  - control
  - income
  - sightings
  - victory
# These run at the start, and after the referee changes a fact.
refresh: [contact, control, sightings]

# Time (H11, H29, H38)
schedule: 14 days
quick_schedule: 48 hours
misses_allowed: 1
excuse_time: 48 hours
turn_limit: 12
ranked_by: [income]
out_without_forces: true

# Armies (H1-H6)
list_time: 7 days
start_range: 1
types:
  foot: {speed: 1, rides: true}
  bike: {speed: 2}
  jump: {speed: 2}
  vehicle: {speed: 2, machine: true}
  fast-vehicle: {speed: 3, machine: true}
  daemon: {speed: 0, summoned: true}
slots: [hq, troops, elite, fast, heavy]
traits: [character, general, champion, scout, transport]
force_chart:
  hq: {least: 1, most: 2}
  troops: {least: 2, most: 6}
  elite: {least: 0, most: 3}
  fast: {least: 0, most: 3}
  heavy: {least: 0, most: 3}
first_list_points: 1500
points_per_character: 750
characters_always_allowed: 1
allowed_allies:
  - [Sisters, Marines]
  - [Chaos, Dark Eldar]
barred_allies:
  - [Tyranids, Space Wolves]
  - [Tyranids, Orks]
  - [Space Wolves, Orks]

# Movement and sight (H6, H7, H13)
styles: [blitz, advance, recon]
standing_style: dig-in
transport_capacity: 12
sight: 1
scout_sight: 2
scouting_styles: [recon]
scout_rounding: 250

# Territory and purchases (H12, H15-H19)
currency: point
usual_terrain: open
terrain:
  open: {income: 10}
  woods: {income: 10}
  hills: {income: 10}
  drop-point: {income: 10, arrivals: true}
  urban: {income: 25, arrivals: true}
  fortress: {income: 50, arrivals: true}
  sea: {}
impassable: [sea]
publish_all_gains: false
replacement_percent_per_rank: 20
wargear_allowance: 50
character_wargear_allowance: 100
army_wargear_allowance: 300
purchase_review_time: 7 days  # with 0 hours, the referee is not shown purchases

# Missions (H23-H25)
base_rating: 2
faction_ratings: {}
command_slot: hq
rating_lost_without_command: 1
missions:
  blitz: {blitz: meeting engagement, advance: breakthrough, recon: ambush, dig-in: hasty assault}
  advance: {advance: pitched battle, recon: rearguard, dig-in: prepared assault}
  recon: {recon: patrol clash, dig-in: night raid}
  dig-in: {dig-in: stand-off}
missions_that_the_cautious_attack: [ambush]
commanding_rating_lead: 2
commanding_mission: pitched battle
mission_ruling_time: 24 hours
flee_from_game_turn: 2
scouts_flee_from_game_turn: 1

# Results (C17-C20)
agreement_time: 48 hours
availability_notice: 72 hours
unplayed_ruling_time: 24 hours
times_carried_over: 1
points_per_die: 250
loser_loses_percent: 30
winner_loses_percent: 10
retreat_to: [came-from, guarded, any]  # H30

# Casualties (H31-H34). A hit has its effect on that roll or higher.
casualties_return_percent: 50
wounds_lost_by_a_death: 1
vehicle_hits:
  glancing: {immobilises: 6}
  penetrating: {immobilises: 4, destroys: 6}
  ordnance: {immobilises: 4, destroys: 5}
repair_turns: 2

# Experience (H35-H37)
experience_for_surviving: 1
experience_for_an_objective: 1
experience_for_the_best_kill: 1
best_kill_over_points: 100
ranks:
  - {name: battle-hardened, experience: 5, gives: +1 Leadership}
  - {name: veteran, experience: 10, raises: true}
  - {name: elite, experience: 20, raises: true}
statistics: [Weapon Skill, Ballistic Skill, Strength, Toughness, Initiative, Attacks, Leadership]
vehicle_advances:
  - tuned engine (+1 inch when it moves)
  - rough riders (may roll a failed terrain test again)
  - steady gunner (may roll one miss again each battle)
  - field plating (ignores its first glancing hit each battle)
  - cool crew (stunned counts as shaken)
  - feared (enemies it charges test at -1 Leadership)

clauses:
  H1: [name-twice, name-in-use, too-far-from-start, list-is-closed]
  H2: [chart-broken, list-too-large, listed-below-price]
  H3: [too-many-characters, character-not-alone]
  H4: [list-without-general, two-generals, general-first]
  H5: [allies-barred, asks-allies, allies-referred, allies-resemble-barred, allies-refused]
  H6: [too-far, cannot-ride, transport-elsewhere, transport-full]
  H7: [move.style, fallback.style]
  H9: [stopped-by-enemy]
  H16: [arrival-terrain, arrival-not-held, arrival-in-battle, not-in-price-list, price-contradicts-list,
        field-contradicts-list, asks-purchase, asks-wargear-purchase]
  H17: [cannot-grow-here]
  H19: [over-allowance, over-army-allowance]
  H20: [combine-unlike, combine-apart, combine-in-battle]
  H22: [never-moves, cannot-be-summoned, summoned-elsewhere]
  H24: [asks-mission, mission-changed]
  H25: [fled-too-early]
  H27: [next-battle-alone, conceded]
  H28: [all-forfeited]
  H29: [miss-warned, miss-removed]
  H30: [fell-back, surrounded]
  H31: [casualties, wiped-out, more-than-it-had]
  H32: [wounds-would-kill]
  H33: [character-returns, character-dead]
  H34: [vehicle-destroyed, vehicle-lost, vehicle-immobilised, vehicle-dented, vehicle-abandoned,
        vehicle-needs-hit, immobilised, vehicles-lost-and-immobilised, vehicles-partly-abandoned]
  H35: [kill-too-small, kill-without-victim]
  H36: [promoted, raised-already, no-raise-earned, raise.stat]
  H38: [won-at-turn-limit, won-as-last-left]

# Lists from list builders (docs/army-lists.md). The first rule to give a field decides it, and traits accumulate.
list_import:
  - {when: {keyword: [dedicated transport, transport, heavy transport, transport assigné]}, set: {traits: transport}}
  - {when: {keyword: [scout, recon]}, set: {traits: scout}}
  - {when: {name: [scout, pathfinder, ranger]}, set: {traits: scout}}
  - when:
      keyword: [hq, character, epic hero, hero, heroes, lord, high command, command, primarch, personnage]
      max_models: 1
    set: {traits: character}
  - {when: {general: true, max_models: 1}, set: {traits: [character, general]}}
  - {when: {trait: character}, set: {wounds: 3}, assumed: true}

  - {when: {keyword: [flyer, aircraft]}, set: {type: fast-vehicle}}
  - {when: {name: [speeder, gunship]}, set: {type: fast-vehicle}}
  - when: {keyword: [vehicle, war-engine, dedicated transport, transport, heavy transport, transport assigné]}
    set: {type: vehicle}
  - {when: {keyword: [mounted, biker, bike, jetbike, cavalry, beast]}, set: {type: bike}}
  - {when: {keyword: [jump pack, jet pack, fly]}, set: {type: jump}}
  - {when: {keyword: [infantry, monster, swarm]}, set: {type: foot}}
  - {when: {name: [jump pack, with wings, winged, crisis, coldstar]}, set: {type: jump}}
  - when: {name: [bike, biker, warbike, warbiker, jetbike, outrider, rider, cavalry, horsemen, chariot]}
    set: {type: bike}
  - {when: {name: [tank, dreadnought, walker, sentinel], max_models: 3}, set: {type: vehicle}}
  - when: {option: [armoured tracks, armoured hull, armoured feet, titanic feet, spiked wheels]}
    set: {type: vehicle}
  - {when: {option: [jump pack]}, set: {type: jump}}
  - {when: {option: [horse, warhorse, steed, warg, barding]}, set: {type: bike}}
  - {when: {trait: character}, set: {type: foot}}
  - {when: {max_models: 1}, set: {type: vehicle}, assumed: true}
  - {set: {type: foot}}

  - {when: {keyword: [troops, battleline, ligne, core, core units, warrior]}, set: {slot: troops}}
  - {when: {keyword: [elites, retinue, heavy assault, special, special units]}, set: {slot: elite}}
  - {when: {keyword: [fast attack, flyer, recon, dedicated transport, transport assigné]}, set: {slot: fast}}
  - {when: {keyword: [heavy support, lord of war, support, armour, rare, rare units]}, set: {slot: heavy}}
  - {when: {trait: character}, set: {slot: hq}}
  - {when: {keyword: [hq, character, epic hero]}, set: {slot: hq}}
  - {when: {type: [bike, jump, fast-vehicle]}, set: {slot: fast}}
  - {when: {type: [vehicle]}, set: {slot: heavy}}
  - {when: {keyword: [monster]}, set: {slot: heavy}}
  - {when: {has_category: false, min_models: 10}, set: {slot: troops}}
  - {set: {slot: elite}}
