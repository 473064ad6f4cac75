#include "engine/mechanics/diplomacy/alliances.hpp"

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/rules/retreat_hooks.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct Pacts {
  static constexpr std::string_view storage_key = "pacts";
  std::vector<PlayerId> offer_recipients;  // mutual offers form an alliance
  std::vector<PlayerId> allies;
  std::vector<PlayerId> proposers;      // players whose offers are unanswered
  std::vector<PlayerId> former_allies;  // alliances that ended in this turn
  FIELDPOST_RECORD("offered", offer_recipients, "allies", allies, "suitors", proposers, "broken", former_allies)
};

const Pacts& get_pacts(const World& world, PlayerId player_id) {
  return world.get_player(player_id).army.state.get<Pacts>();
}

Message offer_pact(View& view, const Order& order) {
  const PlayerId other_player_id = view.public_state->find_player(order.subject);
  const Value arguments{{"player", order.subject}};
  if (view.public_state->players[to_index(other_player_id)].is_eliminated) reject_order("player-is-out"_msg, arguments);
  Pacts& pacts = view.army.state.get_mutable<Pacts>();
  if (view.public_state->are_allied(view.player_id, other_player_id) ||
      std::ranges::contains(pacts.allies, other_player_id))
    reject_order("allied-already"_msg, arguments);
  append_unique(pacts.offer_recipients, other_player_id);
  return {"pact-offered"_msg, arguments};
}

Message renounce_pact(View& view, const Order& order) {
  const Value arguments{{"player", order.subject}};
  if (std::erase(view.army.state.get_mutable<Pacts>().offer_recipients,
                 view.public_state->find_player(order.subject)) == 0)
    reject_order("no-pact"_msg, arguments);
  return {"pact-renounced"_msg, arguments};
}

// Updates the pacts of `player_id` from the offers of `other_player_id`.
void update_pact(TurnContext& turn, PlayerId player_id, PlayerId other_player_id) {
  Pacts& pacts = turn.get_army(player_id).state.get_mutable<Pacts>();
  const bool has_offer = std::ranges::contains(get_pacts(turn.world, other_player_id).offer_recipients, player_id) &&
                         !turn.world.is_eliminated(other_player_id);
  const Value arguments{{"player", turn.get_player_name(other_player_id)}};
  const bool had_offer = std::erase(pacts.proposers, other_player_id) > 0;
  if (std::ranges::contains(pacts.allies, other_player_id)) {
    if (has_offer && std::ranges::contains(pacts.offer_recipients, other_player_id)) return;
    std::erase(pacts.allies, other_player_id);
    pacts.former_allies.push_back(other_player_id);
    turn.record_event(player_id, {"pact-ended"_msg, arguments});
  } else if (has_offer && std::ranges::contains(pacts.offer_recipients, other_player_id)) {
    pacts.allies.push_back(other_player_id);
    turn.record_event(player_id, {"pact-made"_msg, arguments});
  } else if (has_offer) {
    pacts.proposers.push_back(other_player_id);
    if (!had_offer) turn.record_event(player_id, {"pact-proposed"_msg, arguments});
  }
}

void resolve_pacts(TurnContext& turn) {
  execute_all_orders(turn, stage::diplomacy, stage::diplomacy);
  std::map<PlayerId, std::vector<PlayerId>> counterparts;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const Pacts& pacts = get_pacts(turn.world, player_id);
    for (const auto* counterpart_ids : {&pacts.offer_recipients, &pacts.allies, &pacts.proposers}) {
      for (const PlayerId other_player_id : *counterpart_ids) {
        append_unique(counterparts[player_id], other_player_id);
        if (!turn.world.is_eliminated(other_player_id)) append_unique(counterparts[other_player_id], player_id);
      }
    }
    turn.get_army(player_id).state.get_mutable<Pacts>().former_allies.clear();
  }
  for (auto& [player_id, counterpart_ids] : counterparts) {
    std::ranges::sort(counterpart_ids);
    for (const PlayerId other_player_id : counterpart_ids) update_pact(turn, player_id, other_player_id);
  }
  // After an alliance ends, both parties must offer again.
  for (const auto& entry : counterparts) {
    Pacts& pacts = turn.get_army(entry.first).state.get_mutable<Pacts>();
    std::erase_if(pacts.offer_recipients, [&](PlayerId other_player_id) {
      return std::ranges::contains(pacts.former_allies, other_player_id);
    });
  }
}

void render_pacts(const View& view, Value& document) {
  const Pacts& pacts = view.army.state.get<Pacts>();
  std::vector<Message> lines;
  std::vector<std::string> allies;
  for (const PlayerId other_player_id : pacts.offer_recipients) {
    const bool is_ally = std::ranges::contains(pacts.allies, other_player_id);
    if (is_ally) allies.push_back(view.public_state->get_player_name(other_player_id));
    lines.push_back({is_ally ? "pact-made"_msg : "pact-offered"_msg,
                     {{"player", view.public_state->get_player_name(other_player_id)}}});
  }
  for (const PlayerId other_player_id : pacts.proposers)
    lines.push_back({"pact-proposed"_msg, {{"player", view.public_state->get_player_name(other_player_id)}}});
  document.set("allies", allies);
  add_panel(document, {"panel-pacts"_msg}, lines);
}

void declare_alliances(CampaignBuilder& builder) {
  const Field player = field::make_name("", "player");
  builder.add_order({.verb = {"ally", player, {}, {"help-ally-nation"_msg}},
                     .stage = stage::diplomacy,
                     .conflict_group = "pact",
                     .bot_probability_percent = 3,
                     .dry_run_order = offer_pact});
  builder.add_order({.verb = {"renounce", player, {}, {"help-renounce-nation"_msg}},
                     .stage = stage::diplomacy,
                     .conflict_group = "pact",
                     .bot_probability_percent = 8,
                     .dry_run_order = renounce_pact});
  builder->steps["alliances"] = resolve_pacts;
  builder.get_hooks<RetreatHooks>().can_share_place = are_at_peace;
  builder->rules.section_writers.emplace_back(render_pacts);
}

const Mechanic alliances_mechanic("alliances", declare_alliances);

}  // namespace

bool are_at_peace(const World& world, PlayerId player_id, PlayerId other_player_id) {
  return world.public_state.are_allied(player_id, other_player_id) ||
         (player_id >= PlayerId{0} && std::ranges::contains(get_pacts(world, player_id).allies, other_player_id));
}

bool was_alliance_broken(const World& world, PlayerId player_id, PlayerId other_player_id) {
  return std::ranges::contains(get_pacts(world, player_id).former_allies, other_player_id);
}

bool is_friendly_place(const View& view, PlaceId place) {
  const auto owner = view.public_state->owners.find(place);
  if (owner == view.public_state->owners.end()) return view.army.holds_place(place);
  const Pacts& pacts = view.army.state.get<Pacts>();
  return view.public_state->are_allied(view.player_id, owner->second) ||
         (std::ranges::contains(pacts.allies, owner->second) &&
          std::ranges::contains(pacts.offer_recipients, owner->second));
}

bool has_enemy_at(const World& world, PlayerId player_id, PlaceId place) {
  return std::ranges::any_of(world.get_active_players(), [&](PlayerId other_player_id) {
    return !are_at_peace(world, player_id, other_player_id) &&
           find_by(world.get_player(other_player_id).army.forces, &Force::location, place) != nullptr;
  });
}

}  // namespace fieldpost
