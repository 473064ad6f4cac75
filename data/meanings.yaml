# What each key of campaign.yaml and setup.yaml means, for docs/reference.md and the schemas.
#
# A key inside another is OUTER.INNER, without the names that a table's writer chooses. any.INNER
# serves wherever INNER has no entry of its own. "KEY of MECHANIC" is for a key that two mechanics
# use differently. A unit's keys are under `force`.

settings:
  # Every campaign
  title: The campaign's name, at the head of its rulebook.
  summary: One sentence about it, for the rulebook and `campaign list`.
  goal: What players try to do, for the invitation and each report. How the game is won follows it, from the victory settings. A setting's name in double braces gives its value.
  terms: The few terms that the invitation explains, each with its meaning. A setting's name in double braces gives its value.
  first_orders: The verbs that the invitation suggests, the most useful first. Without it, the most common orders are suggested.
  mechanics: The mechanics that it uses, each after those that it needs.
  turn: The steps of a turn, in order. It must have `orders`, which waits for the players.
  refresh: The steps that run at the start, and after the referee changes a fact.
  omitted_steps: Steps of its mechanics that it leaves out on purpose, as when a script does their work.
  reminders: How long before anything is due its player is reminded.
  holidays: Days that do not count towards a deadline, as `2031-04-13` or `2030-12-20 to 2031-01-03`.
  clauses: For each clause of the rulebook, the messages that cite it, by their keys in `templates/phrases` or as `VERB.FIELD`.
  wording: Your own words for orders, besides those that every game knows. See [Orders](orders.md#your-own-words).
  wording.synonyms: For a verb, keyword or choice, other words that mean it.
  wording.fillers: Words that an order may contain without their meaning anything.
  wording.confirm_first: Verbs that are only proposed, unless they are written in the documented syntax.
  ask_time: How long the referee has to answer a player's `ask`.
  messages_a_turn: How many times one player may `ask` or `tell` in a turn.
  preview_time: How long the referee has to look a turn over, when previews are on.
  days_away: How many days one player may be `away` in a game.
  types: The types of force or unit.
  types.speed: How many places it moves in a turn or, with `road_clock`, its walk in miles an hour.
  types.rides: It can be carried in a transport.
  types.machine: It takes hits in place of casualties.
  types.summoned: It stays off the map.
  slots: The slots of an army list that a unit may fill.
  traits: The traits that a force or unit may have.
  terrain: The kinds of ground.
  terrain.income: What a held place of this ground pays each turn.
  terrain.arrivals: New forces may start here.
  usual_terrain: The ground of any place for which the setup gives none.
  usual_force: What a force is, where its setup does not say.
  usual_unit: What a unit of a force's roster is, where its setup does not say. Without it, forces have no rosters.
  any.type: One of `types`.
  any.slot: One of `slots`.
  any.models: How many models it has.
  any.cost: The points for one model.
  currency: What one of the treasury's units is called. Without it there is no treasury.
  teams: Players may have a `team`.

  # Deadlines and endings
  schedule: How long a turn is, as `14 days`, `14 days at 20:00` or `Sunday 20:00`.
  quick_schedule: How long a turn is before the first battle, in the form of `schedule`.
  misses_allowed: How many turns in a row a player may miss. The next miss removes them.
  excuse_time: How long the referee has to excuse a miss before it counts.
  turn_limit: The turn after which the game ends.
  ranked_by: "The scores that decide the game, later ones breaking ties: `income`, `places`, `points`, `treasury`, `size`, `capitals`, `villages` or a resource. Most need the mechanic that counts them."
  out_without_forces: A player with nothing on the map is out.
  winning_capital_lead: How many more enemy capitals a side must hold than the other, to win.
  sole_capital_decides: Taking a side's only capital wins.
  seat_of_power: The terrain whose loss puts a player out.
  villages_to_win: How many main villages win the game at the turn limit.

  # Army lists
  force_chart: How many units of each slot a first list has.
  force_chart.least: The fewest.
  force_chart.most: The most.
  first_list_points: The most points that a first list may have.
  points_per_character: An army may have one character for each so many points.
  characters_always_allowed: How many characters an army may have, however small it is.
  list_time: How long players have to send their first lists.
  start_range: How many places from its player's `start` a force of a first list may stand.
  list_keys: The setup keys, of those that mechanics add to a force, that a list by mail may give.
  list_import: Rules that give each unit of an imported army list its type, slot and traits. The first rule to give a field decides it, and traits accumulate.
  list_import.when: The conditions, which must all hold. Of a list, any one item is enough.
  list_import.when.keyword: The unit's category, or one of its keywords.
  list_import.when.name: Words in its name.
  list_import.when.option: Words in one of its models, weapons or upgrades.
  list_import.when.type: The type that an earlier rule gave it.
  list_import.when.trait: A trait that an earlier rule gave it.
  list_import.when.min_models: The fewest models that it has.
  list_import.when.max_models: The most models that it has.
  list_import.when.has_category: Whether the list gives it a category.
  list_import.when.general: Whether it is the list's general or warlord.
  list_import.set: The fields of `enlist` that it gets.
  list_import.assumed: The receipt asks the player to check the fields that this rule gave.
  allowed_allies: Pairs of factions that may serve together.
  barred_allies: Pairs of factions that may not serve together. The referee is asked about a pair that neither list has.
  replacement_percent_per_rank: The percent that each rank of a unit adds to the cost of its replacements.
  wargear_allowance: The most points of wargear that a unit may have.
  character_wargear_allowance: The most points of wargear that a character may have.
  army_wargear_allowance: The most points of wargear that a whole army may have. There is no limit if it is left out.
  purchase_review_time: How long the referee has to refuse a purchase that no price list covers. With `0 hours` they are not shown it.
  faction_allies: A table of factions and the allies that each may have in a list. A faction that it lacks may have any.
  hero_versions: The other names of a named hero, by the hero's own.
  rival_claims_are_diced: A die settles who has a hero whom two players list in the setup.

  # Rosters
  force_type: What a force with a roster is called.
  unit_kinds: The types of unit that a roster may have.
  unit_kinds.takes_ground: Its points are troop points, which take territory.
  unit_kinds.character: It is a character.
  unit_kinds.lord: It counts as a lord.
  unit_kinds.always_baggage: It is never fielded.
  unit_kinds.scouts: It can be sent scouting.
  unit_kinds.cost: The points for one model, where the rules fix them.
  unit_kinds.needs: The picks that it uses, by name.
  unit_kinds.models_per_pick: How many models one pick covers. If left out, a unit of any size.
  usual_kind: The one of `unit_kinds` that a unit is unless it says otherwise.
  smallest_band: The numbers of units for the smallest armies.
  second_band: The numbers of units for armies of the next size.
  second_band.from: The points at which it starts.
  second_band.units: Its numbers of units.
  further_bands: What each further size adds.
  further_bands.from: How many more points make each further size.
  further_bands.units: The units that each adds.
  any.characters: The most characters.
  any.lords: The most lords among them.
  any.core: The fewest core units.
  any.special: The most special units.
  any.rare: The most rare units.
  new_banner_points: The points that a new force needs, and that the one it leaves must keep.
  starting_points: The most points that a player may start with.
  mercenary_units: How many units with the trait `mercenary` a player may have.
  picks: The kinds of pick that a territory can give.
  monster_picks: The monster picks that each beast uses. Halves are allowed.
  usual_monster_picks: The monster picks that an unlisted beast uses, until the referee classes it.
  character_points_for_extra_hero: The character points that a unit with the trait `extra-hero` uses.

  # Whole armies and two sides
  sides: The names of the two sides.
  first_priority: The side that moves first in turn 1.
  places_first: The side that places its armies first.
  placement_time: How long each side has to place its armies.
  first_armies: The most points that each of a player's first armies may have.
  full_army: The points of a full army, which is the most that a merger makes.
  most_full_armies: How many full armies a player may have.
  moves: "`lists` plays each player's ranked list. `live` asks for one move at a time."
  live_move_time: How long a player has for each live move.
  impassable: The terrains that no army may enter.
  territory_points: The most points that one side may have in a territory.
  battle_points: The most points that one side may have in a territory for a battle.
  lone_player_points: The most points that a player fields without an ally beside them.
  only_reduced_armies_merge: Two armies may merge only if both have been halved.
  levy_points: The points of a newly raised army.
  levies_a_turn: How many armies a player may raise in a turn.
  most_points: The most points that all a player's armies may have, with a new one.
  halved_over_percent: An army that loses more than this percent of its fielded points is halved.
  destroyed_over_percent: An army that loses more than this percent of its fielded points is destroyed.
  captain_gone_up_to: A fallen captain is gone for good on a D6 of this or less.
  hero_gone_up_to: A fallen hero is gone for good on a D6 of this or less.
  leaves_drawn_field: The side that leaves a drawn field on a low roll.
  leaves_up_to: "`leaves_drawn_field` leaves on a D6 of this or less, and the other side on the rest."
  major_defeat: What makes a defeat major, in words for the players to judge by.

  # Moving and seeing
  styles: The styles of a move, the most aggressive first.
  standing_style: The style of a unit that stays where it is.
  transport_capacity: How many models a transport holds.
  sight: How many places away a unit sees whose forces are there.
  scout_sight: How far scouts see, and report types and points.
  scouting_styles: The styles that make any unit a scout for the turn.
  scout_rounding: Scouts report points to the nearest multiple of this.
  seasons: The name of each turn's season, from the first turn's, repeating.
  march_loss_percent: The percent of its points that a march costs, for each season, `forced march` or `sea crossing`. Give 0 for a season that your setup drops.
  march_loss_time: How long a player has to pick the losses of a march.
  scouting_percent_per_point: The chance of success that each point of a scouting party gives.
  best_scouting_percent: The most that a scouting party's chance can be.
  empty_report_percent: The percent of failed parties whose report is empty. The rest are wrong.
  scout_report_rounding: A party reports points to the nearest multiple of this.

  # Territory
  publish_all_gains: Everybody is told of each place that is taken, and not only of those won in battle.
  holdings_are_kept: A place stays a player's after their forces leave it.
  holdings_are_public: Everybody knows who holds each place. It needs `holdings_are_kept`.
  defence_force_name: What a territory's own troops are called.
  defence_force_percent: A defence force's points, as a percent of its territory's size.
  limited_units_a_season: In how many battles a turn a player's defence forces may use a limited unit.
  natives_name: What the defenders of unowned land are called.
  natives_percent: The natives' points, as a percent of their territory's size.
  natives_ruling_time: How long the referee has to name a player to run natives. With `0 hours` they are always diced.
  taken_by_halting: The terrains that a force takes by halting there with no enemy.

  # Settlements, raids and fleets
  settlements: The kinds of settlement.
  settlements.income: What it adds to its tile's income.
  settlements.supports: How many forces of each type it keeps.
  settlements.on_the_coast: The kind that it is when it stands on the coast.
  sea_terrain: The terrains that no army enters. The tiles beside them are coast.
  garrison_points: The points of each settlement's garrison.
  force_points: The points of a force of each type, where its cost is 0.
  allies_percent: The percent of a force of each type that may be allies.
  need_upkeep: The types that are disbanded when settlements cannot support them.
  upgrade_costs: The price of a `tower`, and of each settlement that can be built.
  hero_cost: The price of a drafted hero.
  led_by_heroes: The types of force that go by a named hero's name.
  raiders: The types of force that raid.
  raid_succeeds_on: A raid succeeds on a D6 of this or more.
  raid_costs: What a raid takes from its victim's treasury.
  fleets: The game has fleets. Without this, it has none of their orders.
  fleet_type: The one of `types` that is a fleet.
  fleet_cost: The price of launching a fleet.
  fleet_carries: The most points of an army that goes aboard.
  battles: "`dice` settles battles at the deadline. `table` gives the players time to play them."
  guard_bonus: What an army on guard adds to each die.
  tower_bonus: What a tower adds to each die, in place of `guard_bonus`.
  terrain_bonus: What defending each terrain adds to each die.
  tactic_points_for_playing: The tactic points that each player earns by a table game.
  tactic_points_for_winning: The tactic points that the winner of a table game earns besides.
  tactic_points_a_battle: The most tactic points that a player may spend on one battle.
  tactic_point_bonus: What each tactic point adds to each die.

  # Battles
  agreement_time: How long the other sides have to agree to a result or dispute it.
  availability_notice: How long before the deadline a player must say `available`, for it to count. Required unless unplayed battles are diced.
  unplayed_ruling_time: How long the referee has to rule on an unplayed battle. Required unless they are diced.
  times_carried_over: How often an unplayed battle is carried over before it is diced. Required unless they are always diced.
  points_per_die: In a diced battle, each side rolls a D6 for each so many points.
  defender_wins_tied_dice: The defender wins a diced battle that is tied.
  secret_results: The results of battles are not published.
  dice_unplayed_battles: A battle that nobody reports is diced, so none is forfeited or carried over.
  battle_schedule: How long the step `battles` waits for results. Without it they come with the next turn's orders.
  loser_loses_percent: The percent that the loser of a diced battle loses.
  winner_loses_percent: The percent that the winner of a diced battle loses.
  base_rating: A side's battle rating.
  faction_ratings: The factions that have another rating.
  command_slot: The slot of the units that command.
  rating_lost_without_command: What a side's rating loses with no unit of `command_slot` in the battle.
  missions: The mission for each pair of styles, by the more aggressive style and then the other.
  missions_that_the_cautious_attack: The missions in which the less aggressive side attacks.
  commanding_rating_lead: The lead in rating that gets a defender the `commanding_mission`.
  commanding_mission: The mission that a defender gets with a `commanding_rating_lead`.
  mission_ruling_time: How long the referee has to change a proposed mission.
  flee_from_game_turn: The first turn of a table game in which a unit may flee.
  scouts_flee_from_game_turn: The first turn of a table game in which scouts may flee.
  scenarios of scenarios: The scenarios. A battle has the first that fits.
  scenarios of rolled_scenarios: The scenarios. The die has a side for each.
  scenarios.name: Its name.
  scenarios.when: "It fits if any of these is so: `swap`, `forced march`, `betrayal`, `outpointed`, `two ways` or `always`."
  scenarios.play: How it is played and won, for the battle sheet.
  outpointed_at_odds: A side is `outpointed` at this many to 1 against, or worse.
  scenery: What goes on the table, by terrain.
  retreat_to: "The kinds of place that the beaten fall back to, the best first: `came-from`, `guarded`, `held`, `any`, `defended` with `settlements`, or `chosen` and `homeward` with `chosen_retreats`."
  retreat_time: How long a player has to choose a retreat.

  # Casualties and experience
  casualties_return_percent: The percent of a unit's casualties that return after a battle, rounded up.
  wounds_lost_by_a_death: The wounds that a killed character loses on returning. Without it, death is final.
  vehicle_hits: The kinds of hit that a machine can take.
  vehicle_hits.destroys: The hit destroys on this roll or more.
  vehicle_hits.immobilises: It immobilises on this roll or more.
  repair_turns: How many turns an immobilised vehicle takes to repair.
  ranks: The ranks that experience brings, the lowest first.
  ranks.name: Its name.
  ranks.experience: The experience that earns it.
  ranks.gives: What it gives on the table, in words.
  ranks.raises: It lets the owner raise one statistic.
  experience_for_surviving: The experience for surviving a battle.
  experience_for_an_objective: The experience for seizing an objective.
  experience_for_the_best_kill: The experience for a battle's greatest kill.
  best_kill_over_points: The greatest kill counts only if it is worth more points than this.
  statistics: The statistics that a rank can raise.
  vehicle_advances: What a vehicle rolls for when it gains a rank. The die has a side for each.

  # Figures and the clock
  figures of figures: The figures that units are made of.
  figures.rank: Its class, which is one of `rank_values`.
  figures.type: One of `types`.
  figures.armour: Its armour value, which is its cost before skill and morale.
  figures.skill: The points that its skill adds to that, with a sign.
  figures.morale: One of `morale_points`.
  figures.melee: Its percent in melee, for the battle sheet.
  figures.missile: Its percent with missiles, for the battle sheet.
  figures.leadership: Its leadership, for the battle sheet. A figure that has any is a leader.
  figures.carries: The weapons that it starts with.
  morale_points: What each grade of morale adds to a figure's cost, with a sign.
  rank_values: The classes of figure, and what one of each counts for in odds.
  army_points: The most points that a first army may have.
  retinue: How many of these figures every first army has.
  dawn: When the day starts, after midnight.
  dusk: When the day ends, after midnight.
  sight_miles: How far a force sees along the roads.
  fast_speeds: Each type's march or run, in miles an hour.
  going: The terrains that hinder a road that touches them.
  going.speed_percent: The percent of its speed that a force keeps.
  going.walking: The types that cannot hurry there.
  going.no_carts: Carts cannot pass.
  going.needs_boats: A force needs boats for all its figures.
  messenger_type: The type at whose walk messengers go.
  rest_minutes_an_hour: The minutes of rest that each hour of hurrying costs.
  rest_minutes_a_penalty: The minutes of rest owed that bring one penalty.
  penalty_percent: What each penalty takes off a force's fighting ability.
  types_that_break: The types that must take breaks on the road.
  minutes_between_breaks: The minutes on the road before each break.
  break_minutes: The minutes that a break lasts.
  breaks_a_day: How many breaks a force takes in a day.
  morale_lost_an_hour: The morale that each hour on the road costs after the day's breaks are used.
  odds_to_engage: Leaderless troops engage without orders at this many to 1 in their favour.
  odds_to_refuse: Leaderless troops refuse even under orders at this many to 1 against.
  attack_up_to: By class and enemy class, how many times their own number they attack under orders.
  wary_of: For a class, the class of which it will not engage a larger force.
  missile_weapons: The weapons with which troops still shoot at a force that they are `wary_of`.
  weapons_that_shoot_back: Wary troops do not shoot at an enemy who has one of these weapons.
  types_that_ride_down: Wary troops do not shoot at an enemy who has one of these types.
  only_at_home: For a class, the class that it engages only to defend its home.
  odds_at_home: The odds, to 1, that a class of `only_at_home` needs even there.
  never_abandoned: The terrains from which their holder never withdraws.

  # Goods and villages
  worth_one_ore: The materials, ore among them, and how much of each is worth one ore.
  wares: The goods that are made.
  wares.ore: The ore that one takes. Halves are allowed.
  wares.days: The days of work that it takes, if they do not follow from its ore.
  days_an_ore: The days of work for each ore.
  makers_fee: What a ware costs, in ore, beyond its ore and its days.
  a_figure_carries: How much of any goods one figure carries.
  carts: The wares that are carts, and how much each carries.
  cart_speed: The speed of carts, in miles an hour.
  need_a_cart: The goods that go only by cart.
  boats: The wares that are boats, and how many figures each holds.
  first_stores: The goods that a place starts with, by terrain.
  daily_yields: The goods that a place's store gains each dusk, by terrain.
  figures_fed_by_one_food: How many figures one food feeds for a day.
  slaughtered_for: The goods that a hungry force slaughters, and the food that each gives.
  morale_lost_a_hungry_day: The morale that each day in a row without food costs.
  workshops: The terrains that have a workshop.
  workshop_room: How many figures can work in a workshop.
  workshop_makes: The wares that a workshop can make.
  kit: The wares that can be issued to figures, and the armour that each adds.
  labouring_ranks: The classes of figure that labour.
  a_labourer_cuts: The goods that one labourer cuts in a day, by terrain.
  works: What can be built.
  works.labour: The days of labour that it takes.
  works.needs: The goods that it takes.
  markets: The terrains that have a market, and the first stock of each.
  money: The goods that pay for others, the usual one first.
  market_pays_percent: The percent of their worth that a market pays for goods.
  villages: The terrains that are villages.
  villages.inhabitants: How many people it starts with.
  villages.room: How many it holds, with refugees.
  villages.allied: How many are allied to whoever holds it at the start.
  villages.miners: How many of its people are miners.
  villages.main: It is a main village, which counts towards victory.
  villager: The figure that a villager is.
  allies_to_take_village: How many allied peasants take a village without a fight, if no rival has as many. If left out, more than half of its people.
  most_planted: The most peasants that a player may plant in each main village.
  refugee_arrivals: How many refugees come to a village at dusk. The die has a side for each.
  armed_refugees: The figure that an armed refugee proves to be. The die has a side for each.
  refugee_weapons: The wares that can arm a refugee.
  village_finds: The figure that a village hides, or `nobody`. The die has a side for each.
  hiring_prices: The price of one person, in food. The die has a side for each.
  bandit_roles: The figures that bandits will serve as.

  # House rules
  resources: Your own resources, of which each player has an amount.
  resources.start: What each player has at first.
  resources.income: What each gains a turn.
  resources.income_from: What each held place of a terrain adds to that.
  resources.most: The most that each can keep.
  dice_tables: Your own dice tables. Each one's name is also a step.
  dice_tables.title: What reports call it.
  dice_tables.dice: Its dice, as `D6`, `3D10` or `D66`.
  dice_tables.seen_by: "`everyone`, the `player` whom it is rolled for, or the `referee`."
  dice_tables.for_each_player: It is rolled once for each player.
  dice_tables.results: For each roll, as `7`, `2-4` or `10+`, a sentence, or `says` with `gives` and `takes`.
  new_orders: Your own orders, by their verbs.
  new_orders.help: What the order does.
  new_orders.subject: "What follows the verb: `force`, `place`, `player` or a list of choices."
  new_orders.fields: "Each keyword and its type: `force`, `place`, `player`, `number`, `name`, `flag`, `text` or a list of choices. `optional` can go before a type."
  new_orders.costs: The amount of each resource that the player pays.
  new_orders.costs_per: A number field that multiplies `costs` and `gives`.
  new_orders.gives: The amount of each resource that the player gains.
  new_orders.rolls: A dice table to roll for the player.
  new_orders.if_referee_silent: Sends the order to the referee, with `allow` or `refuse` as the default.
  new_orders.holds_turn: The turn stops for that ruling.
  house_ruling_time: How long the referee has to rule on one of `new_orders`. It is 48 hours if left out.
  scripts: The text of each script. It is filled in from the campaign's folder `scripts/`.
  script_lines: By script and line number, the lines that `amend` has replaced.
  figures: A table of any figures, for scripts to read.

game:
  timezone: The game's time zone, such as `Europe/London`. It is UTC if left out.
  report_format: "`html` or `text`. It is `html` if left out."
  rules: Settings of `campaign.yaml` to change for this game.
  map: The map, with one of `hexes`, `squares` and `places`.
  map.hexes: A grid of hexes, each named by its column's letters and its row.
  map.hexes.columns: How many columns, up to 1,000.
  map.hexes.rows: How many rows, up to 1,000.
  map.hexes.pointy: The hexes have pointed tops, and lie in rows.
  map.hexes.shift_first: Columns A, C, E... are the lower ones; or with `pointy`, rows 1, 3, 5... are further right.
  map.squares: A grid of squares, each named by its column's letters and its row.
  map.squares.columns: How many columns, up to 1,000.
  map.squares.rows: How many rows, up to 1,000.
  map.squares.diagonals: Squares that share only a corner adjoin too.
  map.names: A table of hexes or squares and their own names.
  map.places: Named places.
  map.terrain: A table of places and their terrain. Any other has `usual_terrain`.
  map.details: A table of hexes and the keys that mechanics add to a place.
  map.picture: A PNG, JPEG or WebP file to draw under the map, relative to the setup.
  map.anchors: A table of two to four hexes or squares, and the pixel `[x, y]` at the centre of each in `picture`.
  players: The players, at least two.
  second_referee: The address of a second referee, who rules where a referee who plays cannot.
  prices: The public price list, as files, entries or a list of both. See [Prices](prices.md).
  heroes_gone: Named heroes whom nobody may have, for a game that carries on from another.
  heroes: The heroes who can be drafted.
  heroes.name: The hero's name.
  heroes.type: The type of force that the hero is or leads.
  heroes.faction: The hero's faction.

place:
  name: Its name.
  x: Where it is drawn, from the left.
  y: Where it is drawn, from the top.
  borders: The places that it adjoins. A border runs both ways.
  roads: The places that it has a road to, and the miles of each. A road runs both ways.
  by_sea: Those of its borders that are sea crossings.
  size: The troop points to beat to take it, and its score.
  points: What it pays each turn.
  picks: The picks that it gives. Halves are allowed.
  battlefield: A few words for the battle sheet.
  natives: It is defended while nobody owns it.
  settlement: One of `settlements`.
  coast: It is on the coast, for a map that has no sea.
  tower: It has a tower.
  goods: Its store, in place of that in `first_stores`.
  sells: Its market's stock, in place of that in `markets`.
  worked_by: The place that works it. Nobody can take it, and its yield goes to that place's market, or to its store once it is held.
  bandits: How many bandits can be hired there.

player:
  name: Their name.
  email: Their address. Only a worked example can leave it out.
  faction: Their army's faction.
  treasury: What they have to spend.
  report_format: "`html` or `text`, in place of the game's."
  timezone: Their time zone, in place of the game's.
  forces: Their forces.
  team: Their team or side, where the campaign has `teams`.
  referee: This player is the referee.
  start: In place of `forces`, the place where the list that they send by mail starts.
  list: In place of `forces`, the file of their army list, or its text. Its units stand at `start`.
  holds: The places that they hold at the start.
  capital: Their capital.
  mercenary_nation: They may take units with the trait `famous`.
  tactic_points: Their tactic points at the start.
  resources: A table of their amounts of `resources`, where these differ from the usual start.

force:
  name: Its name, unique in its army.
  at: Its place. Required unless it is placed in play.
  type: One of `types`. Required unless `usual_force` or `usual_unit` gives it, as are `slot`, `models` and `cost`.
  slot: One of `slots`, if the campaign has any.
  models: How many models it has.
  cost: The points for one model.
  points: The points for all its models, in place of `cost`.
  upgrades: How many of its points are wargear.
  muster: The list that it takes to the table, to be checked.
  muster.points: The list's total.
  muster.faction: The list's main faction.
  muster.allies: How many of its points are of other factions.
  muster.ally_factions: Those factions.
  wounds: The wounds of each model. It is 1 if left out.
  traits: Any of `traits`.
  faction: An ally's faction.
  experience: Its experience. It is 0 if left out.
  units: Its roster. A unit has the keys of a force, apart from `at` and `units`.
  reduced: It has been halved already.
  at_sea: A fleet starts away from its home port, which is `at`.
  least: Its smallest legal size.
  monster: The beast that it is or rides.
  entry: Its entry in the army book, if that is not its name.
  limit: How many of that entry the player may have.
  goods: Its baggage.
  figure: One of `figures`, for a unit or a force without `units`.
  home: The place that it defends as its own.
