// The functions by which a script reads the game.

#include "base/text.hpp"
#include "engine/model/describe.hpp"
#include "engine/scripting/script_context.hpp"
#include "engine/scripting/scripts.hpp"

namespace fieldpost::scripting {
namespace {

constexpr int max_range = 20;

// YAML scalars are loaded as text, so this converts numbers and booleans.
Value infer_types(const Value& setting) {
  if (setting.has_kind(Value::Kind::list)) {
    Value::Items items;
    for (const Value& item : setting.get_items()) items.push_back(infer_types(item));
    return items;
  }
  if (setting.has_kind(Value::Kind::map)) {
    Value::Members members;
    for (const auto& [key, member] : setting.get_members()) members.emplace_back(key, infer_types(member));
    return members;
  }
  if (const auto number = parse_number(setting.get_text())) return *number;
  Deserializer deserializer;
  bool flag = false;
  deserializer.read_value(setting, "", flag);
  return deserializer.is_valid() ? Value(flag) : setting;
}

Value handle_setting(const ScriptCall& call) {
  const std::string path = call.get_text(0);
  const Value* node = &call.get_campaign().rules.settings;
  for (std::size_t start = 0; start <= path.size();) {
    const std::size_t end = std::min(path.find('.', start), path.size());
    const std::string key = path.substr(start, end - start);
    if (node->find(key) == nullptr) {
      throw ValidationError(
          Diagnostic{{"script-no-setting"_msg, {{"path", path}}}, 0, find_closest(key, get_keys(node->get_members()))});
    }
    node = node->find(key);
    start = end + 1;
  }
  return infer_types(*node);
}

Value handle_players(const ScriptCall& call) {
  Value::Items names;
  for (const PlayerInfo& player : call.get_public_state().players) {
    if (!player.is_eliminated) names.emplace_back(player.name);
  }
  return names;
}

Value make_force_table(const PublicState& public_state, const Force& force) {
  Value table{{"name", force.name},           {"type", force.type},
              {"slot", force.slot},           {"models", force.models},
              {"size", force.full_models},    {"cost", force.cost},
              {"wounds", force.wounds},       {"experience", force.experience},
              {"points", force.get_points()}, {"moved", !force.path.empty()}};
  if (force.location != no_place) table.set("at", public_state.map.get_name(force.location));
  Value& traits = table.set("traits", Value::Members());
  for (const std::string& trait : force.traits) traits.set(to_lua_name(trait), true);
  Value::Items units;
  for (const Force& unit : force.units) units.push_back(make_force_table(public_state, unit));
  table.set("units", std::move(units));
  return table;
}

Value handle_forces(const ScriptCall& call) {
  Value::Items forces;
  for (const Force& force : call.get_private_state(0).army.forces) {
    if (force.models > 0) forces.push_back(make_force_table(call.get_public_state(), force));
  }
  return forces;
}

Value handle_force(const ScriptCall& call) {
  const Force* force = call.get_private_state(0).army.find_force(call.get_text(1));
  return force == nullptr || force->models == 0 ? Value() : make_force_table(call.get_public_state(), *force);
}

Value handle_holdings(const ScriptCall& call) {
  Value::Items places;
  for (const Holding& holding : call.get_private_state(0).army.holdings)
    places.emplace_back(call.get_public_state().map.get_name(holding.location));
  return places;
}

Value handle_orders(const ScriptCall& call) {
  Value::Items orders;
  for (const Order& order : call.get_private_state(0).orders) orders.push_back(make_order_table(order));
  return orders;
}

Value handle_in_battle(const ScriptCall& call) {
  const Force* force = call.get_private_state(0).army.find_force(call.get_text(1));
  if (force == nullptr) return false;
  if (call.context.view != nullptr) return call.context.view->find_battle_at(force->location) != nullptr;
  return make_view(call.get_turn().world, call.get_player(0)).find_battle_at(force->location) != nullptr;
}

Value handle_recall(const ScriptCall& call) {
  const auto& variables = call.get_storage(call.get_audience(0)).variables;
  const auto found = variables.find(call.get_text(1));
  return found == variables.end() ? Value() : found->second;
}

Value handle_last_roll(const ScriptCall& call) {
  const auto& tables = get_house_rules(call.get_campaign()).tables;
  const DiceTable& table = tables.at(call.get_choice(0, get_keys(tables)));
  const PlayerId player_id = call.has_argument(1) || table.for_each_player ? call.get_player(1) : no_player;
  const auto& rolls = call.get_storage(table.get_audience(player_id)).rolls;
  const auto found = rolls.find(make_roll_key(call.get_public_state(), table, player_id));
  if (found == rolls.end()) return {};
  return merge_values(found->second.message.arguments, {{"turn", found->second.turn}});
}

}  // namespace

std::vector<ScriptFunction> make_query_functions() {
  using enum ScriptFunction::Access;
  return {{"setting", "path", "script-fn-setting"_msg, rules_only, handle_setting},
          {"turn", "", "script-fn-turn"_msg, read_state,
           [](const ScriptCall& call) -> Value { return call.get_public_state().turn; }},
          {"players", "", "script-fn-players"_msg, read_state, handle_players},
          {"allied", "player, other", "script-fn-allied"_msg, read_state,
           [](const ScriptCall& call) -> Value {
             return call.get_public_state().are_allied(call.get_player(0), call.get_player(1));
           }},
          {"terrain", "place", "script-fn-terrain"_msg, read_state,
           [](const ScriptCall& call) -> Value { return call.get_public_state().map.get_terrain(call.get_place(0)); }},
          {"distance", "place, other", "script-fn-distance"_msg, read_state,
           [](const ScriptCall& call) -> Value {
             return call.get_public_state().map.get_distance(call.get_place(0), call.get_place(1));
           }},
          {"within", "place, steps", "script-fn-within"_msg, read_state,
           [](const ScriptCall& call) {
             return DocumentConverter(call.get_public_state())(
                 call.get_public_state().map.find_places_within(call.get_place(0), call.get_number(1, 0, max_range)));
           }},
          {"forces", "player", "script-fn-forces"_msg, read_state, handle_forces},
          {"force", "player, name", "script-fn-force"_msg, read_state, handle_force},
          {"in_battle", "player, name", "script-fn-in-battle"_msg, read_state, handle_in_battle, 200},
          {"holdings", "player", "script-fn-holdings"_msg, read_state, handle_holdings},
          {"amount", "player, resource", "script-fn-amount"_msg, read_state,
           [](const ScriptCall& call) -> Value {
             return get_amount(call.get_campaign(), call.get_private_state(0).army,
                               call.get_choice(1, get_resource_names(call.get_campaign())));
           }},
          {"orders", "player", "script-fn-orders"_msg, read_state, handle_orders},
          {"sightings", "player", "script-fn-sightings"_msg, read_state,
           [](const ScriptCall& call) {
             return DocumentConverter(call.get_public_state())(call.get_private_state(0).sightings);
           }},
          {"recall", "who, key", "script-fn-recall"_msg, read_state, handle_recall},
          {"last_roll", "table [, player]", "script-fn-last-roll"_msg, read_state, handle_last_roll},
          {"refuse", "text", "script-fn-refuse"_msg, check_only,
           [](const ScriptCall& call) -> Value { throw CheckRejection{call.get_text(0)}; }}};
}

}  // namespace fieldpost::scripting
