#include "engine/mechanics/diplomacy/two_sides.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost {

std::vector<PlayerId> get_side_members(const PublicState& public_state, const std::string& side) {
  std::vector<PlayerId> members;
  for (std::size_t index = 0; index < public_state.players.size(); ++index) {
    if (public_state.players[index].team == side && !public_state.players[index].is_eliminated)
      members.push_back(static_cast<PlayerId>(index));
  }
  return members;
}

std::string join_player_names(const PublicState& public_state, const std::vector<PlayerId>& player_ids) {
  std::vector<std::string> names;
  for (const PlayerId player_id : player_ids) names.push_back(public_state.get_player_name(player_id));
  return join(names, ", ");
}

bool has_other_side_at(const World& world, PlayerId player_id, PlaceId place) {
  return std::ranges::any_of(world.get_active_players(), [&](PlayerId other_player_id) {
    return !world.public_state.are_allied(player_id, other_player_id) &&
           std::ranges::any_of(world.get_player(other_player_id).army.forces,
                               [&](const Force& force) { return force.location == place && force.models > 0; });
  });
}

bool has_other_side_at(const View& view, PlaceId place) {
  return std::ranges::any_of(view.sightings, [&](const Sighting& sighting) {
    return sighting.location == place && !view.public_state->are_allied(sighting.owner, view.player_id);
  });
}

Points get_side_points(const World& world, PlayerId player_id, PlaceId place) {
  Points total = 0;
  for (const PlayerId member : get_side_members(world.public_state, world.public_state.get_team(player_id))) {
    for (const Force& force : world.get_player(member).army.forces)
      total += force.location == place ? force.get_points() : 0;
  }
  return total;
}

namespace {

// The setup has already parsed this key, so only its line number is used here.
struct SideKey {
  std::optional<std::string> team;
  int line = 0;
  FIELDPOST_RECORD("team", team)
};

Message make_side_error(const TwoSides& settings, const std::string& player) {
  return {"side-needed"_msg, {{"player", player}, {"sides", join(settings.sides, " or ")}}};
}

void assign_side(const TwoSides& settings, const SetupContext& setup_context, PlayerId player_id, int line) {
  PublicState& public_state = setup_context.world.public_state;
  PlayerInfo& player = public_state.players[to_index(player_id)];
  for (const std::string& side : settings.sides) {
    if (fold_case(side) == fold_case(player.team)) player.team = side;
  }
  if (!std::ranges::contains(settings.sides, player.team))
    return setup_context.deserializer.add_error(line, make_side_error(settings, player.name));
  const std::string& other_side = settings.get_other_side(player.team);
  if (&player == &public_state.players.back() && get_side_members(public_state, other_side).empty())
    setup_context.deserializer.add_error(line, {"side-without-players"_msg, {{"side", other_side}}});
}

void declare_two_sides(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<TwoSides>();
  builder.require_setting(builder->tables.has_teams && settings.sides.size() == 2 &&
                              fold_case(settings.sides[0]) != fold_case(settings.sides[1]),
                          "sides", "setting-not-two-sides"_msg);
  builder.get_hooks<SetupKeys>().player_keys.add_keys<SideKey>(
      [&](const SetupContext& setup_context, PlayerId player_id, const SideKey& key) {
        assign_side(settings, setup_context, player_id, key.line);
      });
  builder->invariants.emplace_back([&](const World& world, std::vector<Message>& errors) {
    for (const PlayerInfo& player : world.public_state.players) {
      if (!std::ranges::contains(settings.sides, player.team)) errors.push_back(make_side_error(settings, player.name));
    }
  });
}

const Mechanic two_sides_mechanic("two_sides", declare_two_sides);

}  // namespace
}  // namespace fieldpost
