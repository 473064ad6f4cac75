title: Banners
summary: Nations march their banners in secret, season by season, to take territories and hold them.

# For the invitation. How the game is won is added from the victory settings, and {{NAME}} is that setting.
goal: March your banners into new territories, and hold them against the other nations.
terms:
  Banner: One of your armies. It marches in secret, and needs a character to lead it.
  Territory: One place on the map. It earns you points to buy troops with.
  Size: What a territory counts towards victory. To take it, a banner needs more points of troops than that.
  Pick: The right to field one special or rare unit. Your territories supply them.
  Season: "One turn. They come in this order: {{seasons}}."
first_orders: [move, scout]

mechanics:
  - order_window
  - territory
  - rosters
  - first_lists
  - unit_limits
  - provinces
  - reinforcements
  - price_lists
  - picks
  - splitting
  - alliances
  - marches
  - marching_seasons
  - march_casualties
  - scouting_parties
  - occupation
  - table_battles
  - casualties
  - retreats
  - engagements
  - defence_forces
  - natives
  - scenarios
  - victory

# The numbers are those of B13.
turn:
  - lists
  - call_for_lists
  - orders            # 1
  - levies            # 2
  - reorganise
  - scouts_leave      # 3
  - alliances
  - marches           # 4
  - scouts_report     # 5
  - hardships
  - march_casualties  # 6
  - rosters
  - occupation        # 7
  - natives           # 8
  - dice_natives
  - engagements
  - battles
  - pursuit           # 9
  - retreats
  - clear_battles
  - rosters
  - regroup
  - conquest
  - scouts_rejoin
  - deeds
  - income
  - reinforcements    # 10
  - rosters
  - victory

# These run at the start, and after the referee changes a fact.
refresh: [rosters, deeds]

# Time (B13, B17, B23)
schedule: 7 days
battle_schedule: 14 days
march_loss_time: 48 hours
natives_ruling_time: 24 hours  # with 0 hours, natives are always diced
misses_allowed: 2
excuse_time: 48 hours
seasons: [spring, summer, autumn, winter]
turn_limit: 12
ranked_by: [size]

# Lists (B2-B5, B9-B11, B15). `needs` are picks, and `character` is character points.
force_type: banner
usual_kind: troops
unit_kinds:
  troops: {takes_ground: true}
  war-machine: {needs: {war-machine: 1}, models_per_pick: 2}
  siege: {}
  scouts: {scouts: true, always_baggage: true, cost: 10}
  hero: {character: true, needs: {character: 1}}
  wizard-1: {character: true, needs: {character: 1}}
  wizard-2: {character: true, needs: {character: 2}}
  wizard-3: {character: true, lord: true, needs: {character: 3}}
  wizard-4: {character: true, lord: true, needs: {character: 4}}
  lord: {character: true, lord: true, needs: {character: 3}}
  slann: {character: true, lord: true, needs: {character: 6}}
  vampire-count: {character: true, lord: true, needs: {character: 4}}
  vampire-lord: {character: true, lord: true, needs: {character: 5}}
traits: [scout, mercenary, famous, extra-hero]
smallest_band: {characters: 3, lords: 0, core: 2, special: 3, rare: 1}
second_band: {from: 2000, units: {characters: 4, lords: 1, core: 3, special: 4, rare: 2}}
further_bands: {from: 1000, units: {characters: 2, lords: 1, core: 1, special: 1, rare: 1}}
new_banner_points: 1000
starting_points: 1500
purchase_review_time: 7 days  # with 0 hours, the referee is not shown purchases
mercenary_units: 1

# First lists that players send by mail (B1)
list_time: 7 days
start_range: 0
list_keys: [least, monster, entry, limit]

# Picks (B8, B12)
picks: [special, rare, war-machine, monster, character]
monster_picks:
  pegasus: "0.5"
  great eagle: "0.5"
  chimera: "1"
  griffon: "1"
  winged nightmare: "1"
  dragon: "2"
usual_monster_picks: "1"
character_points_for_extra_hero: 1

# Territory (B12). What each place gives is in the setup.
currency: point
holdings_are_kept: true
holdings_are_public: true
usual_terrain: plains
terrain: {plains: {}, woods: {}, hills: {}, marsh: {}, coast: {}, wastes: {}, town: {}}

# Scouting (B16)
scouting_percent_per_point: 2
best_scouting_percent: 95
empty_report_percent: 50
scout_report_rounding: 100

# March casualties (B17). Any season can be listed.
march_loss_percent: {winter: 10, forced march: 10, sea crossing: 10}

# Defenders (B7, B19), in percent of a territory's size
defence_force_name: Defence force
defence_force_percent: 100
limited_units_a_season: 1
natives_name: Natives
natives_percent: 150

# Scenarios (B20): the first that fits
scenarios:
  - {name: border clash, when: [swap]}
  - {name: ambush, when: [forced march, betrayal]}
  - {name: last stand, when: [outpointed]}
  - {name: flank attack, when: [two ways]}
  - {name: pitched battle, when: [always]}
outpointed_at_odds: 3

# Results (B21, C17-C20)
agreement_time: 48 hours
availability_notice: 72 hours
unplayed_ruling_time: 24 hours
times_carried_over: 1
points_per_die: 250
loser_loses_percent: 30
winner_loses_percent: 10
casualties_return_percent: 0
retreat_to: [came-from, held]

clauses:
  B1: [asks-list, too-far-from-start, asks-banner-list, old-list-stands, baggage-unlisted, list-not-yet, name-twice, name-in-use]
  B3: [baggage-too-small, baggage-over-chart, not-in-banner]
  B4: [too-many-units, too-few-core, banner-lacks-core, banner-cannot-take-ground, character-not-alone]
  B5: [banner-too-small, first-banners-too-small, new-banner-leaderless, depot-waits, banners-apart, same-banner]
  B6: [banner-leaderless]
  B7: [over-unit-limit, limited-unit-used, no-defence-force]
  B8: [short-of-monster-picks, asks-monster, monster-classed, list-overruled]
  B9: [short-of-machine-picks]
  B10: [short-of-character-points]
  B11: [too-many-mercenaries, famous-regiment]
  B12: [short-of-picks, list-too-large, no-capital, listed-below-price, not-in-price-list, price-contradicts-list,
        field-contradicts-list, asks-purchase]
  B13: [arrival-not-held, orders-closed]
  B14: [march-too-far, march-not-friendly, banner-there-already, stopped-by-enemy, allied-already, no-pact]
  B15: [cannot-scout, scouts-too-far, scouts-are-all, scouts-lost, baggage-always, cost-is-fixed, scout.task]
  B17: [asks-stragglers, march-toll, stragglers-by-default, no-stragglers-owed]
  B18: [too-weak-to-take]
  B19: [asks-natives, natives-diced, runner-is-involved]
  B20: [met-on-border, pursued-into]
  B21: [fell-back, surrounded]
  B22: [troops-refunded]
  B23: [won-at-turn-limit, won-as-last-left]
  C18: [banner-in-battle, march-into-battle]

# Lists from list builders (docs/army-lists.md). The first rule to give a field decides it, and traits accumulate.
list_import:
  - {when: {name: [slann]}, set: {type: slann}}
  - {when: {name: [vampire count]}, set: {type: vampire-count}}
  - {when: {name: [vampire lord]}, set: {type: vampire-lord}}
  - {when: {option: [level 4 wizard, wizard level 4], max_models: 1}, set: {type: wizard-4}}
  - {when: {option: [level 3 wizard, wizard level 3], max_models: 1}, set: {type: wizard-3}}
  - {when: {option: [level 2 wizard, wizard level 2], max_models: 1}, set: {type: wizard-2}}
  - {when: {option: [level 1 wizard, wizard level 1], max_models: 1}, set: {type: wizard-1}}
  - {when: {keyword: [lord, kommandanten, seigneur]}, set: {type: lord}}
  - {when: {keyword: [hero, heroes, helden, héros]}, set: {type: hero}}
  # The Old World does not tell lords from heroes.
  - when: {keyword: [character, named character, charaktere, personnage, personaje, personaggi]}
    set: {type: hero}
    assumed: true
  - {when: {general: true}, set: {type: hero}, assumed: true}
  - {when: {keyword: [war machine, artillery]}, set: {type: war-machine}}
  - when: {name: [cannon, catapult, trebuchet, mortar, bolt thrower, stone thrower, volley gun, organ gun, lobber]}
    set: {type: war-machine}
  - {set: {type: troops}}

  - when: {keyword: [core, core units, battleline, warrior, kerneinheiten, unités de base, unidades básicas, truppa]}
    set: {slot: core}
  - when: {keyword: [special, special units, eliteeinheiten, unités spéciales, unidades especiales, speciali]}
    set: {slot: special}
  - when: {keyword: [rare, rare units, seltene einheiten, unités rares, unidades singulares]}
    set: {slot: rare}
  - {when: {keyword: [mercenaries, söldner, mercenaires, mercenarios, mercenari]}, set: {slot: rare, traits: mercenary}}
  - {when: {type: [war-machine]}, set: {slot: special}, assumed: true}
  - {when: {type: [troops]}, set: {slot: core}, assumed: true}

  - {when: {option: [scouts]}, set: {traits: scout}}
  - {when: {option: [pegasus]}, set: {monster: pegasus}}
  - {when: {option: [great eagle]}, set: {monster: great eagle}}
  - {when: {option: [griffon]}, set: {monster: griffon}}
  - when: {option: [sun dragon, moon dragon, star dragon, black dragon, forest dragon, chaos dragon, zombie dragon]}
    set: {monster: dragon}
  - {when: {name: [great eagle]}, set: {monster: great eagle}}
  - {when: {name: [chimera]}, set: {monster: chimera}}
