#pragma once

#include "engine/scripting/definitions.hpp"
#include "engine/scripting/script_interface.hpp"

namespace fieldpost::scripting {

// What one run of a script can access: the world, one view, or only the rules.
struct ScriptContext {
  const Campaign& campaign;
  TurnContext* turn = nullptr;
  const View* view = nullptr;
  const lua::Handler* handler = nullptr;
};

// Thrown when a script's check rejects its order. It is not a script error.
struct CheckRejection {
  std::string reason;
};

// One call of a script function. Each accessor rejects an argument of the wrong kind, or one that is outside the view.
class ScriptCall {
 public:
  const ScriptFunction& function;
  const ScriptContext& context;
  const Value::Items& arguments;

  const Campaign& get_campaign() const { return context.campaign; }
  TurnContext& get_turn() const { return *context.turn; }
  const PublicState& get_public_state() const;

  const Value& operator[](std::size_t index) const;
  bool has_argument(std::size_t index) const { return !(*this)[index].has_kind(Value::Kind::null); }
  std::string get_text(std::size_t index) const;
  int get_number(std::size_t index, int min_value, int max_value) const;
  std::string get_choice(std::size_t index, const std::vector<std::string>& choices) const;
  PlaceId get_place(std::size_t index) const;
  PlayerId get_player(std::size_t index) const;
  // A player, "everyone" or "referee".
  PlayerId get_audience(std::size_t index) const;
  const PrivateState& get_private_state(std::size_t index) const;
  const ScriptStorage& get_storage(PlayerId audience) const;

 private:
  [[noreturn]] void throw_argument_error(std::size_t index, const Message& expected, std::string suggestion = {}) const;
};

Value call_from_script(const ScriptFunction& function, const ScriptContext& context, const Value::Items& arguments);

// The two parts of `get_script_functions`.
std::vector<ScriptFunction> make_query_functions();
std::vector<ScriptFunction> make_action_functions();

}  // namespace fieldpost::scripting
