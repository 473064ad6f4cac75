// Resignation, late joining, reinstatement and the transfer of a player's army to another person.

#include "base/text.hpp"
#include "engine/commands/membership/membership.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/first_lists/first_lists.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {
namespace {

std::string get_resign_counter_key() { return std::string(turn_counter_prefix) + "means to resign"; }

Message dry_run_resign(const View& view, const Order& order) {
  if (!order.has_field("confirmed")) return {"resign-asks"_msg};
  if (view.army.get_counter(get_resign_counter_key()) == 0) reject_order("resign-first"_msg);
  return {"resigned"_msg};
}

void resign_player(TurnContext& turn, PlayerId player_id, const Order& order) {
  turn.get_army(player_id).counters[get_resign_counter_key()] = 1;
  if (!order.has_field("confirmed")) return;
  dismiss_player(turn, player_id);
  turn.run_refresh_steps();
}

std::string find_team_name(const PublicState& public_state, const std::string& input_text) {
  for (const PlayerInfo& player : public_state.players) {
    if (fold_case(player.team) == fold_case(input_text)) return player.team;
  }
  return input_text;
}

Message admit_player(TurnContext& turn, const Order& order) {
  World& world = turn.world;
  const std::string& name = order.subject;
  if (const auto error = find_setup_name_error(name)) reject_order(error->key, error->arguments);
  if (world.public_state.find_player(name) != no_player) reject_order("player-exists"_msg, {{"player", name}});
  if (std::ssize(world.players) >= max_players) reject_order("player-count"_msg, {{"most", max_players}});
  if (order.has_field("at") && !accepts_lists(turn.campaign)) reject_order("no-lists-by-mail"_msg);

  const auto player_id = static_cast<PlayerId>(world.players.size());
  world.public_state.player_ids_by_folded_name[fold_case(name)] = player_id;
  world.public_state.players.push_back(
      {name, order.get_text("faction"), false, find_team_name(world.public_state, order.get_text("team"))});
  Army& army = world.players.emplace_back().army;
  army.faction = order.get_text("faction");
  army.treasury = order.get_number("treasury");
  army.state.get_mutable<NewPlayerState>().is_elimination_exempt = true;
  world.get_player(player_id).ready = true;
  for (const auto& hook : turn.campaign.get_hooks<MembershipHooks>().on_admitted) hook(turn, player_id);
  if (order.has_field("at")) {
    turn.get_army(player_id).state.get_mutable<NewPlayerState>().start_place =
        turn.get_map().get_place(order.get_text("at"));
    ask_for_list(turn, player_id);
  }
  record_decision(turn, order);
  turn.publish_event({"player-joined"_msg, {{"player", name}}});
  turn.run_refresh_steps();
  return {order.has_field("at") ? "admitted-to-list"_msg : "admitted-bare"_msg, {{"player", name}}};
}

// The player is not asked for orders until the next turn, so this one neither waits for them nor counts as a miss.
void restore_player(TurnContext& turn, PlayerId player_id) {
  auto& removed_armies = turn.world.state.get_mutable<MembershipHistory>().removed_armies;
  const Army previous_army = std::move(removed_armies[player_id]);
  removed_armies.erase(player_id);
  Army& army = turn.get_army(player_id) = previous_army;
  army.forces.clear();
  army.holdings.clear();
  army.counters.erase("misses");
  army.counters.erase(get_resign_counter_key());
  army.state.get_mutable<NewPlayerState>().is_elimination_exempt = !std::ranges::any_of(
      previous_army.forces, [&](const Force& force) { return turn.campaign.tables.is_on_map(force); });
  turn.world.public_state.players[to_index(player_id)].is_eliminated = false;
  turn.world.get_player(player_id).ready = true;
  deploy_forces(turn, {{player_id, previous_army.forces}});
  if (is_army_list_pending(army)) ask_for_list(turn, player_id);
  for (const auto& hook : turn.campaign.get_hooks<MembershipHooks>().on_reinstated)
    hook(turn, player_id, previous_army);
  turn.run_refresh_steps();
}

Message reinstate_player(TurnContext& turn, const Order& order) {
  const PlayerId player_id = turn.world.public_state.find_player(order.subject);
  const Value arguments{{"player", order.subject}};
  if (!turn.world.is_eliminated(player_id)) reject_order("player-is-in"_msg, arguments);
  turn.send_notice(player_id, {"you-are-reinstated"_msg});
  restore_player(turn, player_id);
  record_decision(turn, order);
  turn.publish_event({"player-reinstated"_msg, arguments});
  return {"reinstated"_msg, arguments};
}

Message transfer_player(TurnContext& turn, const Order& order) {
  const PlayerId player_id = turn.world.public_state.find_player(order.subject);
  const bool was_eliminated = turn.world.is_eliminated(player_id);
  if (was_eliminated) restore_player(turn, player_id);
  // The previous player's misses, questions and pending resignation do not apply to the new one.
  Player& player = turn.world.get_player(player_id);
  player.army.counters.erase("misses");
  player.army.counters.erase(get_resign_counter_key());
  player.ready = was_eliminated || is_army_list_pending(player.army);
  std::erase_if(turn.world.queue, [&](const Question& question) {
    return question.related_player == player_id && (question.kind == "miss" || question.kind == "ask");
  });
  record_decision(turn, order);
  const Value arguments{{"player", order.subject}};
  turn.publish_event({"position-changed-hands"_msg, arguments});
  return {"handed-over"_msg, arguments};
}

std::vector<Order> make_sample_admission(const Campaign& campaign, const World& world) {
  const std::string number = std::to_string(world.players.size() + 1);
  Order order = make_order("admit", "Joiner " + number, {{"email", "joiner" + number + "@example.org"}});
  const std::size_t place_index = world.players.size() * 7 % world.public_state.map.size();
  if (accepts_lists(campaign))
    order.fields.set("at", world.public_state.map.get_name(static_cast<PlaceId>(place_index)));
  const std::string& team = world.public_state.players[place_index % world.players.size()].team;
  if (!team.empty()) order.fields.set("team", team);
  return {order};
}

}  // namespace

void declare_late_join(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.add_order({.verb = {"resign", {}, {field::make_flag("confirmed")}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::answering + 1,
                     .conflict_group = "resign",
                     .bot_probability_percent = 1,
                     .dry_run_order = dry_run_resign,
                     .make_samples =
                         [](const View& view) {
                           const bool has_pending_resignation = view.army.get_counter(get_resign_counter_key()) > 0;
                           return std::vector{make_order(
                               "resign", {}, has_pending_resignation ? Value{{"confirmed", true}} : Value())};
                         }},
                    resign_player);

  Verb admit_verb{"admit",
                  field::make_new_name("", "newcomer"),
                  {field::make_new_name("email", "email"), field::mark_optional(field::make_name("at", "place")),
                   field::mark_optional(field::make_new_name("faction", "faction"))}};
  if (builder->tables.has_teams)
    admit_verb.fields.push_back(field::mark_optional(field::make_new_name("team", "team")));
  if (builder->tables.currency) admit_verb.fields.push_back(field::mark_optional(field::make_number("treasury")));
  builder.add_referee_command(admit_verb, admit_player).make_samples = [&campaign](const World& world) {
    return make_sample_admission(campaign, world);
  };

  const Field player_field = field::make_name("", "player");
  builder.add_referee_command({"reinstate", player_field}, reinstate_player).make_samples = [](const World& world) {
    std::vector<Order> orders;
    for (const auto& removed_entry : world.state.get<MembershipHistory>().removed_armies)
      orders.push_back(make_order("reinstate", world.public_state.get_player_name(removed_entry.first)));
    return orders;
  };
  builder.add_referee_command({"hand-over", player_field, {field::make_prose("to")}}, transfer_player).make_samples =
      [](const World& world) {
        std::vector<Order> orders;
        for (const PlayerInfo& player_info : world.public_state.players) {
          const std::string new_address = "heir" + std::to_string(orders.size()) + "@example.org";
          orders.push_back(make_order("hand-over", player_info.name, {{"to", new_address}}));
        }
        return orders;
      };
}

}  // namespace fieldpost
