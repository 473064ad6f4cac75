#include "engine/lua/sandbox.hpp"

#include "base/text.hpp"
#include "engine/lua/library.hpp"
#include "engine/lua/values.hpp"

namespace fieldpost::lua {
namespace {

// One interpreter, with a program's functions registered and its scripts loaded.
class Interpreter {
 public:
  explicit Interpreter(const Program& program) : program_(program), limiter_(program.budget) {
    limiter_.run_protected([&](lua_State* lua) {
      open_library(lua);
      add_functions(lua);
      add_groups(lua);
      for (const Script& script : program.scripts) run_script(lua, script);
    });
    is_loaded_ = true;
  }

  Value call_handler(const Handler& handler, const Value::Items& arguments) {
    Value result;
    limiter_.set_location(handler.file, handler.line);
    limiter_.run_protected([&](lua_State* lua) {
      push_handler(lua, get_qualified_name(handler));
      for (const Value& argument : arguments) push_value(lua, argument);
      lua_call(lua, static_cast<int>(arguments.size()), 1);
      limiter_.set_location(handler.file, handler.line);
      result = read_value(lua, -1);
    });
    return result;
  }

  std::vector<Handler> handlers;

 private:
  static std::string get_qualified_name(const Handler& handler) { return handler.group + "." + handler.name; }

  // lua_getfield() caches its key by address, so the memory that it takes would vary.
  static int push_handler(lua_State* lua, const std::string& key) {
    push_key(lua, key);
    return lua_rawget(lua, LUA_REGISTRYINDEX);
  }

  // A closure's upvalues are the interpreter, and the index of its function or group.
  template <int (Interpreter::*method)(lua_State*, std::size_t)>
  void push_method(lua_State* lua, std::size_t entry_index) {
    lua_pushlightuserdata(lua, this);
    lua_pushinteger(lua, static_cast<lua_Integer>(entry_index));
    const auto forward_call = [](lua_State* inner_lua) {
      auto* self = static_cast<Interpreter*>(lua_touserdata(inner_lua, lua_upvalueindex(1)));
      return (self->*method)(inner_lua, lua_tointeger(inner_lua, lua_upvalueindex(2)));
    };
    lua_pushcclosure(lua, forward_call, 2);
  }

  void add_functions(lua_State* lua) {
    for (std::size_t entry_index = 0; entry_index < program_.functions.size(); ++entry_index) {
      push_method<&Interpreter::call_function>(lua, entry_index);
      lua_setglobal(lua, std::string(program_.functions[entry_index].name).c_str());
    }
  }

  void add_groups(lua_State* lua) {
    for (std::size_t entry_index = 0; entry_index < program_.groups.size(); ++entry_index) {
      lua_newtable(lua);
      lua_newtable(lua);
      push_method<&Interpreter::define_handler>(lua, entry_index);
      lua_setfield(lua, -2, "__newindex");
      lua_setmetatable(lua, -2);
      lua_setglobal(lua, program_.groups[entry_index].c_str());
    }
  }

  void run_script(lua_State* lua, const Script& script) {
    limiter_.set_location(script.file, 1);
    const std::string chunk_name = "=" + script.file;
    if (luaL_loadbufferx(lua, script.text.data(), script.text.size(), chunk_name.c_str(), "t") != LUA_OK)
      lua_error(lua);
    lua_call(lua, 0, 0);
  }

  int call_function(lua_State* lua, std::size_t entry_index) {
    const Function& function = program_.functions[entry_index];
    if (!is_loaded_ && !function.is_allowed_at_load)
      limiter_.raise_error({"lua-outside-handler"_msg, {{"name", function.name}}});
    limiter_.charge_instructions(function.cost);
    Value::Items arguments;
    for (int index = 1; index <= lua_gettop(lua); ++index) arguments.push_back(read_value(lua, index));
    Value result;
    try {
      result = function.call(arguments);
    } catch (const ValidationError& validation_error) {
      const Diagnostic& diagnostic = validation_error.diagnostics.front();
      limiter_.raise_error(diagnostic.cause, diagnostic.suggestion);
    } catch (...) {
      limiter_.propagate_exception(std::current_exception());
    }
    push_value(lua, result);
    return 1;
  }

  int define_handler(lua_State* lua, std::size_t entry_index) {
    Handler handler{program_.groups[entry_index], truncate_text(luaL_checkstring(lua, 2), 60)};
    const std::string key = get_qualified_name(handler);
    if (is_loaded_ || !lua_isfunction(lua, 3) || lua_iscfunction(lua, 3) != 0)
      limiter_.raise_error({"lua-not-a-handler"_msg, {{"name", key}}});
    if (push_handler(lua, key) != LUA_TNIL) limiter_.raise_error({"lua-handler-twice"_msg, {{"name", key}}});
    push_key(lua, key);
    lua_pushvalue(lua, 3);
    lua_rawset(lua, LUA_REGISTRYINDEX);
    lua_Debug definition;
    lua_pushvalue(lua, 3);
    lua_getinfo(lua, ">S", &definition);
    handler.file = definition.source + 1;
    handler.line = definition.linedefined;
    handlers.push_back(std::move(handler));
    return 0;
  }

  const Program& program_;
  LimitedLuaState limiter_;
  bool is_loaded_ = false;
};

}  // namespace

std::vector<Handler> list_handlers(const Program& program) { return Interpreter(program).handlers; }

Value run_handler(const Program& program, const Handler& handler, const Value::Items& arguments) {
  return Interpreter(program).call_handler(handler, arguments);
}

}  // namespace fieldpost::lua
