#include "engine/commands/access/parties.hpp"

#include "engine/mechanics/combat/battles/battle_history.hpp"
#include "engine/mechanics/combat/battles/rulings.hpp"
#include "engine/turn/advance.hpp"

namespace fieldpost {
namespace {

// Adds the holders and occupants of `place` to `parties`. Uses each player's own knowledge, or a rejection would
// disclose a secret to that player.
void add_place_parties(const World& world, PlaceId place, std::vector<PlayerId>& parties) {
  if (const auto owner = world.public_state.owners.find(place); owner != world.public_state.owners.end())
    parties.push_back(owner->second);
  for (const PlayerId player_id : world.get_active_players()) {
    const Player& player = world.get_player(player_id);
    const Army& known_army = player.believed_army ? *player.believed_army : player.army;
    if (known_army.holds_place(place) || find_by(known_army.forces, &Force::location, place) != nullptr)
      parties.push_back(player_id);
  }
}

// Returns the assets, open questions and orders of `player_id`, without their knowledge records.
Value get_protected_state(const World& world, PlayerId player_id) {
  constexpr std::array knowledge_records{"monster_precedents", "province_secrets", "known_places", "surveys"};
  const Player& player = world.get_player(player_id);
  Value army = stored::to_value(player.army);
  Value::Members records = army["state"].get_members();
  std::erase_if(records,
                [&](const Value::Member& record) { return std::ranges::contains(knowledge_records, record.first); });
  army.set("state", std::move(records));
  Value::Items questions;
  for (const Question& question : player.questions) questions.push_back({{question.kind, question.subject}});
  return Value::Items{std::move(army), stored::to_value(player.orders), std::move(questions), player.battles,
                      world.is_eliminated(player_id)};
}

// Returns the battle `name`, every force that is in it or at its place, and the orders of those forces.
Value get_battle_state(const World& world, const std::string& name) {
  const auto found = world.battles.find(name);
  if (found == world.battles.end()) return {};
  const Battle& battle = found->second;
  Value::Items state{stored::to_value(battle)};
  for (const PlayerId player_id : world.get_active_players()) {
    const Side* side = battle.find_side(player_id);
    const auto is_troop = [&](const Force& force) {
      return side != nullptr && side->find_troop(force.name) != nullptr;
    };
    for (const Force& force : world.get_player(player_id).army.forces) {
      const bool is_present = battle.location != no_place && force.location == battle.location;
      if (!is_present && !is_troop(force) && !std::ranges::any_of(force.units, is_troop)) continue;
      state.push_back(stored::to_value(force));
      for (const Order& order : world.get_player(player_id).orders) {
        if (order.subject == force.name) state.push_back(stored::to_value(order));
      }
    }
  }
  return state;
}

void add_corrected_sides(const World& old_world, const World& new_world, std::vector<PlayerId>& affected_players) {
  const auto& old_battles = old_world.state.get<BattleHistory>().battles;
  const auto& new_battles = new_world.state.get<BattleHistory>().battles;
  for (std::size_t index = 0; index < new_battles.size(); ++index) {
    const int old_count = index < old_battles.size() ? old_battles[index].correction_count : 0;
    if (new_battles[index].correction_count == old_count) continue;
    for (const PastSide& side : new_battles[index].sides) affected_players.push_back(side.player);
  }
}

}  // namespace

std::vector<PlayerId> get_side_players(const Battle& battle) {
  return battle.sides | std::views::transform(&Side::player) | std::ranges::to<std::vector>();
}

std::vector<PlayerId> get_named_parties(const World& world, const Command& command, const Verb& verb,
                                        PlaceScope place_scope) {
  std::vector<PlayerId> parties;
  const auto add_name = [&](const Field& field, const std::string& name) {
    if (name.empty()) return;
    const Battle* battle = nullptr;
    if (field.kind == "player") {
      parties.push_back(world.public_state.find_player(name));
    } else if (field.kind == "battle" && world.battles.contains(name)) {
      battle = &world.battles.at(name);
    } else if (field.kind == any_battle_kind) {
      battle = find_open_battle(world, command);
    } else if (field.kind == "place" &&
               (place_scope == PlaceScope::all || (place_scope == PlaceScope::subject && &field == &verb.subject))) {
      add_place_parties(world, world.public_state.map.get_place(name), parties);
    }
    if (battle != nullptr) parties.append_range(get_side_players(*battle));
  };
  add_name(verb.subject, command.subject);
  for (const Field& field : verb.fields) {
    const Value& argument = command.fields[get_field_key(field)];
    for (const Value& name : argument.has_kind(Value::Kind::list) ? argument.get_items() : Value::Items{argument})
      add_name(field, name.get_text());
  }
  return parties;
}

std::vector<PlayerId> get_affected_players(const Campaign& campaign, const World& world, const Input& input) {
  World new_world = world;
  apply_input(campaign, new_world, input);
  std::vector<PlayerId> affected_players;
  for (const PlayerId player_id : world.get_participants()) {
    if (player_id != referee && get_protected_state(world, player_id) != get_protected_state(new_world, player_id))
      affected_players.push_back(player_id);
  }
  // A battle that opens is in the protected state of each of its sides.
  for (const auto& [name, battle] : world.battles) {
    if (get_battle_state(world, name) != get_battle_state(new_world, name))
      affected_players.append_range(get_side_players(battle));
  }
  add_corrected_sides(world, new_world, affected_players);
  return affected_players;
}

std::vector<PlayerId> get_question_parties(const Campaign& campaign, const World& world, const Question& question) {
  const QuestionAccess& access = campaign.question_rules.at(question.kind).access;
  if (!access.get_parties) return world.get_active_players();
  std::vector<PlayerId> parties = access.get_parties(world, question);
  if (!access.runs_scripts) return parties;
  for (const Order& sample_ruling : question.sample_answers) {
    parties.append_range(get_affected_players(
        campaign, world,
        {.sender = referee, .time = question.asked_at, .now = question.asked_at, .orders = {sample_ruling}}));
  }
  return parties;
}

std::vector<PlayerId> get_interrupted_sides(const World& world, Time now) {
  const Time game_time = world.public_state.paused ? world.window.paused_at : now;
  std::vector<PlayerId> sides;
  for (const PlayerId player_id : world.get_participants()) {
    for (const Question& question : world.get_questions(player_id)) {
      const auto battle = world.battles.find(question.subject);
      if (battle != world.battles.end() && question.blocks_turn &&
          question.get_due_time(world.public_state.deadline) > game_time) {
        sides.append_range(get_side_players(battle->second));
      }
    }
  }
  return sides;
}

std::vector<PlayerId> get_waiver_parties(const Campaign& campaign, const World& world, const Input& input) {
  World new_world = world;
  const Receipt receipt = apply_input(campaign, new_world, input).receipt;
  if (receipt.accepted.empty() || receipt.accepted.front().message.key != "deadline-moved-with-waiver"_msg) return {};
  std::vector<PlayerId> parties = get_interrupted_sides(world, input.now);
  // A question that was overdue is pending again under the new deadline.
  parties.append_range(get_interrupted_sides(new_world, input.now));
  for (const PlayerId player_id : world.get_active_players()) {
    const Question* orders_question = world.find_question(player_id, "orders", "");
    if (orders_question != nullptr && orders_question->on_timeout.key != "silence-after-submitting"_msg)
      parties.push_back(player_id);
  }
  return parties;
}

}  // namespace fieldpost
