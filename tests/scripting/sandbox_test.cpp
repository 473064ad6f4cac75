#include "engine/lua/sandbox.hpp"

#include <thread>

#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

// Runs `body` as a handler that starts on line 2. `preamble` is on line 1.
Value run_lua(const std::string& body, const std::string& preamble = "") {
  static const std::vector<std::string> groups{"step"};
  const std::vector<lua::Script> scripts{{"scripts/a.lua", preamble + " function step.it()\n" + body + "\nend"}};
  const auto echo_arguments = [](const Value::Items& arguments) { return Value(arguments); };
  const lua::Program program{scripts, groups, {{"echo", 1, false, echo_arguments}}, {1'000'000, 4U << 20U}};
  return lua::run_handler(program, lua::list_handlers(program).at(0), {});
}

Diagnostic get_lua_error(const std::string& body, const std::string& preamble = "") {
  try {
    run_lua(body, preamble);
  } catch (const lua::ScriptError& error) {
    return error.diagnostic;
  }
  return {{MessageKey("no fault")}};
}

void check_lua_errors(const std::string& key, std::initializer_list<const char*> bodies) {
  for (const char* body : bodies) {
    INFO(body);
    const Diagnostic diagnostic = get_lua_error(body);
    CHECK(diagnostic.cause.key == key);
    CHECK(diagnostic.file == "scripts/a.lua");
    CHECK(diagnostic.line == 2);
  }
}

TEST_CASE("a script cannot escape the sandbox or catch an error") {
  check_lua_errors(
      "lua-unknown-name",
      {"return io", "return os", "return require", "return package", "return debug", "return load", "return dofile",
       "return loadfile", "return print", "return pcall", "return xpcall", "return coroutine", "return setmetatable",
       "return getmetatable", "return collectgarbage", "return next", "return _G", "return rawget"});
  check_lua_errors("lua-error", {"math.random()", "('a'):gsub('a', 'b')", "('a'):match('a')", "string.dump(echo)",
                                 "string.pack('i', 1)", "table.unpack({})"});
}

TEST_CASE("only text is loaded") {
  const Diagnostic diagnostic = get_lua_error("", "\x1bLua");
  CHECK(diagnostic.cause.arguments["detail"].get_text() == "attempt to load a binary chunk (mode is 't')");
}

TEST_CASE("every loop stops at the instruction limit") {
  check_lua_errors("lua-too-slow",
                   {"while true do end", "local function f() return f() end f()", "string.rep('', 1 << 60)",
                    "string.rep('', 1 << 62, '')", "local t = {} for i = 1, 9000 do table.insert(t, 1, i) end",
                    "local t = {} for i = 1, 99 do t[('k'):rep(999) .. i] = i end for i = 1, 99 do pairs(t) end",
                    "local t = {} for i = 1, 9000 do t[i] = i end for i = 1, 99 do table.sort(t) end",
                    "local t = {} for i = 1, 9 do t = {t, t, t, t, t, t, t, t, t} end echo(t)",
                    "local a = ('a'):rep(9000) for i = 1, 99 do a:find(a:sub(5000) .. 'b') end"});
  CHECK(get_lua_error("", "while true do end").line == 1);
  // As a pattern, this would take 2^40 steps.
  CHECK(run_lua("return ('a'):rep(40):find(('a?'):rep(40) .. 'b')") == Value());
  CHECK(run_lua("return ('a.b'):find('.')") == Value(2));
}

TEST_CASE("table size, string length and recursion depth are limited") {
  check_lua_errors("lua-out-of-memory", {"local t = {} for i = 1, 1e9 do t[i] = {i, i, i} end"});
  check_lua_errors("lua-text-too-long",
                   {"local a = 'a' while true do a = a .. a end", "local a = ('a'):rep(30000) return #a"});
  check_lua_errors("lua-too-deep", {"local function f() return 1 + f() end f()"});
  check_lua_errors("lua-too-many-values", {"local function f(...) return f(1, ...) end f()"});
  check_lua_errors("lua-out-of-memory", {"local a = ('a'):rep(9000):rep(9000)"});
}

TEST_CASE("nothing that a script sees depends on an address or the hash seed") {
  CHECK(run_lua("return tostring({}) .. tostring(echo) .. tostring(7)") == Value("tablefunction7"));
  check_lua_errors("lua-address", {"string.format('%s', {})", "string.format('%-9p', 'a')"});
  CHECK(run_lua("return string.format('%d%%p', 5)") == Value("5%p"));
  CHECK(run_lua("local s = '' for k in pairs({d = 1, b = 1, [10] = 1, a = 1, [9] = 1, c = 1}) do "
                "s = s .. k .. ' ' end return s") == Value("9 10 a b c d "));
  check_lua_errors("lua-key-unfit", {"pairs({[{}] = 1})"});
  // The sort is stable, in a list long enough for Lua's own sort to choose a pivot from the clock.
  CHECK(run_lua("local t = {} for i = 1, 900 do t[i] = i end "
                "table.sort(t, function(a, b) return a % 3 < b % 3 end) "
                "return table.concat({t[1], t[2], t[300], t[301], t[900]}, ' ')") == Value("3 6 900 1 899"));
  CHECK(run_lua("local t = {3, 1, 2} table.sort(t, function() return true end) return #t") == Value(3));
}

TEST_CASE("table layout is deterministic") {
  // A new key reuses a removed key's slot only if their hashes match. Otherwise the table is resized, which moves key 4
  // into its array part and so changes the result of `#`.
  const auto get_lengths = [] {
    return run_lua(
        "local s = '' for i = 1, 200 do local t = {1, 2, [4] = 4, ['a' .. i] = 1} "
        "t['a' .. i] = nil t['b' .. i] = 1 s = s .. #t end return s");
  };
  const Value expected_lengths = get_lengths();
  REQUIRE(expected_lengths.get_text().find_first_not_of(expected_lengths.get_text().front()) != std::string::npos);
  // Lua's default seed includes the address of a stack variable.
  Value other_thread_result;
  std::thread([&] { other_thread_result = get_lengths(); }).join();
  CHECK(other_thread_result == expected_lengths);
}

TEST_CASE("table operations count towards the instruction limit") {
  // Each script executes well under 1,000,000 Lua VM instructions.
  check_lua_errors("lua-too-slow", {"local t = {} for i = 1, 4096 do t[-i] = i end "
                                    "for i = 1, 4096 do t[-i] = nil t[-i - 4096] = i end",
                                    "local t = {} for i = 1, 60000 do t[i] = i end for i = 1, 60000 do t[i] = nil end "
                                    "for i = 1, 4000 do pairs(t) end"});
}

TEST_CASE("globals are reset in each run, on any thread") {
  const auto get_run_count = [] { return run_lua("runs = runs + 1 return runs", "runs = 0").get_number(); };
  std::int64_t other_thread_result = 0;
  std::thread other_thread([&] {
    for (int iteration = 0; iteration < 200; ++iteration) other_thread_result += get_run_count();
  });
  std::int64_t main_thread_result = 0;
  for (int iteration = 0; iteration < 200; ++iteration) main_thread_result += get_run_count();
  other_thread.join();
  CHECK(main_thread_result == 200);
  CHECK(other_thread_result == 200);
}

TEST_CASE("the API accepts integers, strings, booleans, lists and records") {
  CHECK(run_lua("return echo({b = 6 / 2, a = {true, 'x'}})[1]") == Value{{"a", Value::Items{true, "x"}}, {"b", 3}});
  CHECK(run_lua("return ('é'):sub(1, 1) .. '\\nready'") == Value("\uFFFD ready"));
  check_lua_errors("lua-fraction", {"echo(7 / 2)"});
  check_lua_errors("lua-function-kept", {"echo(echo)"});
  check_lua_errors("lua-table-mixed", {"echo({1, nil, 3})", "echo({1, a = 2})"});
  check_lua_errors("lua-table-too-deep", {"local t = {} t.t = t echo(t)"});
}

TEST_CASE("an error has a location and a cause") {
  check_lua_errors("lua-error", {"local a = = 1", "error('mine')", "return {} .. 1", "error({})"});
  CHECK(get_lua_error("error('mine')").cause.arguments["detail"].get_text() == "mine");
  check_lua_errors("lua-exclamation-mark", {"if 1 != 2 then end"});
  check_lua_errors("lua-typeset-mark", {"echo(“a”)", "return 2 – 1"});
  CHECK(get_lua_error("ehco()").suggestion == "echo");
  CHECK(get_lua_error("", "echo()").cause.key == "lua-outside-handler");
  CHECK(get_lua_error("", "function step.it() end").cause.key == "lua-handler-twice");
  check_lua_errors("lua-not-a-handler", {"function step.late() end"});
}

}  // namespace
}  // namespace fieldpost::test
