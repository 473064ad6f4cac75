#include "engine/commands/renaming/renaming.hpp"

#include <ranges>

#include "base/text.hpp"
#include "engine/commands/renaming/references.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/battles/battle_history.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {
namespace {

// Limited because each rename can send mail to every side of a battle.
constexpr int max_renames_per_turn = 20;

std::string get_rename_count_key() { return std::string(turn_counter_prefix) + "renames"; }

template <class Object>
void rename_in_record(const TurnContext& turn, const NameChange& change, Object& object, PlayerId owner) {
  const Value old_value = stored::to_value(object);
  const Value new_value = rename_references(turn.campaign, turn.world, change, old_value, owner);
  if (new_value == old_value) return;
  object = Object();
  stored::from_value(new_value, object);
}

void rename_in_player(TurnContext& turn, const NameChange& change, PlayerId player_id) {
  Player& player = turn.world.get_player(player_id);
  const std::vector<Question> old_questions = player.questions;
  rename_in_record(turn, change, player, player_id);
  // The daemon finds the mail that asked a question by its subject, so it must be asked again.
  for (const auto& [old_question, question] : std::views::zip(old_questions, player.questions)) {
    if (question.subject != old_question.subject)
      turn.input_result.asked_questions.push_back({player_id, question.kind, question.subject});
  }
}

// Applies `change` to the records of `players`, to their battles, and to all shared state.
void rename_everywhere(TurnContext& turn, const NameChange& change, const std::vector<PlayerId>& players) {
  World& world = turn.world;
  for (const PlayerId player_id : players) rename_in_player(turn, change, player_id);
  for (auto& [name, battle] : world.battles) {
    if (std::ranges::any_of(battle.sides,
                            [&](const Side& side) { return std::ranges::contains(players, side.player); }))
      rename_in_record(turn, change, battle, no_player);
  }
  rename_in_record(turn, change, world.queue, no_player);
  rename_in_record(turn, change, world.state, no_player);
  rename_in_record(turn, change, world.public_state.state, no_player);
}

// Rejects a rename that would change a roll that the sides have seen. Dice labels contain the player's and the force's
// names, and are rolled again at each review of a settled battle and in a rerun. An empty `force_name` means every
// force of `owner`.
void require_no_pending_dice(const World& world, PlayerId owner, const std::string& force_name) {
  if (world.is_rerun) reject_order("rename-before-rerun"_msg);
  for (const std::string& name : world.get_player(owner).battles) {
    const Battle& battle = world.battles.at(name);
    for (const Troop& troop : battle.find_side(owner)->troops) {
      if (!battle.verdict || (!force_name.empty() && troop.force.name != force_name)) continue;
      const std::string label = world.public_state.get_player_name(owner) + " " + troop.force.name;
      if (std::ranges::any_of(world.dice.rolls, [&](const auto& roll) { return roll.first.contains(label); }))
        reject_order("rename-after-dice"_msg, {{"force", troop.force.name}});
    }
  }
}

// Throws `ValidationError` unless `old_name` can become `new_name`. Uses only the owner's knowledge.
void check_force_rename(const Army& army, const std::vector<Order>& orders, const std::string& old_name,
                        const std::string& new_name) {
  const Force* force = army.find_force(old_name);
  if (force == nullptr) reject_order("rename-not-a-force"_msg, {{"force", old_name}});
  if (is_hero(*force)) reject_order("rename-hero"_msg, {{"force", old_name}});
  if (new_name == old_name) reject_order("rename-unchanged"_msg, {{"name", new_name}});
  if (fold_case(new_name) == fold_case(old_name)) return;
  require_new_name(army, new_name);
  if (std::ranges::any_of(orders, [&](const Order& order) { return fold_case(order.subject) == fold_case(new_name); }))
    reject_order("name-in-use"_msg, {{"name", new_name}});
}

// Rejects `name` if a record of `owner` refers to it. It may belong to a unit on order, or to a detachment that has not
// yet reported.
void require_unreferenced_name(const TurnContext& turn, PlayerId owner, const std::string& name) {
  const Value stored_player = stored::to_value(turn.world.get_player(owner));
  const NameChange probe{NameChange::Kind::force, owner, name, ""};
  if (rename_references(turn.campaign, turn.world, probe, stored_player, owner) != stored_player)
    reject_order("name-in-use"_msg, {{"name", name}});
}

// An observer learns the new name only where the force is still as they last saw it.
void rename_in_sightings(World& world, const NameChange& change) {
  const Force* force = world.get_player(change.player).army.find_force(change.new_name);
  if (force == nullptr) return;
  for (Player& observer : world.players) {
    if (observer.believed_army) continue;
    for (Sighting& sighting : observer.sightings) {
      if (sighting.owner == change.player && sighting.location == force->location && !sighting.has_left &&
          sighting.turn >= world.public_state.get_last_closed_turn()) {
        std::ranges::replace(sighting.forces, change.old_name, change.new_name);
      }
    }
  }
}

Message rename_force(TurnContext& turn, PlayerId owner, const std::string& old_name, const std::string& new_name) {
  World& world = turn.world;
  const Player& player = world.get_player(owner);
  check_force_rename(player.believed_army ? *player.believed_army : player.army, player.orders, old_name, new_name);
  require_unreferenced_name(turn, owner, new_name);
  require_no_pending_dice(world, owner, old_name);
  const std::vector<std::string> battles = player.battles;
  std::vector<PlayerId> players{owner};
  for (const std::string& name : battles) {
    for (const Side& side : world.battles.at(name).sides) append_unique(players, side.player);
  }
  const NameChange change{NameChange::Kind::force, owner, old_name, new_name};
  rename_everywhere(turn, change, players);
  rename_in_sightings(world, change);
  const Message message{"force-renamed"_msg,
                        {{"player", turn.get_player_name(owner)}, {"old", old_name}, {"new", new_name}}};
  for (const std::string& name : battles) {
    Battle& battle = world.battles.at(name);
    if (battle.find_side(owner)->find_troop(new_name) == nullptr) continue;
    notify_sides(turn, battle, message, owner);
    review_battle(turn, battle);
  }
  return message;
}

// A friendly game is named after its two players.
void rename_friendly_games(TurnContext& turn, PlayerId player_id) {
  World& world = turn.world;
  const auto make_name = [&](const auto& sides) {
    return turn.get_player_name(sides.front().player) + " v " + turn.get_player_name(sides.back().player);
  };
  for (PastBattle& past_battle : world.state.get_mutable<BattleHistory>().battles) {
    if (past_battle.location == no_place) past_battle.name = make_name(past_battle.sides);
  }
  for (const std::string& old_name : std::vector(world.get_player(player_id).battles)) {
    const Battle& friendly_game = world.battles.at(old_name);
    if (friendly_game.location != no_place) continue;
    const std::vector players{friendly_game.sides.front().player, friendly_game.sides.back().player};
    const std::string new_name = make_name(friendly_game.sides);
    rename_everywhere(turn, {NameChange::Kind::battle, no_player, old_name, new_name}, players);
    auto entry = world.battles.extract(old_name);
    entry.key() = new_name;
    world.battles.insert(std::move(entry));
  }
}

// The old name stays in the index of folded names, for published news and for mail in transit.
Message rename_player(TurnContext& turn, PlayerId player_id, const std::string& new_name) {
  PublicState& public_state = turn.world.public_state;
  const std::string old_name = public_state.get_player_name(player_id);
  if (const auto error = find_setup_name_error(new_name)) reject_order(error->key, error->arguments);
  if (new_name == old_name) reject_order("rename-unchanged"_msg, {{"name", new_name}});
  const bool is_team_name = std::ranges::any_of(
      public_state.players, [&](const PlayerInfo& player) { return fold_case(player.team) == fold_case(new_name); });
  if (is_team_name || !std::ranges::contains(std::array{no_player, player_id}, public_state.find_player(new_name)))
    reject_order("player-name-in-use"_msg, {{"name", new_name}});
  require_no_pending_dice(turn.world, player_id, "");
  std::vector<PlayerId> players = turn.world.get_participants();
  std::erase(players, referee);
  public_state.player_ids_by_folded_name[fold_case(new_name)] = player_id;
  rename_everywhere(turn, {NameChange::Kind::player, player_id, old_name, new_name}, players);
  public_state.players[to_index(player_id)].name = new_name;
  rename_friendly_games(turn, player_id);
  for (const std::string& name : turn.world.get_player(player_id).battles)
    review_battle(turn, turn.world.battles.at(name));
  const Message message{"player-renamed"_msg, {{"old", old_name}, {"new", new_name}}};
  turn.publish_event(message);
  turn.broadcast_notice(message);
  return message;
}

Message rename_for_referee(TurnContext& turn, const Order& order) {
  const World& world = turn.world;
  if (is_player_rename(world, order))
    return rename_player(turn, world.public_state.find_player(order.subject), order.get_text("to"));
  // The referee's vocabulary has one spelling for all the armies that share a name.
  std::vector<std::pair<PlayerId, std::string>> matches;
  for (const PlayerId player_id : world.get_active_players()) {
    if (order.has_field("owner") && player_id != world.public_state.find_player(order.get_text("owner"))) continue;
    for (const Force& force : world.get_player(player_id).army.forces) {
      if (fold_case(force.name) == fold_case(order.subject)) matches.emplace_back(player_id, force.name);
    }
  }
  if (matches.empty()) reject_order("rename-not-a-force"_msg, {{"force", order.subject}});
  if (matches.size() > 1) reject_order("rename-needs-owner"_msg, {{"force", order.subject}});
  const auto& [owner, old_name] = matches.front();
  Message message = rename_force(turn, owner, old_name, order.get_text("to"));
  turn.record_event(referee, message);
  turn.send_notice(owner, {"force-renamed-by-referee"_msg, message.arguments});
  return message;
}

// Renames are applied after the rest of a mail, whose lines were parsed with the old names.
void apply_accepted_renames(TurnContext& turn, PlayerId player_id) {
  Receipt& receipt = turn.input_result.receipt;
  const std::size_t rejected_count = receipt.rejected.size();
  std::erase_if(receipt.accepted, [&](const OrderResult& order_result) {
    if (order_result.order.verb != "rename") return false;
    try {
      if (turn.get_army(player_id).get_counter(get_rename_count_key()) >= max_renames_per_turn)
        reject_order("too-many-renames"_msg, {{"most", max_renames_per_turn}});
      rename_force(turn, player_id, order_result.order.subject, order_result.order.get_text("to"));
      ++turn.get_army(player_id).counters[get_rename_count_key()];
      return false;
    } catch (const ValidationError& validation_error) {
      receipt.add_rejection(order_result.order, validation_error.diagnostics.front().cause);
      return true;
    }
  });
  for (OrderResult& order_result : receipt.accepted) {
    if (order_result.message.key != "ready"_msg || receipt.rejected.size() == rejected_count) continue;
    order_result.message.key = "ready-withheld"_msg;
    turn.world.get_player(player_id).ready = false;
  }
}

// Adds or removes a suffix, so that names stay short however long a simulation runs.
Order make_sample_rename(const std::string& name) {
  constexpr std::string_view suffix = " II";
  return make_order(
      "rename", name,
      {{"to", name.ends_with(suffix) ? name.substr(0, name.size() - suffix.size()) : name + std::string(suffix)}});
}

void declare_rename_order(CampaignBuilder& builder) {
  Field new_name_field = field::make_new_name("to", "force");
  new_name_field.aliases_subject = true;
  builder.add_order({.verb = {"rename", field::make_name("", "force"), {new_name_field}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::answering,
                     .conflict_group = "rename",
                     .bot_probability_percent = 1,
                     .dry_run_order = [](View& view, Order& order) -> Message {
                       check_force_rename(view.army, view.orders, order.subject, order.get_text("to"));
                       return {"rename-accepted"_msg, {{"old", order.subject}, {"new", order.get_text("to")}}};
                     },
                     .make_samples =
                         [](const View& view) {
                           std::vector<Order> orders;
                           for (const Force& force : view.army.forces) orders.push_back(make_sample_rename(force.name));
                           return orders;
                         }});
  builder->on_submit.emplace_back(apply_accepted_renames);
}

void declare_rename_command(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder->referee_name_providers["player or force"] = [&campaign](const World& world) {
    std::vector<std::string> names;
    for (const PlayerInfo& player : world.public_state.players) names.push_back(player.name);
    names.append_range(campaign.referee_name_providers.at("force")(world));
    return names;
  };
  const Verb verb{"rename",
                  field::make_name("", "player or force"),
                  {field::mark_optional(field::make_name("owner", "player")), field::make_new_name("to", "force")}};
  builder.add_referee_command(verb, rename_for_referee).make_samples = [](const World& world) {
    std::vector<Order> orders;
    for (const PlayerId player_id : world.get_active_players()) {
      orders.push_back(make_sample_rename(world.public_state.get_player_name(player_id)));
      const std::vector<Force>& forces = world.get_player(player_id).army.forces;
      if (forces.empty()) continue;
      orders.push_back(make_sample_rename(forces.front().name));
      orders.back().fields.set("owner", world.public_state.get_player_name(player_id));
    }
    return orders;
  };
}

}  // namespace

bool is_player_rename(const World& world, const Command& command) {
  const PlayerId player_id = world.public_state.find_player(command.subject);
  return command.verb == "rename" && command.fields.find("owner") == nullptr && player_id != no_player &&
         fold_case(world.public_state.get_player_name(player_id)) == fold_case(command.subject);
}

void declare_renaming(CampaignBuilder& builder) {
  const bool is_house_order =
      std::ranges::any_of(builder->rules.orders, [](const OrderRule& rule) { return rule.verb.name == "rename"; });
  if (!is_house_order) declare_rename_order(builder);
  declare_rename_command(builder);
}

}  // namespace fieldpost
