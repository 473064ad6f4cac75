#pragma once

#include <lua.hpp>

namespace fieldpost::lua {

// Sets the globals to the parts of Lua's standard library that are deterministic and whose work can be metered. With no
// pcall, coroutine or metatable, no error can be caught and no code runs outside the budget.
void open_library(lua_State* lua);

}  // namespace fieldpost::lua
