// A defeated force with no retreat route stays in place, and must fight again or break out.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/movement/alternating/alternating_moves.hpp"
#include "engine/rules/movement_hooks.hpp"
#include "engine/rules/retreat_hooks.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct Trap {
  PlaceId location = no_place;
  PlayerId trapped_player = no_player;
  int turn = 0;  // the turn in which the trap must be resolved
  FIELDPOST_RECORD("at", location, "caught", trapped_player, "turn", turn)
};

struct ActiveTraps {
  static constexpr std::string_view storage_key = "sprung traps";
  std::vector<Trap> traps;
  FIELDPOST_RECORD("traps", traps)
};

std::vector<Trap> get_current_traps(const PublicState& public_state) {
  std::vector<Trap> traps = public_state.state.get<ActiveTraps>().traps;
  std::erase_if(traps, [&](const Trap& trap) { return trap.turn != public_state.turn; });
  return traps;
}

void record_trap(TurnContext& turn, const Retreat& retreat) {
  const int next_turn = turn.world.public_state.turn + 1;
  std::vector<Trap>& traps = turn.world.public_state.state.get_mutable<ActiveTraps>().traps;
  std::erase_if(traps, [&](const Trap& trap) { return trap.turn != next_turn; });
  traps.push_back({retreat.from, retreat.owner, next_turn});
  for (const Force* force : retreat.forces) {
    turn.publish_event({"army-trapped"_msg,
                        {{"player", turn.get_player_name(retreat.owner)},
                         {"force", force->name},
                         {"at", turn.get_map().get_name(retreat.from)}}});
  }
}

bool is_trapped(const World& world, PlayerId player_id, const Force& force) {
  return std::ranges::any_of(
             get_current_traps(world.public_state),
             [&](const Trap& trap) { return trap.location == force.location && trap.trapped_player == player_id; }) &&
         has_other_side_at(world, player_id, force.location);
}

// Returns the places of the traps where the player of `view` shares a place with an enemy: as the victor if
// `as_victor`, else as the trapped player.
std::vector<PlaceId> find_known_traps(const View& view, bool as_victor) {
  std::vector<PlaceId> places;
  for (const Trap& trap : get_current_traps(*view.public_state)) {
    const bool is_relevant = as_victor ? !view.public_state->are_allied(trap.trapped_player, view.player_id)
                                       : trap.trapped_player == view.player_id;
    if (is_relevant && has_other_side_at(view, trap.location) &&
        find_by(view.army.forces, &Force::location, trap.location) != nullptr)
      append_unique(places, trap.location);
  }
  return places;
}

Message dry_run_forced_battle(const View& view, const Order& order) {
  if (!std::ranges::contains(find_known_traps(view, true), view.get_map().get_place(order.subject)))
    reject_order("nobody-trapped"_msg, {{"at", order.subject}});
  return {"will-force-battle"_msg, {{"at", order.subject}}};
}

std::vector<Order> list_forced_battles(const View& view) {
  std::vector<Order> orders;
  for (const PlaceId place : find_known_traps(view, true))
    orders.push_back(make_order("force-battle", view.get_map().get_name(place)));
  return orders;
}

void force_battles(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Order& order : turn.world.get_player(player_id).orders) {
      if (order.verb != "force-battle") continue;
      const PlaceId place = turn.get_map().get_place(order.subject);
      if (!std::ranges::contains(find_known_traps(make_view(turn.world, player_id), true), place)) continue;
      pin_place(turn, player_id, place);
      log_move(turn, {"battle-forced"_msg, {{"player", turn.get_player_name(player_id)}, {"at", order.subject}}});
    }
  }
}

void attack_if_trapped(TurnContext& turn, PlayerId player_id, const Force& force) {
  if (!is_trapped(turn.world, player_id, force)) return;
  pin_place(turn, player_id, force.location);
  log_move(turn, {"trapped-army-attacks"_msg,
                  {{"player", turn.get_player_name(player_id)},
                   {"force", force.name},
                   {"at", turn.get_map().get_name(force.location)}}});
}

void add_trap_warnings(const View& view, Value& document) {
  if (view.public_state->orders_closed) return;
  for (const bool as_victor : {true, false}) {
    for (const PlaceId place : find_known_traps(view, as_victor)) {
      add_message(document, "warnings",
                  {as_victor ? "warn-enemy-trapped"_msg : "warn-you-are-trapped"_msg,
                   {{"at", view.get_map().get_name(place)}}});
    }
  }
}

void declare_trapping(CampaignBuilder& builder) {
  builder.get_hooks<RetreatHooks>().on_no_destination = record_trap;
  auto& hooks = builder.get_hooks<AlternationHooks>();
  hooks.can_disengage.emplace_back([](const PublicState& public_state, PlaceId place) {
    return std::ranges::any_of(get_current_traps(public_state),
                               [&](const Trap& trap) { return trap.location == place; });
  });
  hooks.on_moves_begin.emplace_back(force_battles);
  hooks.must_move_first.emplace_back(is_trapped);
  hooks.on_stay.emplace_back(attack_if_trapped);
  builder.add_order({.verb = {"force-battle", field::make_name("", "place")},
                     .stage = stage::moving,
                     .conflict_group = "force-battle",
                     .bot_probability_percent = 60,
                     .dry_run_order = dry_run_forced_battle,
                     .make_samples = list_forced_battles});
  builder->rules.section_writers.emplace_back(add_trap_warnings);
}

const Mechanic trapping_mechanic("trapping", declare_trapping, {"alternating_moves", "retreats"});

}  // namespace
}  // namespace fieldpost
