#pragma once

#include <exception>
#include <lua.hpp>
#include <memory>
#include <optional>
#include <span>

#include "engine/lua/sandbox.hpp"

// This is Lua's C++ build, whose errors are exceptions, so destructors run when one is raised.
namespace fieldpost::lua {

inline constexpr std::size_t max_string_length = 20'000;

// An interpreter with no libraries, which stops when it exceeds its budget.
class LimitedLuaState {
 public:
  explicit LimitedLuaState(Budget budget);
  LimitedLuaState(const LimitedLuaState&) = delete;
  LimitedLuaState& operator=(const LimitedLuaState&) = delete;

  static LimitedLuaState& from_state(lua_State* lua);

  // Calls `callback_function` in protected mode. Throws `ScriptError` if Lua raises an error.
  void run_protected(const std::function<void(lua_State*)>& callback_function);

  // Charges `instructions` for work that Lua does not count.
  void charge_instructions(std::int64_t instructions);
  // Charges for the empty slots that `lua_next` may skip, whose count Lua does not expose.
  void charge_traversal();
  [[noreturn]] void raise_error(Message cause, std::string suggestion = {});
  // Unwinds Lua, and makes `run_protected` throw `error`.
  [[noreturn]] void propagate_exception(std::exception_ptr error);

  // Sets the location for errors that occur before any script line has run.
  void set_location(std::string file, int line);
  // Records the current line, for errors that Lua gives no location for.
  void record_current_line();

 private:
  static void* allocate(void* user_data, void* block, std::size_t old_size, std::size_t size);
  static void handle_hook(lua_State* lua, lua_Debug* event);
  static int handle_error(lua_State* lua);
  [[noreturn]] void unwind();
  void parse_error_message(std::string_view message);
  Message make_limit_message() const;

  Budget budget_;
  std::int64_t instruction_count_ = 0;
  std::size_t allocated_bytes_ = 0;
  std::size_t max_string_bytes_ = 0;
  std::size_t max_block_bytes_ = 0;
  std::span<std::byte> first_block_;
  bool is_seed_fixed_ = false;
  bool is_over_limit_ = false;
  Diagnostic diagnostic_;
  std::exception_ptr pending_exception_;
  std::unique_ptr<lua_State, decltype(&lua_close)> lua_{nullptr, lua_close};
};

}  // namespace fieldpost::lua
