#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

// Runs Lua that can reach only the functions that it is given. Each run has an interpreter of its
// own, so nothing survives between runs and any number of threads may run at once.
namespace fieldpost::lua {

struct Script {
  std::string file;
  std::string text;
};

struct Function {
  std::string_view name;
  int cost = 0;                     // in instructions
  bool is_allowed_at_load = false;  // it may be called outside a handler
  // A `ValidationError` becomes a `ScriptError` at the caller's line. Other exceptions propagate.
  std::function<Value(const Value::Items& arguments)> call;
};

// What a script defines with `function GROUP.NAME(...)`.
struct Handler {
  std::string group;
  std::string name;
  std::string file;
  int line = 0;
};

struct Budget {
  std::int64_t instructions = 0;
  std::size_t bytes = 0;
};

struct Program {
  const std::vector<Script>& scripts;
  const std::vector<std::string>& groups;
  std::vector<Function> functions;
  Budget budget;
};

// A script's failure, with its file and line.
struct ScriptError : std::exception {
  explicit ScriptError(Diagnostic cause) : diagnostic(std::move(cause)) {}
  Diagnostic diagnostic;
};

// Each loads `program` in a new interpreter, and throws `ScriptError` if a script fails.
std::vector<Handler> list_handlers(const Program& program);
Value run_handler(const Program& program, const Handler& handler, const Value::Items& arguments);

}  // namespace fieldpost::lua
