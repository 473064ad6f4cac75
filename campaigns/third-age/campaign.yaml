title: Third age
summary: Good and Evil take turns to march their armies on each other's capitals, and fight on your table wherever they meet.

# For the invitation. How the game is won is added from the victory settings, and {{NAME}} is that setting.
goal: March on the other side's capitals, and guard your own.
terms:
  Side: Your team. You win or lose together, but your orders are secret even from team-mates.
  Capital: Each player's home territory. An enemy army captures it by ending a turn there.
  Placement: Before the first moves, each side in turn chooses where its armies start.
  Priority: The side that has it moves one army first, and then the sides alternate. Your lines are played in the order written.
  Stacking limit: A side may have {{territory_points}} points in one territory, or {{battle_points}} for a battle there.
first_orders: [place, move]

mechanics:
  - order_window
  - open_map
  - territory
  - two_sides
  - impassable_ground
  - capital_race
  - priority
  - named_heroes
  - army_sizes
  - alternating_moves
  - stacking
  - placement
  - table_battles
  - rolled_scenarios
  - fielding
  - musters
  - spoils
  - army_fates
  - chosen_retreats
  - retreats
  - trapping
  - merging
  - levies
  - victory

turn:
  - placement
  - priority
  - orders
  - assignments
  - moves
  - unstack
  - engagements
  - sightings
  - battles
  - retreat_choices
  - spoils
  - fates
  - retreats
  - clear_battles
  - parting
  - control
  - mergers
  - sightings
  - levies
  - sightings
  - victory
# These run at the start, and after the referee changes a fact.
refresh: [rival_claims, tables, sightings]

# Time
schedule: 3 days          # for a turn's orders
placement_time: 3 days    # for each side (T3)
live_move_time: 24 hours  # T6
battle_schedule: 14 days  # T14
retreat_time: 48 hours    # T17
misses_allowed: 2
excuse_time: 48 hours

# Sides (T3, T5, T6, T16)
teams: true
sides: [Good, Evil]
places_first: Good
first_priority: Evil
moves: lists  # or live
leaves_drawn_field: Evil
leaves_up_to: 3

# Armies (T1, T2, T22). An army's cost is its points, which include its heroes and captains.
types:
  troops: {speed: 1}
traits: [hero, captain]
usual_force: {type: troops, models: 1, cost: 500}
usual_unit: {type: troops, models: 1, cost: 0}
first_armies: [500, 500, 500, 250, 250]
full_army: 500
most_full_armies: 3
rival_claims_are_diced: true
hero_versions: {}  # such as {Queen Maren: [Maren the Exile]}

# Stacking (T8-T10)
territory_points: 500
battle_points: 1000
lone_player_points: 500

# The ground (T11, T15, T18)
holdings_are_kept: true
holdings_are_public: true
usual_terrain: plains
terrain: {plains: {}, forest: {}, moor: {}, marsh: {}, ruins: {}, wastes: {}, fortress: {}, mountains: {}}
impassable: [mountains]
scenery:
  plains: two low rises and a few hedges
  forest: woods over half the table, with one track through
  moor: four hills and scattered crags
  marsh: pools over a third of the table, with one causeway
  ruins: six broken buildings round a square
  wastes: boulders, and a dry gully from edge to edge
  fortress: a wall with one gate, across the defender's half
scenarios:
  - {name: Open Field, play: Deploy along the long edges. The first side to lose half its models is beaten.}
  - {name: The Crossing, play: The attacker wins by getting a third of their models off the far edge.}
  - {name: The Beacon, play: Whoever has more models within 6 inches of the centre after eight rounds wins.}
  - {name: Dawn Raid, play: The defender camps round three stores. The attacker wins by burning two.}
  - {name: The Standard, play: Each side plants a standard. The first to carry off the other's wins.}
  - {name: Running Fight, play: Half of each side arrives in round three. The first to slay the enemy leader wins.}

# Results (C17-C20, T12, T17)
agreement_time: 48 hours
availability_notice: 72 hours
unplayed_ruling_time: 24 hours
times_carried_over: 1
points_per_die: 250
loser_loses_percent: 30
winner_loses_percent: 10
major_defeat: the loser lost at least twice the points that the winner did
retreat_to: [chosen, homeward]

# Fates (T13, T19)
captain_gone_up_to: 3
hero_gone_up_to: 1
halved_over_percent: 50
destroyed_over_percent: 75

# Rebuilding (T21, T23)
only_reduced_armies_merge: false
levy_points: 250
levies_a_turn: 1
most_points: 2000

# Ending (T24). Add `turn_limit` to end a campaign that neither side has won.
winning_capital_lead: 2
sole_capital_decides: true
ranked_by: [capitals, places]

clauses:
  T1: [first-armies-too-large, army-misshapen, leader-misshapen, muster-too-large]
  T2: [hero-twice, hero-claim-lost, levy-hero-taken, asks-hero-version, hero-version-referred,
       hero-version-refused]
  T3: [not-your-placement, placement-over, placed-among-enemies, not-placed-yet]
  T6: [not-next-door, ground-impassable, choice-twice, no-move-left, not-a-team-mate,
       rotation-not-agreed, held-on-silence]
  T7: [was-pinned, pinned-by-battle, bar-old-battle]
  T8: [placed-too-thick, placed-next-door, bar-no-room, table-limit]
  T9: [only-part-moved]
  T10: [will-yield-room]
  T11: [mission-changed]
  T12: [draw-has-no-defeat, defeat-needs-winner, defeat-ruled-major, result.defeat,
        point-losses-unclear, lost-more-than-fielded, not-its-leader, fields-in-no-battle,
        fielded-too-late, fields-more-than-it-has, fields-nothing]
  T13: [leader-returns, leader-gone, hero-gone-for-good]
  T14: [conceded, all-forfeited, next-battle-alone, retreat-after-forfeit]
  T16: [battle-field-left]
  T17: [retreat-of-team-mate, retreat-not-yours, retreat-closed, retreat-left-to-rule,
        retreat-redirected]
  T18: [army-trapped, nobody-trapped, warn-enemy-trapped, warn-you-are-trapped]
  T19: [army-recovers, army-halved, army-destroyed]
  T20: [hero-rehoused, hero-without-army, not-a-stray-hero, assigned-in-battle]
  T21: [merges-once, merger-too-large, merger-not-reduced, merger-apart, merger-in-battle,
        bar-merging]
  T22: [too-many-full-armies]
  T23: [levy-not-needed, levy-without-capital, levy-among-enemies, too-many-levies,
        levy-over-points]
  T24: [won-by-capital-lead]
