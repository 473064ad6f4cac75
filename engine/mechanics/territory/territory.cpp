// A place is held while a force occupies it or, if holdings persist, until an enemy captures it. It yields income from
// the turn after its capture.

#include "engine/mechanics/territory/territory.hpp"

#include <set>

#include "engine/framework/registry.hpp"
#include "engine/mechanics/victory/victory.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost {
namespace {

struct PersistentHoldings {
  static constexpr std::string_view storage_key = "holders";
  std::map<PlaceId, PlayerId> holders;
  FIELDPOST_RECORD("holders", holders)
};

struct InitialHoldings {
  std::vector<std::string> held_places;
  int line = 0;
  FIELDPOST_RECORD("holds", held_places)
};

int get_place_income(const Campaign& campaign, const PublicState& public_state, const Army& army, PlaceId place) {
  int income = campaign.tables.terrain.at(public_state.map.get_terrain(place)).income.value_or(0);
  for (const auto& modifier : campaign.get_hooks<TerritoryHooks>().income_modifiers)
    modifier(public_state, army, place, income);
  return income;
}

bool is_contested(const World& world, PlayerId player_id, PlaceId place) {
  const std::vector<std::string>& battles = world.get_player(player_id).battles;
  return !battles.empty() && std::ranges::contains(battles, world.public_state.map.get_name(place));
}

void update_holdings(const TerritorySettings& settings, TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  std::map<PlaceId, int> capture_turns;
  for (const Holding& holding : army.holdings) capture_turns[holding.location] = holding.capture_turn;
  std::set<PlaceId> occupied_places;
  for (const Force& force : army.forces) {
    // A destroyed force holds its place until its battle is removed.
    if (!turn.campaign.tables.get_unit_type(force).is_summoned) occupied_places.insert(force.location);
  }
  army.holdings.clear();
  for (const PlaceId place : occupied_places) {
    if (const auto capture_entry = capture_turns.find(place); capture_entry != capture_turns.end()) {
      army.holdings.push_back({place, capture_entry->second});
    } else if (!is_contested(turn.world, player_id, place)) {
      army.holdings.push_back({place, turn.world.public_state.get_last_closed_turn()});
      if (settings.publish_all_gains && turn.world.public_state.turn > 0) {
        turn.publish_event(
            {"place-taken"_msg, {{"player", turn.get_player_name(player_id)}, {"at", turn.get_map().get_name(place)}}});
      }
    }
  }
}

// Of team-mates who occupy a place that their team does not hold, the one with most points captures it.
void capture_occupied_places(TurnContext& turn) {
  std::map<PlaceId, std::map<std::string, Points>> points_by_place;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force& force : turn.get_army(player_id).forces) {
      if (turn.campaign.tables.is_on_map(force))
        points_by_place[force.location][turn.get_player_name(player_id)] += force.get_points();
    }
  }
  const PublicState& public_state = turn.world.public_state;
  for (const auto& [place, points_by_player] : points_by_place) {
    const std::vector<std::string> names = get_keys(points_by_player);
    const PlayerId first_player_id = public_state.find_player(names.front());
    const auto is_hostile = [&](const std::string& name) {
      return !public_state.are_allied(public_state.find_player(name), first_player_id);
    };
    if (std::ranges::any_of(names, is_hostile) ||
        public_state.are_allied(get_holder(turn.world, place), first_player_id))
      continue;
    const auto points = points_by_player | std::views::values | std::ranges::to<std::vector>();
    const std::size_t winner_index = turn.pick_highest("take " + turn.get_map().get_name(place), names, points);
    capture_place(turn, public_state.find_player(names[winner_index]), place);
  }
}

void check_holdings(const World& world, std::vector<Message>& errors) {
  for (const PlayerId player_id : world.get_active_players()) {
    const Army& army = world.get_player(player_id).army;
    for (const Holding& holding : army.holdings) {
      if (find_by(army.forces, &Force::location, holding.location) != nullptr) continue;
      errors.push_back({"fault-holding"_msg,
                        {{"player", world.public_state.get_player_name(player_id)},
                         {"at", world.public_state.map.get_name(holding.location)}}});
    }
  }
}

void assign_initial_holdings(const SetupContext& setup_context, PlayerId player_id,
                             const InitialHoldings& initial_holdings) {
  for (const std::string& name : initial_holdings.held_places) {
    const PlaceId place = setup_context.resolve_place(name, initial_holdings.line);
    if (place == no_place) continue;
    const PlayerId holder = get_holder(setup_context.world, place);
    if (holder != no_player && holder != player_id)
      setup_context.deserializer.add_error(initial_holdings.line, {"held-twice"_msg, {{"at", name}}});
    set_holder(setup_context.campaign, setup_context.world, player_id, place);
  }
}

Message grant_place(TurnContext& turn, const Order& order) {
  const PlayerId player_id =
      order.has_field("to") ? turn.world.public_state.find_player(order.get_text("to")) : no_player;
  if (player_id != no_player && turn.world.is_eliminated(player_id))
    reject_order("player-is-out"_msg, {{"player", turn.get_player_name(player_id)}});
  const PlaceId place = turn.get_map().get_place(order.subject);
  const PlayerId previous_holder = get_holder(turn.world, place);
  set_holder(turn.campaign, turn.world, player_id, place);
  if (turn.campaign.get_settings<TerritorySettings>().holdings_are_public) return record_edit(turn, {no_player}, order);
  std::vector<PlayerId> affected_players{player_id, previous_holder};
  std::erase(affected_players, no_player);
  return record_edit(turn, affected_players, order);
}

void declare_persistent_holdings(CampaignBuilder& builder) {
  builder->steps["control"] = capture_occupied_places;
  builder.get_hooks<SetupKeys>().player_keys.add_keys<InitialHoldings>(assign_initial_holdings);
  builder->on_player_removed.emplace_back([](TurnContext& turn, PlayerId player_id) {
    const auto is_held_by_player = [&](const auto& entry) { return entry.second == player_id; };
    std::erase_if(turn.world.state.get_mutable<PersistentHoldings>().holders, is_held_by_player);
    std::erase_if(turn.world.public_state.owners, is_held_by_player);
  });
  builder.get_hooks<MembershipHooks>().on_reinstated.emplace_back(
      [](TurnContext& turn, PlayerId player_id, const Army& previous_army) {
        for (const Holding& holding : previous_army.holdings) {
          if (get_holder(turn.world, holding.location) == no_player) capture_place(turn, player_id, holding.location);
        }
      });
  builder.add_referee_command({"grant",
                               field::make_name("", "place"),
                               {field::mark_optional(field::make_name("to", "player")), field::make_prose("because")}},
                              grant_place);
}

void collect_income(TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  Points income = 0;
  int place_count = 0;
  for (const Holding& holding : army.holdings) {
    if (holding.capture_turn >= turn.world.public_state.turn || is_contested(turn.world, player_id, holding.location))
      continue;
    income += get_place_income(turn.campaign, turn.world.public_state, army, holding.location);
    ++place_count;
  }
  army.treasury += income;
  turn.record_event(player_id, {"income"_msg,
                                {{"points", income},
                                 {"places", place_count},
                                 {"currency", turn.campaign.tables.currency.value_or("")},
                                 {"one", place_count == 1}}});
}

}  // namespace

Points get_income_rate(const Campaign& campaign, const View& view) {
  Points total = 0;
  for (const Holding& holding : view.army.holdings) {
    if (view.find_battle_at(holding.location) == nullptr)
      total += get_place_income(campaign, *view.public_state, view.army, holding.location);
  }
  return total;
}

PlayerId get_holder(const World& world, PlaceId place) {
  const auto& holders = world.state.get<PersistentHoldings>().holders;
  if (!holders.empty()) return holders.contains(place) ? holders.at(place) : no_player;
  for (const PlayerId player_id : world.get_active_players()) {
    if (world.get_player(player_id).army.holds_place(place)) return player_id;
  }
  return no_player;
}

void set_holder(const Campaign& campaign, World& world, PlayerId player_id, PlaceId place) {
  const PlayerId previous_holder = get_holder(world, place);
  if (previous_holder == player_id) return;
  if (previous_holder != no_player) {
    std::erase_if(world.get_player(previous_holder).army.holdings,
                  [&](const Holding& holding) { return holding.location == place; });
  }
  auto& holders = world.state.get_mutable<PersistentHoldings>().holders;
  holders.erase(place);
  world.public_state.owners.erase(place);
  if (player_id == no_player) return;
  std::vector<Holding>& holdings = world.get_player(player_id).army.holdings;
  holdings.insert(std::ranges::lower_bound(holdings, place, {}, &Holding::location),
                  {place, world.public_state.get_last_closed_turn()});
  holders[place] = player_id;
  if (campaign.get_settings<TerritorySettings>().holdings_are_public) world.public_state.owners[place] = player_id;
}

void capture_place(TurnContext& turn, PlayerId player_id, PlaceId place) {
  const PlayerId previous_holder = get_holder(turn.world, place);
  if (previous_holder == player_id) return;
  set_holder(turn.campaign, turn.world, player_id, place);
  if (turn.world.public_state.turn == 0) return;
  const Value arguments{{"player", turn.get_player_name(player_id)},
                        {"at", turn.get_map().get_name(place)},
                        {"from", turn.get_player_name(previous_holder)}};
  if (previous_holder != no_player) turn.record_event(previous_holder, {"you-lost-place"_msg, arguments});
  if (player_id == no_player) return;
  const auto& settings = turn.campaign.get_settings<TerritorySettings>();
  if (settings.holdings_are_public || settings.publish_all_gains) {
    turn.publish_event({"place-taken"_msg, arguments});
  } else {
    turn.record_event(player_id, {"you-took-place"_msg, arguments});
  }
}

namespace {

void declare_territory(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<TerritorySettings>();
  if (settings.holdings_persist) {
    declare_persistent_holdings(builder);
  } else {
    builder->steps["control"] = [&](TurnContext& turn) {
      for (const PlayerId player_id : turn.world.get_active_players()) update_holdings(settings, turn, player_id);
    };
    builder->invariants.emplace_back(check_holdings);
  }
  auto& scores = builder.get_hooks<VictoryHooks>().scores;
  scores["income"] = {
      "score-income"_msg,
      [&](const World& world, PlayerId player_id) { return get_income_rate(campaign, make_view(world, player_id)); },
      {"goal-income"_msg}};
  scores["places"] = {
      "score-places"_msg,
      [](const World& world, PlayerId player_id) { return std::ssize(world.get_player(player_id).army.holdings); },
      {"goal-places"_msg}};
  if (settings.holdings_persist && settings.holdings_are_public) {
    scores["places"].get_public_scores = [](const PublicState& public_state) {
      std::map<PlayerId, Points> counts;
      for (const PlayerId owner : public_state.owners | std::views::values) ++counts[owner];
      return counts;
    };
  }
  builder->steps["income"] = [](TurnContext& turn) {
    for (const PlayerId player_id : turn.world.get_active_players()) collect_income(turn, player_id);
  };
  builder->rules.section_writers.emplace_back([&](const View& view, Value& document) {
    Value::Items holdings;
    for (const Holding& holding : view.army.holdings) {
      holdings.push_back({{"at", view.get_map().get_name(holding.location)},
                          {"terrain", view.get_map().get_terrain(holding.location)},
                          {"income", get_place_income(campaign, *view.public_state, view.army, holding.location)},
                          {"contested", view.find_battle_at(holding.location) != nullptr}});
    }
    document.set("holdings", std::move(holdings));
    document.set("holdings_are_kept", settings.holdings_persist);
    Value::Items owners;
    for (const auto& [place, player_id] : view.public_state->owners)
      owners.push_back(
          {{"at", view.get_map().get_name(place)}, {"owner", view.public_state->get_player_name(player_id)}});
    document.set("owners", std::move(owners));
    document.set("income", get_income_rate(campaign, view));
  });
}

const Mechanic territory_mechanic("territory", declare_territory);

}  // namespace
}  // namespace fieldpost
