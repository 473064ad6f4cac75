// Each player names a capital, and a side wins by capturing more of them than it loses.

#include "engine/mechanics/territory/capitals.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/mechanics/victory/victory.hpp"
#include "engine/rules/passability.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {

PlaceId get_named_capital(const PublicState& public_state, PlayerId player_id) {
  const auto& capitals = public_state.state.get<NamedCapitals>().by_player;
  return capitals.contains(player_id) ? capitals.at(player_id) : no_place;
}

bool is_held_by_enemy(const PublicState& public_state, PlayerId player_id, PlaceId place) {
  return public_state.owners.contains(place) && !is_held_by_side(public_state, player_id, place);
}

bool is_held_by_side(const PublicState& public_state, PlayerId player_id, PlaceId place) {
  return public_state.owners.contains(place) && public_state.are_allied(public_state.owners.at(place), player_id);
}

namespace {

struct CapitalRaceSettings {
  int winning_capital_lead = 0;
  bool sole_capital_decides = false;
  FIELDPOST_RECORD("winning_capital_lead", winning_capital_lead, "sole_capital_decides", sole_capital_decides)
};

struct NamedCapitalKey {
  std::string capital;
  int line = 0;
  FIELDPOST_RECORD("capital", capital)
};

void set_up_capital(const SetupContext& setup_context, PlayerId player_id, const NamedCapitalKey& capital_key) {
  const PlaceId place = setup_context.resolve_place(capital_key.capital, capital_key.line);
  if (place == no_place) return;
  World& world = setup_context.world;
  const Value arguments{{"at", world.public_state.map.get_name(place)}};
  if (!std::ranges::contains(std::array{no_player, player_id}, get_holder(world, place)))
    setup_context.deserializer.add_error(capital_key.line, {"held-twice"_msg, arguments});
  if (!is_passable(setup_context.campaign, world.public_state.map, place))
    setup_context.deserializer.add_error(capital_key.line, {"ground-impassable"_msg, arguments});
  world.public_state.state.get_mutable<NamedCapitals>().by_player[player_id] = place;
  set_holder(setup_context.campaign, world, player_id, place);
}

// Counts the enemy capitals that `player_id` holds.
Points count_captured_capitals(const PublicState& public_state, PlayerId player_id) {
  return std::ranges::count_if(public_state.state.get<NamedCapitals>().by_player, [&](const auto& capital) {
    const auto owner = public_state.owners.find(capital.second);
    return owner != public_state.owners.end() && owner->second == player_id &&
           !public_state.are_allied(player_id, capital.first);
  });
}

Points count_captured_capitals(const PublicState& public_state, const std::string& side) {
  Points count = 0;
  for (const PlayerId player_id : get_side_members(public_state, side))
    count += count_captured_capitals(public_state, player_id);
  return count;
}

std::map<PlayerId, Points> count_captures_by_player(const PublicState& public_state) {
  std::map<PlayerId, Points> counts;
  for (const auto& [player_id, place] : public_state.state.get<NamedCapitals>().by_player) {
    if (is_held_by_enemy(public_state, player_id, place)) ++counts[public_state.owners.at(place)];
  }
  return counts;
}

bool has_taken_sole_capital(const PublicState& public_state, const std::string& side) {
  const auto enemy_capitals =
      std::ranges::count_if(public_state.state.get<NamedCapitals>().by_player,
                            [&](const auto& capital) { return public_state.get_team(capital.first) != side; });
  return enemy_capitals == 1 && count_captured_capitals(public_state, side) == 1;
}

// The side keeps its captures; otherwise one player's removal could make the enemy win.
void transfer_capitals(TurnContext& turn, PlayerId removed_player) {
  const PublicState& public_state = turn.world.public_state;
  const std::vector<PlayerId> team_mates = get_side_members(public_state, public_state.get_team(removed_player));
  const Army& removed_army = turn.world.state.get<MembershipHistory>().removed_armies.at(removed_player);
  for (const auto& [player_id, place] : public_state.state.get<NamedCapitals>().by_player) {
    if (player_id != removed_player && !team_mates.empty() && removed_army.holds_place(place))
      capture_place(turn, std::ranges::contains(team_mates, player_id) ? player_id : team_mates.front(), place);
  }
}

void check_capital_race(const CapitalRaceSettings& settings, TurnContext& turn) {
  const PublicState& public_state = turn.world.public_state;
  const auto& sides = turn.campaign.get_settings<TwoSides>();
  for (const std::string& side : sides.sides) {
    const Points captured_count = count_captured_capitals(public_state, side);
    const Points lost_count = count_captured_capitals(public_state, sides.get_other_side(side));
    const bool is_decisive = settings.sole_capital_decides && has_taken_sole_capital(public_state, side) &&
                             !has_taken_sole_capital(public_state, sides.get_other_side(side)) &&
                             lost_count - captured_count < settings.winning_capital_lead;
    if (!is_decisive && captured_count - lost_count < settings.winning_capital_lead) continue;
    return finish_game(turn, {"won-by-capital-lead"_msg, {{"captured", captured_count}, {"lost", lost_count}}},
                       get_side_members(public_state, side));
  }
}

Message move_capital(TurnContext& turn, const Order& order) {
  const PlayerId player_id = turn.world.public_state.find_player(order.subject);
  const PlaceId place = turn.get_map().get_place(order.get_text("at"));
  auto& capitals = turn.world.public_state.state.get_mutable<NamedCapitals>().by_player;
  const Value arguments{{"at", order.get_text("at")}, {"player", order.subject}};
  if (turn.world.is_eliminated(player_id)) reject_order("player-is-out"_msg, arguments);
  if (!is_passable(turn.campaign, turn.get_map(), place)) reject_order("ground-impassable"_msg, arguments);
  if (std::ranges::any_of(capitals, [&](const auto& capital) { return capital.second == place; }))
    reject_order("capital-already"_msg, arguments);
  capitals[player_id] = place;
  set_holder(turn.campaign, turn.world, player_id, place);
  return record_edit(turn, {no_player}, order);
}

Message describe_side_member(const PublicState& public_state, PlayerId player_id) {
  std::vector<std::string> places;
  for (const auto& [place, owner] : public_state.owners) {
    if (owner == player_id) places.push_back(public_state.map.get_name(place));
  }
  const PlaceId capital = get_named_capital(public_state, player_id);
  const bool is_captured = is_held_by_enemy(public_state, player_id, capital);
  return {"side-member"_msg,
          {{"player", public_state.get_player_name(player_id)},
           {"side", public_state.get_team(player_id)},
           {"capital", public_state.map.get_name(capital)},
           {"captor", is_captured ? public_state.get_player_name(public_state.owners.at(capital)) : ""},
           {"places", join(places, ", ")}}};
}

void describe_sides(const TwoSides& sides, const View& view, Value& document) {
  const PublicState& public_state = *view.public_state;
  std::vector<Message> lines;
  for (const std::string& side : sides.sides) {
    for (std::size_t index = 0; index < public_state.players.size(); ++index) {
      if (public_state.players[index].team == side)
        lines.push_back(describe_side_member(public_state, static_cast<PlayerId>(index)));
    }
  }
  const std::string& own_side = public_state.get_team(view.player_id);
  lines.push_back({"capital-count"_msg,
                   {{"side", own_side},
                    {"captured", count_captured_capitals(public_state, own_side)},
                    {"lost", count_captured_capitals(public_state, sides.get_other_side(own_side))}}});
  add_panel(document, {"title-sides"_msg}, lines);
  document.set("capital", public_state.map.get_name(get_named_capital(public_state, view.player_id)));
}

void declare_capital_race(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<CapitalRaceSettings>();
  builder.require_setting(settings.winning_capital_lead > 0, "winning_capital_lead", "setting-zero"_msg);
  const auto& territory_settings = builder->get_settings<TerritorySettings>();
  builder.require_setting(territory_settings.holdings_persist, "holdings_are_kept", "setting-for-capitals"_msg);
  builder.require_setting(territory_settings.holdings_are_public, "holdings_are_public", "setting-for-capitals"_msg);
  builder.get_hooks<SetupKeys>().player_keys.add_keys<NamedCapitalKey>(set_up_capital);
  builder->on_player_removed.emplace_back(transfer_capitals);
  builder.add_referee_command({"capital",
                               field::make_name("", "player"),
                               {field::make_name("at", "place"), field::make_prose("because")},
                               {"help-name-capital"_msg}},
                              move_capital);
  auto& victory_hooks = builder.get_hooks<VictoryHooks>();
  victory_hooks.scores["capitals"] = {
      "score-capitals-captured"_msg,
      [](const World& world, PlayerId player_id) { return count_captured_capitals(world.public_state, player_id); },
      {"goal-capitals"_msg},
      count_captures_by_player};
  victory_hooks.win_conditions.push_back(
      {"goal-capital-lead"_msg, {{"lead", settings.winning_capital_lead}, {"sole", settings.sole_capital_decides}}});
  victory_hooks.victory_checks.emplace_back([&](TurnContext& turn) { check_capital_race(settings, turn); });
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { describe_sides(campaign.get_settings<TwoSides>(), view, document); });
  builder->rules.marker_providers.emplace_back(
      [](const PublicState& public_state, const View*, std::vector<MapMarker>& markers) {
        for (const auto& [player_id, place] : public_state.state.get<NamedCapitals>().by_player)
          markers.push_back({.location = place, .symbol = "capital", .owner = player_id});
      });
}

const Mechanic capital_race_mechanic("capital_race", declare_capital_race,
                                     {"two_sides", "territory", "impassable_ground"});

}  // namespace
}  // namespace fieldpost
