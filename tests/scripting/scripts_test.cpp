#include "scripting/scripting_fixture.hpp"

namespace fieldpost::test {
namespace {

const char* const digging_rules = R"(
resources: {coal: {start: 5}}
new_orders:
  dig: {help: Digs., subject: force, costs: {coal: 1}})";

std::string get_queue(const DaemonFixture& fixture) { return fixture.run_checked({"queue", "spring"}); }

TEST_CASE("a step that fails is rolled back, and the referee chooses") {
  DaemonFixture fixture;
  start_with_script(fixture, make_turn_steps("", "toll, ") + digging_rules, R"(function step.toll()
  give("Ana", "coal", 100)
  tell("everyone", "Tolls are paid.")
  give("Ben", "coal", 10 // (amount("Ben", "coal") - 5))
end)");
  const Mails held_turn_mails = run_turn(fixture);
  check_contains_all(get_single_mail(held_turn_mails, "referee", "queue").text,
                     {"scripts/ours.lua, line 4", "divide by zero", "rule 1 skip", "rule 1 retry"});
  CHECK(filter_mails(held_turn_mails, "ana", "report").empty());
  CHECK(get_coal_amount(fixture, "Ana") == "5");
  check_contains_all(run_as_referee(fixture, "rule 1 retry"), {"REFUSED", "line 4"});
  SECTION("to run it again") {
    run_as_referee(fixture, "set Ben coal 7 because of the toll\nrule 1 retry");
    check_contains_all(get_single_mail(fixture.serve_once(), "cleo", "report").text, {"Tolls are paid."});
    CHECK(get_coal_amount(fixture, "Ana") == "105");
    CHECK(get_coal_amount(fixture, "Ben") == "12");
  }
  SECTION("or by timeout to skip it, publicly, and then amends the line") {
    fixture.now += std::chrono::hours(49);
    const std::string report = get_single_mail(fixture.serve_once(), "cleo", "report").text;
    check_contains_all(report, {"stopped the house rule “toll”"});
    check_contains_none(report, {"Tolls are paid.", "divide by zero"});
    CHECK(get_coal_amount(fixture, "Ana") == "5");
    run_as_referee(fixture, "amend script_lines.ours.4 to give('Ben', 'coal', 3) from turn 2");
    run_turn(fixture);
    CHECK(get_coal_amount(fixture, "Ben") == "8");
  }
  CHECK(fixture.get_view("Ana")["turn"].get_text() != "1");
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("a step before the orders can fail without shortening the order window") {
  DaemonFixture fixture;
  start_with_script(fixture, make_turn_steps("dawn, ", ""), "function step.dawn() while turn() == 2 do end end");
  run_turn(fixture);
  check_contains_all(get_queue(fixture), {"line 1", "instructions"});
  run_as_referee(fixture, "approve 1");
  check_contains_all(get_single_mail(fixture.serve_once(), "ana", "report").text, {"orders for turn 2"});
  check_contains_all(submit_orders(fixture, "Ana", "ready"), {"You are ready"});
}

TEST_CASE("one order's failure does not affect the others, and costs its player nothing") {
  DaemonFixture fixture;
  start_with_script(fixture, digging_rules, R"(function run.dig(player, order)
  give(player, "coal", 10)
  assert(player ~= "Ben")
end)");
  send_orders(fixture, "Ana", "dig Iron Fists");
  send_orders(fixture, "Ben", "dig Rust Mob");
  run_turn(fixture);
  run_as_referee(fixture, "approve 1");
  const Mails mails = fixture.serve_once();
  CHECK(get_coal_amount(fixture, "Ana") == "14");
  CHECK(get_coal_amount(fixture, "Ben") == "5");
  check_contains_all(get_single_mail(mails, "ben", "report").text, {"stopped Ben's order “dig Rust Mob”"});
  check_contains_none(get_single_mail(mails, "ana", "report").text, {"fault"});
}

TEST_CASE("a check or a panel that reads outside its view fails, and leaks nothing to the player") {
  for (const std::string forbidden_call :
       {"forces('Ben')", "recall('referee', 'x')", "recall('Ben', 'x')", "amount('Ben', 'coal')", "orders('Ben')",
        "sightings('Ben')", "holdings('Ben')", "roll('x', 6)", "give('Ana', 'coal', 1)", "error('Zanzibar')"}) {
    INFO(forbidden_call);
    DaemonFixture fixture;
    start_with_script(
        fixture, digging_rules,
        "function check.dig(player)\n" + forbidden_call + " end\nfunction panel.spy()\n" + forbidden_call + " end");
    const std::string receipt = submit_orders(fixture, "Ana", "dig Iron Fists\nhold Captain Voss");
    check_contains_all(receipt, {"ACCEPTED", "» hold Captain Voss", "It could not be checked"});
    const std::string report = get_report(fixture, "Ana");
    check_contains_all(report, {"A part of this report is missing"});
    check_contains_none(receipt + report, {"Zanzibar", ".lua"});
    check_contains_all(get_queue(fixture), {"ours.lua, line 2", "ours.lua, line 4"});
  }
}

TEST_CASE("a panel can list a number, and a report says once that panels are missing") {
  DaemonFixture fixture;
  start_with_script(fixture, digging_rules, R"(function panel.heap(player)
  return {title = "Heap", lines = {amount(player, "coal") * 111}}
end
function panel.one() error("x") end
function panel.two() error("y") end
function run.dig() end)");
  const std::string report = get_report(fixture, "Ana");
  check_contains_all(report, {"555", "is missing"});
  CHECK(report.find("is missing") == report.rfind("is missing"));
}

TEST_CASE("a table accepts roll ranges in rulebook notation, and a result lists its changes") {
  DaemonFixture fixture;
  start_with_rules(fixture, R"(resources: {coal: {start: 5}, ore: {start: 5}}
dice_tables:
  luck:
    dice: D100
    results:
      01 to 50: {says: A trade., gives: {coal: 2}, takes: {ore: 1}}
      51-00: {says: A trade., gives: {coal: 2}, takes: {ore: 1}})");
  check_contains_all(run_as_referee(fixture, "roll luck"), {"A trade. (+2 coal, -1 ore)"});
}

TEST_CASE("a script runs referee commands, with the same validation") {
  DaemonFixture fixture;
  start_with_script(fixture, make_turn_steps("", "fate, "), R"(function step.fate()
  if turn() == 2 then command("set", "Ana", {force = "Iron Fists", traits = {"general"}, because = "x"}) end
  command("add", "Cleo", {force = "at C3 models 9", at = "L8", type = "foot", slot = "troops", models = 2, cost = 5, because = "{{turn}} <i>militia</i> rise."})
  command("terrain", "A1", {is = "urban", because = "A town grows."})
end)");
  const Mails mails = run_turn(fixture);
  CHECK(find_item(fixture.get_view("Cleo")["forces"], "name", "at C3 models 9")["at"].get_text() == "L8");
  check_contains_all(get_single_mail(mails, "cleo", "report").html, {"{{turn}} &lt;i&gt;militia&lt;/i&gt; rise."});
  check_contains_all(get_single_mail(mails, "ana", "report").text, {"A town grows."});
  check_contains_none(get_single_mail(mails, "ana", "report").text, {"militia", "referee made"});
  check_contains_none(get_single_mail(mails, "referee", "report").text, {"militia"});
  CHECK(filter_mails(mails, "cleo", "message").empty());
  run_as_referee(fixture, "remove Cleo force \"at C3 models 9\" because they go home");
  run_turn(fixture);
  check_contains_all(get_queue(fixture), {"ours.lua, line 1", "could not run like that"});
}

TEST_CASE("a script's question can hold the turn, and its answer can cancel, tell and win") {
  DaemonFixture fixture;
  start_with_script(fixture, replace_all(make_turn_steps("", "crown, "), "orders, ", "orders, fog, "),
                    R"(function step.fog()
  for _, who in ipairs({"Ana", "referee"}) do
    ask(who, {handler = "fog", topic = "Fog", text = "Go on?", choices = {"go", "stay put"}, if_silent = "go", holds_turn = true})
  end
end
function answer.fog(who, choice)
  if who == "referee" then remember("referee", "verdict", choice) return end
  if choice == "stay put" then cancel(who, "move", "Iron Fists", "They wait for the fog to lift.") end
end
function step.crown()
  if recall("referee", "verdict") == "stay put" then win("Cleo", "Patience pays.") end
end)");
  send_orders(fixture, "Ana", "move Iron Fists to C4 style advance");
  const Mails question_mails = run_turn(fixture);
  check_contains_all(get_single_mail(question_mails, "ana", "reminder").text,
                     {"Go on?", "answer Fog with stay put", "the answer is “go”"});
  CHECK(filter_mails(question_mails, "ben", "reminder").empty());
  check_contains_all(submit_orders(fixture, "Ben", "answer Fog with go"), {"REFUSED"});
  send_orders(fixture, "Ana", "answer fog with Stay Put");
  run_as_referee(fixture, "rule 1 answer stay put");
  check_contains_all(get_single_mail(fixture.serve_once(), "ana", "report").text,
                     {"They wait for the fog to lift.", "Cleo wins. Patience pays."});
  CHECK(find_item(fixture.get_view("Ana")["forces"], "name", "Iron Fists")["at"].get_text() == "C3");
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("a game keeps its own scripts, however the files were saved") {
  DaemonFixture fixture;
  const TempDirectory temp_directory;
  const std::string directory = temp_directory / "ours";
  fixture.run_checked({"campaign", "copy", "hex-war", directory});
  write_file(directory + "/scripts/motto.lua",
             "\xEF\xBB\xBF-- A motto\r\nfunction panel.motto(player)\r\n"
             "  return {title = 'Motto', lines = {'Café for ' .. player}}\r\nend\r\n");
  fixture.run_checked(
      {"new", "spring", "--campaign", directory, "--setup", fixture.write_temp_file("s.yaml", three_player_setup)});
  std::filesystem::remove_all(directory);
  fixture.serve_once();
  const Mails mails = run_turn(fixture);
  check_contains_all(get_single_mail(mails, "ana", "report").text, {"MOTTO", "Café for Ana"});
  check_contains_all(get_single_mail(mails, "ben", "report").text, {"Café for Ben"});
  fixture.run_checked({"verify", "spring"});
}

}  // namespace
}  // namespace fieldpost::test
