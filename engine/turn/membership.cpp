#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

using Occupiers = std::multimap<PlaceId, PlayerId>;  // `no_player` for a battle

Occupiers collect_occupiers(const TurnContext& turn) {
  Occupiers occupiers;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force& force : turn.get_army(player_id).forces) {
      if (turn.campaign.tables.is_on_map(force)) occupiers.emplace(force.location, player_id);
    }
  }
  for (const auto& entry : turn.world.battles) {
    if (!entry.second.has_fixed_sides) occupiers.emplace(entry.second.location, no_player);
  }
  return occupiers;
}

// Returns the place nearest to `preferred_place` that has no battle or enemy of `player_id`, or `preferred_place` if
// there is none.
PlaceId find_nearest_free_place(const TurnContext& turn, const Occupiers& occupiers, PlayerId player_id,
                                PlaceId preferred_place) {
  const auto is_free = [&](PlaceId place) {
    const auto occupants = occupiers.equal_range(place);
    return std::all_of(occupants.first, occupants.second, [&](const auto& entry) {
      return entry.second != no_player && turn.world.public_state.are_allied(entry.second, player_id);
    });
  };
  if (is_free(preferred_place)) return preferred_place;
  for (std::size_t range = 1; range <= 2 * turn.get_map().size(); range *= 2) {
    for (const PlaceId place : turn.get_map().find_places_within(preferred_place, static_cast<int>(range))) {
      if (is_free(place)) return place;
    }
  }
  return preferred_place;
}

}  // namespace

void archive_player(const TurnContext& turn, PlayerId player_id) {
  Army& archived_army = turn.world.state.get_mutable<MembershipHistory>().removed_armies[player_id] =
      turn.get_army(player_id);
  archived_army.remove_destroyed_forces();
  turn.send_notice(player_id, {player_removed_key});
}

void deploy_forces(const TurnContext& turn, const std::map<PlayerId, std::vector<Force>>& arrivals) {
  if (arrivals.empty()) return;
  const Occupiers occupiers = collect_occupiers(turn);
  for (const auto& [player_id, forces] : arrivals) {
    for (Force force : forces) {
      const PlaceId preferred_place = force.location;
      if (turn.campaign.tables.is_on_map(force))
        force.location = find_nearest_free_place(turn, occupiers, player_id, preferred_place);
      force.path.clear();
      if (force.location != preferred_place) {
        turn.send_notice(player_id, {"force-displaced"_msg,
                                     {{"force", force.name},
                                      {"from", turn.get_map().get_name(preferred_place)},
                                      {"at", turn.get_map().get_name(force.location)}}});
      }
      turn.get_army(player_id).forces.push_back(std::move(force));
    }
    turn.world.get_player(player_id).believed_army.reset();
  }
}

void dismiss_player(TurnContext& turn, PlayerId player_id) {
  turn.remove_player(player_id);
  turn.publish_event({"player-left"_msg, {{"player", turn.get_player_name(player_id)}}});
  record_decision(turn, make_order("remove", turn.get_player_name(player_id)));
}

}  // namespace fieldpost
