title: Realms
summary: Realms send out armies, raiders and fleets by sealed plans, and build up the tiles that they win.

# For the invitation. How the game is won is added from the victory settings, and {{NAME}} is that setting.
goal: Enlarge your realm by invading the tiles around it, and build towns to pay for more armies.
terms:
  Tile: One hex of the map. Each tile that you hold earns empire points every turn.
  Empire points: Your money. It pays for buildings, and for generals and heroes at {{hero_cost}} each.
  Realm army: "{{force_points.realm-army}} points of troops under a general. In orders you call it by the general's name."
  Mission: What an army does this turn. It can guard your tile or invade one next to it. An enemy settlement needs a siege.
  Settlement: A town, a fortress or a citadel. It has a garrison of {{garrison_points}} points.
first_orders: [invade, recruit, upgrade]

mechanics:
  - order_window
  - territory
  - open_map
  - revealed_plans
  - named_heroes
  - settlements
  - upkeep
  - hero_draft
  - upgrades
  - table_battles
  - musters
  - retreats
  - army_missions
  - fleets
  - raids
  - tactic_points
  - stated_accounts
  - victory

turn:
  - orders
  - reveal_plans
  - clear_battles  # the turn's friendly games
  - upkeep
  - launches
  - draft
  - upgrades
  - income
  - accounts
  - raids
  - tactics
  - voyages
  - marches
  - engagements  # at sea, and on borders
  - landings
  - advances
  - engagements  # for tiles
  - conquests
  - unused_tactics
  - finish_upgrades
  - moorings
  - heroes
  - interdictions
  - sightings
  - victory
# These run at the start, and after the referee changes a fact.
refresh: [coast, sizes, moorings, heroes, interdictions, sightings]

# Time (R8, R32)
schedule: 7 days
misses_allowed: 2
excuse_time: 48 hours
turn_limit: 10
ranked_by: [places, treasury]

# Forces (R1-R6). Only a realm army stands on the map, and its speed is its reach in tiles.
types:
  realm-army: {speed: 1}
  raid-army: {speed: 0, summoned: true}
  realm-hero: {speed: 0, summoned: true}
  fleet: {speed: 0, summoned: true}
traits: [hero]
usual_force: {type: realm-army, models: 1, cost: 0}  # a cost of 0 is the size below
force_points: {realm-army: 1000, raid-army: 500, fleet: 500}
allies_percent: {realm-army: 25, raid-army: 100}
faction_allies: {}  # such as {Marsh Kings: [Corsairs]}; a faction that is left out may have any allies
garrison_points: 500

# Raids and fleets (R6, R14-R19)
raiders: [raid-army]
raid_succeeds_on: 4
raid_costs: 1
fleets: true
fleet_type: fleet
fleet_cost: 0
fleet_carries: 1000

# Tiles, upkeep and spending (R20-R27)
currency: empire point
holdings_are_kept: true
holdings_are_public: true
usual_terrain: plains
terrain:
  plains: {income: 1}
  woods: {income: 1}
  mountains: {income: 1}
  sea: {}
sea_terrain: [sea]
settlements:
  town: {income: 1, supports: {realm-hero: 1}, on_the_coast: port}
  port: {income: 2, supports: {fleet: 1}}
  fortress: {supports: {realm-army: 1}}
  citadel: {supports: {realm-army: 1, raid-army: 1}}
need_upkeep: [realm-army, raid-army, fleet]
led_by_heroes: [realm-army, raid-army, realm-hero]
hero_cost: 3
upgrade_costs: {tower: 2, town: 4, fortress: 6}

# Battles (R28-R31)
battles: dice  # or table
battle_schedule: 7 days
agreement_time: 48 hours
dice_unplayed_battles: true
points_per_die: 500
defender_wins_tied_dice: true
guard_bonus: 1
tower_bonus: 1
terrain_bonus: {mountains: 1}
tactic_point_bonus: 1
tactic_points_a_battle: 2
tactic_points_for_playing: 1
tactic_points_for_winning: 1
retreat_to: [defended, held]

clauses:
  R1: [force-wrong-size, force-wrong-faction, muster-too-large, muster-wrong-faction, muster-too-many-allies,
       muster-barred-ally]
  R2: [mission-not-for-type, never-raids]
  R3: [muster-barred-faction]
  R4: [muster-without-allies]
  R5: [hero-twice, recruit-not-free]
  R6: [launch-no-port, fleets-are-off]
  R9: [mission-out-of-reach, guard.at, invade.at, siege.at, interdict.at]
  R10: [guard-not-yours]
  R11: [attack-own-tile, invade-garrisoned]
  R12: [interdict-no-garrison, warn-interdicted]
  R13: [siege-no-garrison]
  R14: [raid-no-enemy]
  R15: [not-a-fleet, fleet-homeless]
  R16: [mission-while-aboard, fleet-cannot-carry, embark-elsewhere]
  R17: [assault-no-army, assault-inland, assault-own-tile, army-re-embarked]
  R18: [blockade-no-port, warn-blockaded]
  R19: [fleet-not-at-sea, raid-no-port]
  R21: [still-supported, warn-upkeep, force-disbanded, army-stranded, army-lost-at-sea]
  R22: [needs-no-upkeep]
  R23: [recruit-not-there, recruit-other-type]
  R20: [recruit-no-room]
  R25: [recruit-count, recruit-missed]
  R26: [accounts-differ, cannot-afford]
  R27: [upgrade-not-yours, upgrade-no-room, upgrade-lost]
  R28: [dice-thrown, unreported-diced, never-carried-over, tactics-too-many, tactics-not-held]
  R29: [game-needs-opponent, game-winner-unclear, game-too-late, game-once-a-turn]
  R30: [fell-back, surrounded, halted-at-border]
  R31: [fleet-driven-off]
  R32: [won-at-turn-limit, won-as-last-left]
