// Report panels for the last and the next move phase.

#include "base/text.hpp"
#include "engine/mechanics/diplomacy/priority.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/movement/alternating/alternating_moves.hpp"
#include "engine/model/describe.hpp"
#include "engine/rules/movement_hooks.hpp"
#include "engine/rules/passability.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

Message describe_priority(const Campaign& campaign, const View& view) {
  const PublicState& public_state = *view.public_state;
  const auto& priority = public_state.state.get<SidePriority>();
  Value arguments{{"side", priority.side}};
  if (!priority.rolls.empty()) {
    arguments.set("roll", priority.rolls.at(priority.side));
    arguments.set("against", priority.rolls.at(campaign.get_settings<TwoSides>().get_other_side(priority.side)));
  }
  const std::vector<PlayerId> rotation = get_default_rotation(public_state, public_state.get_team(view.player_id));
  arguments.set("rotation", rotation.size() > 1 ? join_player_names(public_state, rotation) : "");
  return {"who-moves-first"_msg, arguments};
}

}  // namespace

bool has_pending_battle(const Campaign& campaign, const View& view, PlaceId place) {
  const PublicState& public_state = *view.public_state;
  const auto& pinned_places = public_state.state.get<PublicMovePhase>().pinned_places;
  if (public_state.orders_closed) return pinned_places.contains(place) && pinned_places.at(place) == no_player;
  const bool has_friendly_force =
      find_by(view.army.forces, &Force::location, place) != nullptr ||
      std::ranges::any_of(view.sightings, [&](const Sighting& sighting) {
        return sighting.location == place && public_state.are_allied(sighting.owner, view.player_id);
      });
  return has_friendly_force && has_other_side_at(view, place) &&
         !std::ranges::any_of(campaign.get_hooks<AlternationHooks>().can_disengage,
                              [&](const auto& predicate) { return predicate(public_state, place); });
}

Message describe_move_options(const Campaign& campaign, const View& view, const Force& force) {
  std::vector<PlaceId> clear_places;
  std::vector<PlaceId> hostile_places;
  for (const PlaceId place : get_passable_neighbours(campaign, view.get_map(), force.location)) {
    if (!has_pending_battle(campaign, view, place))
      (has_other_side_at(view, place) ? hostile_places : clear_places).push_back(place);
  }
  return {"march-options"_msg,
          {{"force", force.name},
           {"at", view.get_map().get_name(force.location)},
           {"clear", join(get_place_names(view.get_map(), clear_places), ", ")},
           {"hostile", join(get_place_names(view.get_map(), hostile_places), ", ")}}};
}

void render_alternation(const Campaign& campaign, const View& view, Value& document) {
  const PublicState& public_state = *view.public_state;
  const auto& move_phase = public_state.state.get<PublicMovePhase>();
  document.set("moves_seen", DocumentConverter(public_state)(move_phase.log));
  if (move_phase.turn == public_state.get_last_closed_turn())
    add_panel(document, {"title-all-moves"_msg, {{"turn", move_phase.turn}}}, move_phase.log);
  if (public_state.is_over || public_state.players[to_index(view.player_id)].is_eliminated) return;
  if (public_state.phase && !move_phase.in_progress) return;

  std::vector<Message> lines{describe_priority(campaign, view)};
  for (const Force& force : view.army.forces) {
    if (can_still_move(public_state, force) && view.find_battle_at(force.location) == nullptr)
      lines.push_back(describe_move_options(campaign, view, force));
  }
  add_panel(document, {"title-next-moves"_msg, {{"turn", public_state.turn}}}, lines);
  const std::vector<Order> samples = suggest_moves(campaign, view);
  if (samples.empty()) return;
  for (const MessageKey& key : {"form-list-order"_msg, "form-list-rank"_msg, "form-list-else"_msg}) {
    if (!campaign.get_settings<AlternationSettings>().is_live()) add_message(document, "form_notes", {key});
  }
  document.set("sample_order", campaign.rules.format_order(samples.front()));
  add_message(document, "order_hints",
              {campaign.get_settings<AlternationSettings>().is_live() ? "hint-live-moves"_msg : "hint-move-lists"_msg});
}

}  // namespace fieldpost
