#pragma once

#include <string_view>
#include <vector>

#include "base/value.hpp"

namespace fieldpost {

namespace scripting {
class ScriptCall;
}

// One function that scripts may call. This declaration registers it, and is its documentation.
struct ScriptFunction {
  enum class Access {
    rules_only,   // anywhere, even outside a handler
    read_state,   // in any handler; a check or a panel gets only its player's view
    check_only,   // in a check
    write_state,  // in a step, or while executing an order or an answer
  };

  std::string_view name;
  std::string_view arguments;  // "player, resource [, times]"
  MessageKey help_key;         // in templates/phrases: what it does
  Access access = Access::read_state;
  Value (*call)(const scripting::ScriptCall&) = nullptr;
  int cost = 20;  // in instructions, besides its arguments and its result
};

const std::vector<ScriptFunction>& get_script_functions();

// Returns the model of templates/script-interface.md.
Value make_script_reference();

}  // namespace fieldpost
