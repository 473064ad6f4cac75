#pragma once

#include <cstddef>
#include <span>

namespace fieldpost::lua {

// Sets Lua's string hash seed to 0. Lua derives it from the clock and from addresses, and 5.4 has no call to set it. It
// determines when a table is resized, and so its memory use and the result of `#` on a table with gaps. `first_block`
// is the first block that `lua_newstate` allocated, zeroed beforehand. Call this during the second allocation, before
// any string is hashed. Returns false, and changes nothing, if the block is not laid out as in Lua 5.4.
bool fix_hash_seed(std::span<std::byte> first_block, const void* allocator_data);

}  // namespace fieldpost::lua
