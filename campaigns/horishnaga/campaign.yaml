title: Horishnaga
summary: Two samurai lords contest a coastal plain. Time runs in minutes, orders travel by messenger, and you know only what has reached you.

# For the invitation. How the game is won is added from the victory settings, and {{NAME}} is that setting.
goal: Win over the villages of the plain, and keep your lord and your castle safe.
terms:
  Day: One turn. Your forces travel by road from dawn to dusk.
  Force: A body of your troops. It follows your lines for it in the order written, and attacks only if you add “engage”.
  Messenger: Orders and news travel on horseback, so your report shows only what has reached your lord.
  Main village: A coastal or neutral village. It counts towards victory. Halt a force in one to take it, if enough of its people side with you or you beat its defenders.
  Food: A force eats one food a day for every {{figures_fed_by_one_food}} figures, and loses morale without it.
first_orders: [go]

mechanics:
  - order_window
  - figures
  - road_clock
  - fatigue
  - messengers
  - table_battles
  - casualties
  - road_encounters
  - territory
  - strongholds
  - baggage
  - provisions
  - workshop
  - armoury
  - fieldworks
  - markets
  - villages
  - hirelings
  - victory
  - lordship

turn: [orders, day, victory]
# These run at the start, and after the referee changes a fact.
refresh: [figures, roll_call]

# Deadlines
schedule: 3 days
misses_allowed: 2
excuse_time: 48 hours

# Forces (J1-J3, J14). A figure costs its armour, its skill and its morale's points.
army_points: 2000
retinue: {lord: 1, bodyguard: 3, standard-bearer: 1, smith: 1}
most_planted: 10
morale_points: {A: +3, B: +1, C: 0, D: -1}
rank_values: {samurai: 4, ashigaru: 2, peasant: 1}
figures:
  lord: {rank: samurai, type: horse, armour: 8, skill: +7, morale: A, melee: 20, missile: 15, leadership: +2/-1}
  bodyguard: {rank: samurai, type: horse, armour: 9, skill: +8, morale: A}
  standard-bearer: {rank: samurai, type: horse, armour: 9, skill: +7, morale: A}
  captain: {rank: samurai, type: horse, armour: 8, skill: +4, morale: A, leadership: +1/0}
  mounted-samurai: {rank: samurai, type: horse, armour: 8, skill: +5, morale: B}
  samurai: {rank: samurai, type: foot, armour: 7, skill: +2, morale: B}
  samurai-archer: {rank: samurai, type: foot, armour: 7, skill: +3, morale: B, carries: [bow]}
  ashigaru: {rank: ashigaru, type: foot, armour: 5, morale: C}
  archer: {rank: ashigaru, type: foot, armour: 4, skill: +2, morale: C, carries: [bow]}
  arquebusier: {rank: ashigaru, type: foot, armour: 4, skill: +4, morale: C, carries: [arquebus]}
  peasant: {rank: peasant, type: foot, armour: 3, morale: D}
  smith: {rank: peasant, type: foot, armour: 3, morale: C}
  levy: {rank: peasant, type: foot, armour: 3, skill: -1, morale: D}
  monk: {rank: samurai, type: foot, armour: 4, skill: +4, morale: A}
  sumo: {rank: ashigaru, type: foot, armour: 6, skill: +3, morale: B}
  ninja: {rank: ashigaru, type: foot, armour: 3, skill: +9, morale: A}
  ronin: {rank: samurai, type: foot, armour: 6, skill: +4, morale: C}
  hero: {rank: peasant, type: foot, armour: 4, skill: +3, morale: A, leadership: +1/0}
  scout: {rank: peasant, type: horse, armour: 3, skill: +2, morale: D}
  raider: {rank: ashigaru, type: foot, armour: 4, skill: +1, morale: D}

# The map (J4, J9)
usual_terrain: open
terrain:
  open: {}
  castle: {}
  coastal-village: {}
  neutral-village: {}
  mining-village: {}
  mine: {}
  tower: {}
  bridge: {}
  quarry: {}
  woods: {}
  water: {}
going:
  woods: {speed_percent: 50, walking: [horse], no_carts: true}
  water: {needs_boats: true}
holdings_are_kept: true
taken_by_halting: [castle, mine, tower]

# Time and movement (J5-J13). Speeds are in miles an hour: a type's own is its walk.
dawn: 6 hours
dusk: 20 hours
sight_miles: 1
types:
  foot: {speed: 3}
  horse: {speed: 8}
fast_speeds: {foot: 4, horse: 12}
cart_speed: 3
messenger_type: horse
rest_minutes_an_hour: 15
rest_minutes_a_penalty: 15
penalty_percent: 5
types_that_break: [foot]
minutes_between_breaks: 240
break_minutes: 60
breaks_a_day: 2
morale_lost_an_hour: 1

# Who will fight (J15-J19)
odds_to_engage: 2
odds_to_refuse: 2
attack_up_to:
  samurai: {ashigaru: 4, peasant: 8}
wary_of: {ashigaru: samurai}
missile_weapons: [bow, arquebus]
weapons_that_shoot_back: [bow]
types_that_ride_down: [horse]
only_at_home: {peasant: samurai}
odds_at_home: 2
never_abandoned: [castle]

# Battles (C17-C20)
battle_schedule: 14 days
agreement_time: 48 hours
availability_notice: 72 hours
unplayed_ruling_time: 24 hours
times_carried_over: 1
points_per_die: 250
loser_loses_percent: 30
winner_loses_percent: 10
casualties_return_percent: 0

# Villages and people (J20-J23). The lists are tables for one die.
villager: peasant
allies_to_take_village: 10
villages:
  coastal-village: {inhabitants: 40, room: 60, allied: 20, main: true}
  neutral-village: {inhabitants: 40, room: 60, main: true}
  mining-village: {inhabitants: 20, room: 30, miners: 5}
daily_yields:
  coastal-village: {food: 6}
  neutral-village: {food: 3}
  mining-village: {food: 2, wood: 1}
  mine: {ore: 1}
figures_fed_by_one_food: 20
slaughtered_for: {livestock: 10}
morale_lost_a_hungry_day: 1
refugee_arrivals: [0, 0, 1, 1, 2, 3]
armed_refugees: [levy, levy, levy, levy, levy, ashigaru]
refugee_weapons: [spear, naginata, bow, sword]
village_finds: [nobody, monk, sumo, ninja, ronin, hero]
hiring_prices: [1, 2, 2, 3, 4, 6]
bandit_roles: [scout, raider]

# Goods (J24-J28). A ware without `days` takes `days_an_ore` for each ore.
worth_one_ore: {food: 3, ore: 1, wood: 2, stone: 2}
days_an_ore: 2
makers_fee: 1
wares:
  spear: {ore: 0.5}
  naginata: {ore: 2}
  sword: {ore: 3}
  arquebus: {ore: 4}
  helmet: {ore: 1}
  armour: {ore: 1}
  ashigaru-armour: {ore: 2}
  small-cannon: {ore: 20}
  large-cannon: {ore: 30}
  bow: {ore: 0, days: 2}
  cart: {ore: 1, days: 4}
  livestock: {ore: 0, days: 2}
  rowing-boat: {ore: 0, days: 4}
  junk: {ore: 2, days: 17}
first_stores:
  castle: {food: 150, spear: 10, wood: 20, stone: 10, ore: 10, cart: 2}
markets:
  neutral-village: {naginata: 10, helmet: 10, bow: 10, ashigaru-armour: 10, arquebus: 5, cart: 3,
                    livestock: 8, junk: 2, rowing-boat: 4, ore: 20, spear: 20, sword: 5, armour: 5,
                    small-cannon: 1, large-cannon: 1, food: 30, wood: 20, stone: 10}
money: [food, ore, wood]
market_pays_percent: 50
a_figure_carries: 1
carts: {cart: 20}
need_a_cart: [stone, small-cannon, large-cannon]
boats: {junk: 40, rowing-boat: 6}
workshops: [castle]
workshop_room: 5
workshop_makes: [spear, naginata, sword, arquebus, helmet, armour, ashigaru-armour, small-cannon, large-cannon]
kit: {helmet: 1, armour: 1, ashigaru-armour: 2, spear: 0, naginata: 0, sword: 0, bow: 0, arquebus: 0}
labouring_ranks: [peasant, ashigaru]
a_labourer_cuts:
  woods: {wood: 2}
  quarry: {stone: 1}
works:
  ditch: {labour: 30}
  palisade: {labour: 20, needs: {wood: 20}}
  wall: {labour: 60, needs: {stone: 30}}

# Ending (J29)
turn_limit: 14
seat_of_power: castle
villages_to_win: 2
ranked_by: [villages, points]

clauses:
  J2: [figures-over-points, figures-retinue]
  J3: [village-planting-over, village-not-main, village-too-many-planted, village-points-short]
  J4: [road-needs-boats, road-no-way]
  J9: [road-not-for-carts]
  J11: [go.start, wait.until]
  J12: [road-step-number, road-nought, road-one-pace, road-too-many-stops, road-too-many-columns,
        road-not-its-unit,
        road-too-few-figures, road-nobody-left, road-not-yet-formed, road-merge-itself]
  J19: [road-may-break]
  J23: [village-none-to-hire, village-no-weapons, village-whose-refugees, hire.a,
        village-raid-needs-bandits, village-raid-no-target, village-raid-not-enemy, village-raid-guarded]
  J20: [village-full]
  J24: [goods-on-the-road, goods-not-yours, goods-unnamed, goods-too-heavy, goods-sold-out,
        goods-no-market]
  J25: [goods-no-workshop, goods-no-smith]
  J26: [goods-has-kit, make.item]
  J27: [goods-need-carts, goods-no-labourers, goods-nothing-to-cut, goods-built-already, build.a]
  J28: [goods-buy-or-sell, goods-same-for-same, goods-none-to-sell]
  J29: [road-won-outright, village-victory, won-at-turn-limit]
