#pragma once

#include <variant>

#include "engine/lua/limited_state.hpp"

// Converts between Lua's stack and `Value`. The work is charged to the script.
namespace fieldpost::lua {

using Key = std::variant<lua_Integer, std::string>;

// Returns the keys of the table at `table_index`: integers, then strings bytewise. Lua's own order varies between runs.
std::vector<Key> get_sorted_keys(lua_State* lua, int table_index);
void push_key(lua_State* lua, const Key& key);

void push_value(lua_State* lua, const Value& value);

// Returns the value at `index`. Raises a Lua error for a fraction, a function, a list with gaps, or a cycle.
Value read_value(lua_State* lua, int index);

}  // namespace fieldpost::lua
