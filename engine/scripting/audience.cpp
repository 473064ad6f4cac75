#include "base/text.hpp"
#include "engine/scripting/definitions.hpp"

namespace fieldpost::scripting {

const ScriptStorage& get_script_storage(const World& world, PlayerId audience) {
  if (audience == all_players) return world.public_state.state.get<ScriptStorage>();
  return (audience == referee ? world.state : world.get_player(audience).army.state).get<ScriptStorage>();
}

void update_script_storage(World& world, PlayerId audience, const std::function<void(ScriptStorage&)>& update) {
  if (audience == all_players) return update(world.public_state.state.get_mutable<ScriptStorage>());
  if (audience == referee) return update(world.state.get_mutable<ScriptStorage>());
  Player& player = world.get_player(audience);
  update(player.army.state.get_mutable<ScriptStorage>());
  if (player.believed_army) update(player.believed_army->state.get_mutable<ScriptStorage>());
}

bool is_awaiting_orders(const World& world) { return world.window.is_open && !world.public_state.orders_closed; }

void notify_audience(TurnContext& turn, PlayerId audience, const Message& message) {
  const bool should_mail = is_awaiting_orders(turn.world);
  if (audience == all_players) {
    turn.publish_event(message);
    if (should_mail) turn.broadcast_notice(message);
  } else {
    turn.record_event(audience, message);
    if (should_mail && audience != referee && !turn.world.is_eliminated(audience)) turn.send_notice(audience, message);
  }
}

Message make_literal_message(std::string text) { return {"house-words"_msg, {{"words", std::move(text)}}}; }

bool validate_keyword(Deserializer& deserializer, const std::string& name, int line) {
  const auto is_letter = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) >= 0x80;
  };
  const bool is_valid = !find_name_error(name) && name == fold_case(name) && is_letter(name.front()) &&
                        is_letter(name.back()) && name.find("--") == std::string::npos &&
                        std::ranges::all_of(name, [&](char byte) { return is_letter(byte) || byte == '-'; });
  if (!is_valid) deserializer.add_error(line, {"house-not-a-word"_msg, {{"name", name}}});
  return is_valid;
}

std::string to_lua_name(std::string word) {
  std::ranges::replace(word, '-', '_');
  return word;
}

const lua::Handler* HouseRules::find_handler(std::string_view group, std::string name) const {
  name = to_lua_name(std::move(name));
  const auto found = std::ranges::find_if(
      handlers, [&](const lua::Handler& candidate) { return candidate.group == group && candidate.name == name; });
  return found == handlers.end() ? nullptr : &*found;
}

}  // namespace fieldpost::scripting
