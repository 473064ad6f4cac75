// When the window closes, all forces that lost or fled retreat simultaneously.

#include "engine/mechanics/combat/aftermath/retreats.hpp"

#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/territory/territory.hpp"

namespace fieldpost {
namespace {

struct RetreatSettings {
  std::vector<std::string> retreat_to;  // kinds of place, the best first
  FIELDPOST_RECORD("retreat_to", retreat_to)
};

// The future occupier of each place; `no_player` for a battlefield that is closed to all.
using Occupiers = std::unordered_map<PlaceId, PlayerId>;

bool can_share_location(const TurnContext& turn, PlayerId first_player, PlayerId second_player) {
  const auto& can_share_place = turn.campaign.get_hooks<RetreatHooks>().can_share_place;
  return can_share_place ? can_share_place(turn.world, first_player, second_player)
                         : turn.world.public_state.are_allied(first_player, second_player);
}

// Returns the holder of the place if the garrison, which is in no army, won or drew `battle`; otherwise `no_player`.
PlayerId get_garrison_holder(const Battle& battle) {
  const bool is_draw = battle.verdict && battle.verdict->winner == no_player && battle.verdict->was_fought();
  return battle.has_fixed_sides && (is_draw || battle.is_won_by(battle.holder)) ? battle.holder : no_player;
}

bool must_leave(const TurnContext& turn, const Battle& battle, PlayerId owner, const Force& force) {
  const Verdict& verdict = *battle.verdict;
  const bool is_draw = verdict.winner == no_player && verdict.was_fought();
  const Side* side = battle.find_side(owner);
  const bool is_defeated = side == nullptr || side->is_absent ||
                           !battle.are_allied(owner, is_draw ? battle.holder : verdict.winner) ||
                           battle.find_accepted_claim("fled", owner, force.name) != nullptr;
  return is_defeated &&
         !std::ranges::any_of(turn.campaign.get_hooks<RetreatHooks>().exemption_checks,
                              [&](const auto& is_exempt) { return is_exempt(turn, battle, owner, force); });
}

void destroy_force(TurnContext& turn, PlayerId owner, Force& force, MessageKey message_key) {
  force.models = 0;
  turn.record_event(owner,
                    {std::move(message_key), {{"force", force.name}, {"at", turn.get_map().get_name(force.location)}}});
}

// Leaves behind the models of `force` that cannot move. Returns true if any model remains.
bool abandon_immobile_models(TurnContext& turn, const Battle& battle, PlayerId owner, Force& force) {
  if (force.immobile_turns == 0) return true;
  const auto& count_models = turn.campaign.get_hooks<RetreatHooks>().count_immobile_models;
  const int model_count = count_models ? count_models(battle, owner, force) : force.models;
  if (model_count >= force.models) {
    destroy_force(turn, owner, force, "vehicle-abandoned"_msg);
    return false;
  }
  force.models -= model_count;
  force.immobile_turns = 0;
  turn.record_event(owner,
                    {"vehicles-partly-abandoned"_msg,
                     {{"force", force.name}, {"count", model_count}, {"at", turn.get_map().get_name(force.location)}}});
  return true;
}

std::vector<Retreat> build_retreats(TurnContext& turn, Occupiers& occupiers) {
  std::unordered_map<PlaceId, const Battle*> battles;
  for (const auto& entry : turn.world.battles) {
    battles[entry.second.location] = &entry.second;
    occupiers[entry.second.location] = get_garrison_holder(entry.second);
  }
  std::map<std::tuple<PlaceId, PlayerId, PlaceId>, std::vector<Force*>> retreating_forces;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& force : turn.get_army(player_id).forces) {
      if (!turn.campaign.tables.is_on_map(force)) continue;
      const auto battle = battles.find(force.location);
      if (battle != battles.end() && !battle->second->verdict) continue;
      if (battle == battles.end() || !must_leave(turn, *battle->second, player_id, force)) {
        occupiers[force.location] = player_id;
      } else if (abandon_immobile_models(turn, *battle->second, player_id, force)) {
        retreating_forces[{force.location, player_id, force.path.empty() ? no_place : force.path.back()}].push_back(
            &force);
      }
    }
  }
  std::vector<Retreat> retreats;
  for (auto& [key, forces] : retreating_forces) {
    Retreat retreat{std::get<PlayerId>(key), std::get<0>(key), std::get<2>(key), forces};
    if (!turn.campaign.get_hooks<RetreatHooks>().per_force) {
      retreats.push_back(std::move(retreat));
      continue;
    }
    for (Force* force : forces) {
      retreat.forces = {force};
      retreats.push_back(retreat);
    }
  }
  return retreats;
}

void compute_open_places(const TurnContext& turn, const Occupiers& occupiers, Retreat& retreat) {
  retreat.open_places = turn.get_map().get_neighbours(retreat.from);
  std::erase_if(retreat.open_places, [&](PlaceId place) {
    const auto occupier = occupiers.find(place);
    return (occupier != occupiers.end() && !can_share_location(turn, occupier->second, retreat.owner)) ||
           std::ranges::any_of(turn.campaign.get_hooks<RetreatHooks>().closure_checks,
                               [&](const auto& is_closed) { return is_closed(turn, retreat, place); });
  });
}

// Sets `retreat.open_places`, without full places. Pending retreats do not use this: the places offered to a chooser
// would reveal armies' sizes.
void compute_places_with_capacity(const TurnContext& turn, const Occupiers& occupiers, Retreat& retreat) {
  compute_open_places(turn, occupiers, retreat);
  if (const auto& remove_full_places = turn.campaign.get_hooks<RetreatHooks>().remove_full_places)
    remove_full_places(turn, retreat);
}

bool matches_destination_kind(const TurnContext& turn, const Occupiers& occupiers, const Retreat& retreat,
                              const std::string& kind, PlaceId place) {
  if (kind == "came-from") return place == retreat.origin;
  if (kind == "guarded") return occupiers.contains(place);
  if (kind == "held") return can_share_location(turn, get_holder(turn.world, place), retreat.owner);
  return kind == "any" || turn.campaign.get_hooks<RetreatHooks>().destination_kinds.at(kind)(turn, retreat, place);
}

PlaceId choose_destination(const TurnContext& turn, const Occupiers& occupiers, Retreat& retreat) {
  compute_places_with_capacity(turn, occupiers, retreat);
  std::vector<PlaceId> choices;
  for (const std::string& kind : turn.campaign.get_settings<RetreatSettings>().retreat_to) {
    if (!choices.empty()) break;
    for (const PlaceId place : retreat.open_places) {
      if (matches_destination_kind(turn, occupiers, retreat, kind, place)) choices.push_back(place);
    }
  }
  if (choices.empty()) return no_place;
  std::vector<std::string> names;
  for (const PlaceId place : choices) names.push_back(turn.get_map().get_name(place));
  return choices[turn.pick_by_roll(
      "retreat " + turn.get_map().get_name(retreat.from) + " " + turn.get_player_name(retreat.owner), names)];
}

void apply_retreat(TurnContext& turn, const Retreat& retreat, PlaceId destination) {
  std::vector<std::string> names;
  for (Force* force : retreat.forces) {
    force->location = destination;
    force->fell_back = true;
    names.push_back(force->name);
  }
  turn.record_event(retreat.owner, {"fell-back"_msg,
                                    {{"forces", join(names, ", ")},
                                     {"from", turn.get_map().get_name(retreat.from)},
                                     {"to", turn.get_map().get_name(destination)}}});
  for (const auto& hook : turn.campaign.get_hooks<RetreatHooks>().on_retreat) hook(turn, retreat);
}

// Orders allies for a destination with limited capacity: largest first, then those that had not moved before the
// battle, then by die roll.
void sort_by_precedence(const TurnContext& turn, PlaceId destination, std::vector<Retreat>& candidates) {
  if (candidates.size() < 2) return;
  std::ranges::stable_sort(candidates, std::greater(), [&](const Retreat& retreat) {
    Points points = 0;
    for (const Force* force : retreat.forces) points += force->get_points();
    return std::tuple(
        points, retreat.origin == no_place,
        turn.roll_die("room " + turn.get_map().get_name(destination) + " " + turn.get_player_name(retreat.owner),
                      max_number));
  });
}

// Gives `destination` to the player with the most points in `candidates`, and appends the other retreats to
// `rejected_retreats`.
void allocate_destination(TurnContext& turn, PlaceId destination, std::vector<Retreat>& candidates,
                          Occupiers& occupiers, std::vector<Retreat>& rejected_retreats) {
  std::map<std::string, Points> points_by_player;
  for (const Retreat& retreat : candidates) {
    for (const Force* force : retreat.forces)
      points_by_player[turn.get_player_name(retreat.owner)] += force->get_points();
  }
  const auto points = points_by_player | std::views::values | std::ranges::to<std::vector>();
  const std::vector<std::string> names = get_keys(points_by_player);
  const PlayerId winner = occupiers[destination] = turn.world.public_state.find_player(
      names[turn.pick_highest("refuge " + turn.get_map().get_name(destination), names, points)]);
  const bool has_capacity_limit = turn.campaign.get_hooks<RetreatHooks>().remove_full_places != nullptr;
  if (has_capacity_limit) sort_by_precedence(turn, destination, candidates);
  bool is_entered = false;
  for (Retreat& retreat : candidates) {
    if (has_capacity_limit && is_entered) compute_places_with_capacity(turn, occupiers, retreat);
    if (can_share_location(turn, retreat.owner, winner) && std::ranges::contains(retreat.open_places, destination)) {
      is_entered = true;
      apply_retreat(turn, retreat, destination);
    } else {
      rejected_retreats.push_back(std::move(retreat));
    }
  }
}

void resolve_retreats(TurnContext& turn, Occupiers& occupiers, std::vector<Retreat> retreats) {
  while (!retreats.empty()) {
    std::map<PlaceId, std::vector<Retreat>> retreats_by_destination;
    for (Retreat& retreat : retreats) {
      const PlaceId destination = choose_destination(turn, occupiers, retreat);
      if (destination != no_place) {
        retreats_by_destination[destination].push_back(std::move(retreat));
        continue;
      }
      if (const auto& handler = turn.campaign.get_hooks<RetreatHooks>().on_no_destination) {
        handler(turn, retreat);
        continue;
      }
      for (Force* force : retreat.forces) destroy_force(turn, retreat.owner, *force, "surrounded"_msg);
    }
    retreats.clear();
    for (auto& [destination, candidates] : retreats_by_destination)
      allocate_destination(turn, destination, candidates, occupiers, retreats);
  }
}

void run_retreats(TurnContext& turn) {
  if (turn.world.battles.empty()) return;
  Occupiers occupiers;
  resolve_retreats(turn, occupiers, build_retreats(turn, occupiers));
}

}  // namespace

void execute_retreats(TurnContext& turn, std::vector<Retreat> retreats) {
  std::set<const Force*> retreating_forces;
  for (const Retreat& retreat : retreats) retreating_forces.insert(retreat.forces.begin(), retreat.forces.end());
  Occupiers occupiers;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force& force : turn.get_army(player_id).forces) {
      if (turn.campaign.tables.is_on_map(force) && !retreating_forces.contains(&force))
        occupiers[force.location] = player_id;
    }
  }
  resolve_retreats(turn, occupiers, std::move(retreats));
}

std::vector<Retreat> get_pending_retreats(TurnContext& turn) {
  Occupiers occupiers;
  std::vector<Retreat> retreats = build_retreats(turn, occupiers);
  for (Retreat& retreat : retreats) compute_open_places(turn, occupiers, retreat);
  return retreats;
}

namespace {

void declare_retreats(CampaignBuilder& builder) {
  std::vector<std::string> kinds = get_keys(builder.get_hooks<RetreatHooks>().destination_kinds);
  kinds.insert(kinds.begin(), {"came-from", "guarded", "held", "any"});
  builder.require_each_of(kinds, builder.load_settings<RetreatSettings>().retreat_to, "retreat_to");
  builder->steps["retreats"] = run_retreats;
}

const Mechanic retreats_mechanic("retreats", declare_retreats, {"table_battles"});

}  // namespace
}  // namespace fieldpost
