#include "engine/lua/hash_seed.hpp"

#include <cstring>
#include <lua.hpp>

namespace fieldpost::lua {
namespace {

static_assert(LUA_VERSION_NUM == 504, "From Lua 5.5, give lua_newstate() the seed instead.");

struct TaggedLuaValue {
  union {
    void* pointer;
    lua_Integer integer;
    lua_Number number;
  } value;
  unsigned char tag;
};

// How global_State starts in Lua's lstate.h, which is not installed, from 5.4.0 to 5.4.8.
struct LuaGlobalsPrefix {
  lua_Alloc allocator;
  void* allocator_data;
  std::ptrdiff_t total_bytes;
  std::ptrdiff_t debt;
  std::size_t estimate;
  std::size_t last_atomic;
  void* strings;
  int string_count;
  int string_capacity;
  TaggedLuaValue registry;
  TaggedLuaValue nil;  // an integer until the state is built
  unsigned int seed;
};

}  // namespace

bool fix_hash_seed(std::span<std::byte> first_block, const void* allocator_data) {
  for (std::size_t offset = 0; offset + sizeof(LuaGlobalsPrefix) <= first_block.size();
       offset += alignof(LuaGlobalsPrefix)) {
    LuaGlobalsPrefix globals_prefix{};
    std::memcpy(&globals_prefix, &first_block[offset], sizeof globals_prefix);
    if (globals_prefix.allocator_data != allocator_data || globals_prefix.total_bytes != std::ssize(first_block) ||
        globals_prefix.registry.tag != LUA_TNIL || globals_prefix.nil.tag != LUA_TNUMBER)
      continue;
    std::memset(&first_block[offset + offsetof(LuaGlobalsPrefix, seed)], 0, sizeof globals_prefix.seed);
    return true;
  }
  return false;
}

}  // namespace fieldpost::lua
