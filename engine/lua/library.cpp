#include "engine/lua/library.hpp"

#include <list>

#include "base/text.hpp"
#include "engine/lua/values.hpp"

namespace fieldpost::lua {
namespace {

constexpr int traversal_cost = 50;

std::int64_t get_length(lua_State* lua, int index) { return static_cast<std::int64_t>(lua_rawlen(lua, index)); }

// Calls the wrapped Lua library function.
int call_original(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

// Wraps a function whose running time is linear in its arguments' lengths.
int call_with_length_cost(lua_State* lua) {
  LimitedLuaState& limiter = LimitedLuaState::from_state(lua);
  limiter.record_current_line();
  for (int index = 1; index <= lua_gettop(lua); ++index)
    limiter.charge_instructions(1 + get_length(lua, index) / (lua_istable(lua, index) ? 1 : 8));
  return call_original(lua);
}

int insert_item(lua_State* lua) { return lua_gettop(lua) == 2 ? call_original(lua) : call_with_length_cost(lua); }
int remove_item(lua_State* lua) { return lua_gettop(lua) == 1 ? call_original(lua) : call_with_length_cost(lua); }

// Repeating "" takes time and no memory.
int repeat_string(lua_State* lua) {
  LimitedLuaState::from_state(lua).charge_instructions(std::max<lua_Integer>(luaL_checkinteger(lua, 2), 0));
  return call_with_length_cost(lua);
}

// A pattern can backtrack without bound inside one instruction, so the search is always plain.
int find_plain(lua_State* lua) {
  LimitedLuaState::from_state(lua).charge_instructions(get_length(lua, 1) * (1 + get_length(lua, 2) / 64) / 8);
  lua_settop(lua, 3);
  lua_pushboolean(lua, 1);
  return call_original(lua);
}

bool has_address(lua_State* lua, int index) { return lua_istable(lua, index) || lua_isfunction(lua, index); }

int convert_to_string_without_address(lua_State* lua) {
  if (!has_address(lua, 1)) return call_original(lua);
  lua_pushstring(lua, luaL_typename(lua, 1));
  return 1;
}

int format_without_address(lua_State* lua) {
  std::size_t size = 0;
  const char* bytes = luaL_checklstring(lua, 1, &size);
  const std::string_view format(bytes, size);
  for (std::size_t offset = format.find('%'); offset < size; offset = format.find('%', offset + 1)) {
    offset = std::min(format.find_first_not_of("-+ #.0123456789", offset + 1), size - 1);
    if (format[offset] == 'p') LimitedLuaState::from_state(lua).raise_error({"lua-address"_msg});
  }
  for (int index = 2; index <= lua_gettop(lua); ++index) {
    if (has_address(lua, index)) LimitedLuaState::from_state(lua).raise_error({"lua-address"_msg});
  }
  return call_with_length_cost(lua);
}

// Its upvalues are the table, its keys, and the count of keys already returned.
int get_next_pair(lua_State* lua) {
  lua_Integer cursor = lua_tointeger(lua, lua_upvalueindex(3));
  while (lua_rawgeti(lua, lua_upvalueindex(2), ++cursor) != LUA_TNIL) {
    lua_pushinteger(lua, cursor);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(lua, 2);
  }
  return 1;
}

int make_sorted_iterator(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  LimitedLuaState::from_state(lua).charge_instructions(traversal_cost);
  lua_settop(lua, 1);
  lua_newtable(lua);
  lua_Integer count = 0;
  for (const Key& key : get_sorted_keys(lua, 1)) {
    push_key(lua, key);
    lua_rawseti(lua, 2, ++count);
  }
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, get_next_pair, 3);
  return 1;
}

// Lua's sort picks pivots by the clock. `std::list::sort` is stable, and is safe with an inconsistent comparator.
int stable_sort_table(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
  LimitedLuaState& limiter = LimitedLuaState::from_state(lua);
  const lua_Integer count = get_length(lua, 1);
  limiter.charge_instructions(count);
  lua_settop(lua, 2);
  lua_newtable(lua);
  std::list<lua_Integer> sorted_indices;
  for (lua_Integer index = 1; index <= count; ++index) {
    lua_rawgeti(lua, 1, index);
    lua_rawseti(lua, 3, index);
    sorted_indices.push_back(index);
  }
  sorted_indices.sort([&](lua_Integer left, lua_Integer right) {
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, left);
    lua_rawgeti(lua, 3, right);
    limiter.charge_instructions(4 + (lua_type(lua, -1) == LUA_TSTRING ? get_length(lua, -1) / 8 : 0));
    if (lua_isnil(lua, 2)) return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1) != 0;
  });
  lua_Integer index = 0;
  for (const lua_Integer source_index : sorted_indices) {
    lua_rawgeti(lua, 3, source_index);
    lua_rawseti(lua, 1, ++index);
  }
  return 0;
}

// A misspelt name would otherwise be nil, and the script silently wrong.
int report_unknown_global(lua_State* lua) {
  const std::string name = truncate_text(luaL_checkstring(lua, 2), 60);
  std::vector<std::string> known_names;
  for (const Key& key : get_sorted_keys(lua, 1)) {
    if (const auto* text = std::get_if<std::string>(&key)) known_names.push_back(*text);
  }
  LimitedLuaState::from_state(lua).raise_error({"lua-unknown-name"_msg, {{"name", name}}},
                                               find_closest(name, known_names));
}

// Pushes a table with only the `allowed_functions` of one of Lua's libraries.
void push_library_subset(lua_State* lua, lua_CFunction open_function,
                         std::initializer_list<luaL_Reg> allowed_functions) {
  lua_pushcfunction(lua, open_function);
  lua_call(lua, 0, 1);
  lua_newtable(lua);
  for (const luaL_Reg& function : allowed_functions) {
    lua_getfield(lua, -2, function.name);
    if (function.func != nullptr) lua_pushcclosure(lua, function.func, 1);
    lua_setfield(lua, -2, function.name);
  }
  lua_remove(lua, -2);
}

// Gives the value on top of the stack a new metatable, whose __index is at `index`.
void set_index_metatable(lua_State* lua, int index) {
  lua_newtable(lua);
  lua_pushvalue(lua, index);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
}

}  // namespace

void open_library(lua_State* lua) {
  push_library_subset(lua, luaopen_base,
                      {{"assert"},
                       {"error"},
                       {"ipairs"},
                       {"pairs", make_sorted_iterator},
                       {"select"},
                       {"tonumber", call_with_length_cost},
                       {"tostring", convert_to_string_without_address},
                       {"type"}});
  lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
  push_library_subset(lua, luaopen_math, {{"abs"}, {"ceil"}, {"floor"}, {"max"}, {"min"}});
  lua_setglobal(lua, "math");
  push_library_subset(lua, luaopen_table,
                      {{"concat", call_with_length_cost},
                       {"insert", insert_item},
                       {"remove", remove_item},
                       {"sort", stable_sort_table}});
  lua_setglobal(lua, "table");
  push_library_subset(lua, luaopen_string,
                      {{"find", find_plain},
                       {"format", format_without_address},
                       {"len"},
                       {"lower", call_with_length_cost},
                       {"rep", repeat_string},
                       {"sub"},
                       {"upper", call_with_length_cost}});
  // Otherwise ("x"):gsub() would still reach the whole library.
  lua_pushliteral(lua, "");
  set_index_metatable(lua, lua_absindex(lua, -2));
  lua_pop(lua, 1);
  lua_setglobal(lua, "string");
  lua_pushcfunction(lua, report_unknown_global);
  lua_pushglobaltable(lua);
  set_index_metatable(lua, lua_absindex(lua, -2));
  lua_pop(lua, 2);
}

}  // namespace fieldpost::lua
