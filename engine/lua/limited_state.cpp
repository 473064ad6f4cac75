#include "engine/lua/limited_state.hpp"

#include <cstdlib>
#include <stdexcept>

#include "base/text.hpp"
#include "engine/lua/hash_seed.hpp"

namespace fieldpost::lua {
namespace {

constexpr int hook_mask = LUA_MASKCOUNT | LUA_MASKCALL;
constexpr int instructions_per_hook = 100;
// One instruction can compare two strings or copy all of `...`, so both are bounded.
constexpr std::size_t bytes_per_instruction = 1'024;
constexpr int max_arguments = 250;
constexpr int max_call_depth = 190;
constexpr std::size_t string_header_size = 64;
// One instruction can also resize a table, and a traversal visits every slot that it has had.
constexpr std::size_t moved_bytes_per_instruction = 64;
constexpr std::size_t traversed_bytes_per_instruction = 4'096;

}  // namespace

LimitedLuaState::LimitedLuaState(Budget budget) : budget_(budget) {
  lua_.reset(lua_newstate(allocate, this));
  if (!lua_) throw std::bad_alloc();
  if (!is_seed_fixed_) throw std::runtime_error("cannot fix Lua's hash seed, so scripts would not be deterministic");
  // The timing of garbage collection depends on addresses, so it would make memory use nondeterministic.
  lua_gc(lua_.get(), LUA_GCSTOP);
  lua_sethook(lua_.get(), handle_hook, hook_mask, instructions_per_hook);
}

LimitedLuaState& LimitedLuaState::from_state(lua_State* lua) {
  void* user_data = nullptr;
  lua_getallocf(lua, &user_data);
  return *static_cast<LimitedLuaState*>(user_data);
}

// A failed allocation raises an error with no line, so the first one over the limit succeeds and the next instruction
// fails.
void* LimitedLuaState::allocate(void* user_data, void* block, std::size_t old_size, std::size_t size) {
  LimitedLuaState& self = *static_cast<LimitedLuaState*>(user_data);
  if (self.first_block_.empty() && size > 0) {
    auto* new_first_block = static_cast<std::byte*>(std::calloc(1, size));
    if (new_first_block != nullptr) self.first_block_ = {new_first_block, size};
    self.allocated_bytes_ = self.first_block_.size();
    return new_first_block;
  }
  if (self.allocated_bytes_ == self.first_block_.size() && size > 0)
    self.is_seed_fixed_ = fix_hash_seed(self.first_block_, user_data);
  if (block != nullptr) self.instruction_count_ += static_cast<std::int64_t>(old_size / moved_bytes_per_instruction);
  self.max_block_bytes_ = std::max(self.max_block_bytes_, size);
  // For a new object, `old_size` is its type.
  if (block == nullptr && old_size == LUA_TSTRING) self.max_string_bytes_ = std::max(self.max_string_bytes_, size);
  const std::size_t new_total = self.allocated_bytes_ - (block == nullptr ? 0 : old_size) + size;
  if (size == 0) {
    std::free(block);
    self.allocated_bytes_ = new_total;
    return nullptr;
  }
  if (!self.is_over_limit_ &&
      (new_total > self.budget_.bytes || self.max_string_bytes_ > max_string_length + string_header_size)) {
    self.is_over_limit_ = true;
    lua_sethook(self.lua_.get(), handle_hook, hook_mask, 1);
  }
  void* new_block = new_total > 2 * self.budget_.bytes ? nullptr : std::realloc(block, size);
  if (new_block != nullptr) self.allocated_bytes_ = new_total;
  return new_block;
}

void LimitedLuaState::handle_hook(lua_State* lua, lua_Debug* event) {
  LimitedLuaState& self = from_state(lua);
  if (event->event == LUA_HOOKCOUNT) {
    self.record_current_line();
    const auto weight = static_cast<std::int64_t>(1 + self.max_string_bytes_ / bytes_per_instruction);
    return self.charge_instructions(instructions_per_hook * weight);
  }
  lua_Debug outer_frame;
  if (!self.diagnostic_.cause.key.empty()) return;
  if (lua_getstack(lua, max_call_depth, &outer_frame) != 0)
    self.raise_error({"lua-too-deep"_msg, {{"most", max_call_depth}}});
  if (lua_getlocal(lua, event, -max_arguments - 1) != nullptr)
    self.raise_error({"lua-too-many-values"_msg, {{"most", max_arguments}}});
}

Message LimitedLuaState::make_limit_message() const {
  if (max_string_bytes_ > max_string_length + string_header_size)
    return {"lua-text-too-long"_msg, {{"most", max_string_length}}};
  return {"lua-out-of-memory"_msg, {{"most", budget_.bytes >> 20U}}};
}

void LimitedLuaState::charge_instructions(std::int64_t instructions) {
  if (is_over_limit_) raise_error(make_limit_message());
  instruction_count_ += std::min(instructions, budget_.instructions + 1);
  if (instruction_count_ > budget_.instructions) raise_error({"lua-too-slow"_msg, {{"most", budget_.instructions}}});
}

void LimitedLuaState::charge_traversal() {
  charge_instructions(static_cast<std::int64_t>(max_block_bytes_ / traversed_bytes_per_instruction));
}

void LimitedLuaState::set_location(std::string file, int line) {
  diagnostic_.file = std::move(file);
  diagnostic_.line = line;
}

void LimitedLuaState::record_current_line() {
  lua_Debug frame;
  for (int level = 0; lua_getstack(lua_.get(), level, &frame) != 0; ++level) {
    lua_getinfo(lua_.get(), "Sl", &frame);
    if (frame.currentline <= 0) continue;
    // A chunk's name is "=" and its file.
    diagnostic_.file = frame.source + 1;
    diagnostic_.line = frame.currentline;
    return;
  }
}

void LimitedLuaState::raise_error(Message cause, std::string suggestion) {
  record_current_line();
  diagnostic_.cause = std::move(cause);
  diagnostic_.suggestion = std::move(suggestion);
  unwind();
}

void LimitedLuaState::propagate_exception(std::exception_ptr error) {
  pending_exception_ = std::move(error);
  unwind();
}

void LimitedLuaState::unwind() {
  lua_pushnil(lua_.get());
  lua_error(lua_.get());
  std::abort();  // lua_error never returns, but is not declared so
}

int LimitedLuaState::handle_error(lua_State* lua) {
  from_state(lua).record_current_line();
  return 1;
}

// Lua starts `message` with "FILE:LINE: ", which is a syntax error's only location.
void LimitedLuaState::parse_error_message(std::string_view message) {
  const std::size_t start = diagnostic_.file.size() + 1;
  const std::size_t end = message.find(": ", start);
  if (message.starts_with(diagnostic_.file + ":") && end != std::string_view::npos) {
    if (const auto line = parse_number(message.substr(start, end - start))) {
      diagnostic_.line = static_cast<int>(*line);
      message.remove_prefix(end + 2);
    }
  }
  diagnostic_.cause = {"lua-error"_msg, {{"detail", truncate_text(message, 300)}}};
  if (message.ends_with("near '!'")) diagnostic_.cause = {"lua-exclamation-mark"_msg};
  // The first byte of a curly quote or a dash.
  if (message.ends_with("near '<\\226>'")) diagnostic_.cause = {"lua-typeset-mark"_msg};
}

void LimitedLuaState::run_protected(const std::function<void(lua_State*)>& callback_function) {
  using Callback = const std::function<void(lua_State*)>;
  lua_State* lua = lua_.get();
  lua_pushcfunction(lua, handle_error);
  lua_pushcfunction(lua, [](lua_State* inner_lua) {
    Callback& callback = *static_cast<Callback*>(lua_touserdata(inner_lua, 1));
    lua_settop(inner_lua, 0);
    callback(inner_lua);
    from_state(inner_lua).charge_instructions(0);
    return 0;
  });
  lua_pushlightuserdata(lua, const_cast<void*>(static_cast<const void*>(&callback_function)));
  if (lua_pcall(lua, 1, 0, -3) == LUA_OK) return;
  if (pending_exception_) std::rethrow_exception(pending_exception_);
  if (diagnostic_.cause.key.empty() && is_over_limit_) diagnostic_.cause = make_limit_message();
  if (diagnostic_.cause.key.empty())
    parse_error_message(lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "error");
  throw ScriptError(diagnostic_);
}

}  // namespace fieldpost::lua
