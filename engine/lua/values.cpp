#include "engine/lua/values.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace fieldpost::lua {
namespace {

constexpr int max_table_depth = 10;
constexpr int cost_per_value = 4;

void charge_for_string(lua_State* lua, std::size_t bytes) {
  LimitedLuaState::from_state(lua).charge_instructions(cost_per_value + static_cast<std::int64_t>(bytes / 4));
}

std::string_view read_string(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* bytes = lua_tolstring(lua, index, &size);
  return {bytes, size};
}

// string.sub can split a multibyte character.
std::string to_valid_utf8(std::string_view text) { return truncate_text(text, max_string_length * 2); }

Value read_nested_value(lua_State* lua, int index, int depth);

Value read_table(lua_State* lua, int table_index, int depth) {
  LimitedLuaState& limiter = LimitedLuaState::from_state(lua);
  if (depth == max_table_depth) limiter.raise_error({"lua-table-too-deep"_msg, {{"most", max_table_depth}}});
  Value::Items items;
  Value::Members members;
  for (const Key& key : get_sorted_keys(lua, table_index)) {
    const auto* name = std::get_if<std::string>(&key);
    if (name != nullptr ? !items.empty() : key != Key(std::ssize(items) + 1))
      limiter.raise_error({"lua-table-mixed"_msg});
    push_key(lua, key);
    lua_rawget(lua, table_index);
    Value item = read_nested_value(lua, lua_gettop(lua), depth + 1);
    lua_pop(lua, 1);
    if (name != nullptr) {
      members.emplace_back(to_valid_utf8(*name), std::move(item));
    } else {
      items.push_back(std::move(item));
    }
  }
  return members.empty() ? Value(std::move(items)) : Value(std::move(members));
}

Value read_nested_value(lua_State* lua, int index, int depth) {
  const int type = lua_type(lua, index);
  charge_for_string(lua, type == LUA_TSTRING ? lua_rawlen(lua, index) : 0);
  if (type == LUA_TNIL) return {};
  if (type == LUA_TBOOLEAN) return lua_toboolean(lua, index) != 0;
  if (type == LUA_TSTRING) return to_valid_utf8(read_string(lua, index));
  if (type == LUA_TTABLE) return read_table(lua, index, depth);
  if (type != LUA_TNUMBER) LimitedLuaState::from_state(lua).raise_error({"lua-function-kept"_msg});
  int is_integer = 0;
  const lua_Integer number = lua_tointegerx(lua, index, &is_integer);
  if (is_integer == 0) LimitedLuaState::from_state(lua).raise_error({"lua-fraction"_msg});
  return number;
}

}  // namespace

std::vector<Key> get_sorted_keys(lua_State* lua, int table_index) {
  luaL_checkstack(lua, 4, nullptr);
  LimitedLuaState::from_state(lua).charge_traversal();
  std::vector<Key> keys;
  std::size_t bytes = 0;
  bool has_valid_keys = true;
  for (lua_pushnil(lua); lua_next(lua, table_index) != 0; lua_pop(lua, 1)) {
    if (lua_isinteger(lua, -2) != 0) {
      keys.emplace_back(lua_tointeger(lua, -2));
    } else if (lua_type(lua, -2) == LUA_TSTRING) {
      keys.emplace_back(std::string(read_string(lua, -2)));
      bytes += lua_rawlen(lua, -2);
    } else {
      has_valid_keys = false;
    }
  }
  // Charged after the traversal, so that the error that is raised does not depend on the traversal order.
  charge_for_string(lua, bytes + 16 * keys.size());
  if (!has_valid_keys) LimitedLuaState::from_state(lua).raise_error({"lua-key-unfit"_msg});
  std::ranges::sort(keys);
  return keys;
}

void push_key(lua_State* lua, const Key& key) {
  if (const auto* name = std::get_if<std::string>(&key)) {
    lua_pushlstring(lua, name->data(), name->size());
  } else {
    lua_pushinteger(lua, std::get<lua_Integer>(key));
  }
}

void push_value(lua_State* lua, const Value& value) {
  luaL_checkstack(lua, 4, nullptr);
  const std::string text = value.has_kind(Value::Kind::text) ? value.get_text() : "";
  charge_for_string(lua, text.size());
  if (value.has_kind(Value::Kind::null)) return lua_pushnil(lua);
  if (value.has_kind(Value::Kind::boolean)) return lua_pushboolean(lua, value.get_bool() ? 1 : 0);
  if (value.has_kind(Value::Kind::number)) return lua_pushinteger(lua, value.get_number());
  if (value.has_kind(Value::Kind::text)) return push_key(lua, text);
  lua_createtable(lua, static_cast<int>(value.get_items().size()), static_cast<int>(value.get_members().size()));
  lua_Integer item_index = 0;
  for (const Value& item : value.get_items()) {
    push_value(lua, item);
    lua_rawseti(lua, -2, ++item_index);
  }
  for (const auto& [key, member] : value.get_members()) {
    push_key(lua, key);
    push_value(lua, member);
    lua_rawset(lua, -3);
  }
}

Value read_value(lua_State* lua, int index) { return read_nested_value(lua, lua_absindex(lua, index), 0); }

}  // namespace fieldpost::lua
