#include <algorithm>

#include "scripting/scripting_fixture.hpp"

namespace fieldpost::test {
namespace {

const char* const sabotage_rules = R"(resources:
  coal: {start: 5, income: 2, most: 8}
new_orders:
  sabotage:
    help: "Sends <b>{{treasury}}</b> man(s)."
    subject: force
    fields: {at: place, using: [fire, sea mines], by-night: flag, men: optional number, plan: optional text}
    costs: {coal: 2, treasury: 10}
    costs_per: men
    if_referee_silent: allow
    gives: {coal: 1}
    holds_turn: true)";

TEST_CASE("a declared order is parsed, paid for and explained like any other") {
  DaemonFixture fixture;
  start_with_rules(fixture, sabotage_rules);
  const std::string usage = "sabotage FORCE at PLACE using fire|sea mines [by-night] [men N] [plan TEXT]";
  for (const char* request : {"help", "rules"}) {
    check_contains_all(submit_orders(fixture, "Ana", request),
                       {usage, "Sends <b>{{treasury}}</b> man(s). It costs 2 coal, 10 treasury"});
  }
  check_contains_all(submit_orders(fixture, "Ana", "rules"), {"**coal**: you start with 5", "at most 8"});
  check_contains_all(submit_orders(fixture, "Ana", "sabotage Iron Fists at C5 using fyre"), {"REFUSED", "fire"});
  check_contains_all(submit_orders(fixture, "Ana", "sabotage Rust Mob at C5 using fire"), {"REFUSED"});
  check_contains_all(submit_orders(fixture, "Ana", "sabotage Iron Fists at C5 using fire men 3"),
                     {"That costs 6 coal, and you have 5 left."});
  check_contains_all(submit_orders(fixture, "Ana", "Sabotage iron fists at c5 using Sea Mines by night men 2."),
                     {"ACCEPTED", "It costs 4 coal, 20 treasury, leaving 1 coal"});
  check_contains_all(submit_orders(fixture, "Ana", "sabotage Captain Voss at C5 using fire"),
                     {"That costs 2 coal, and you have 1 left."});
  CHECK(get_coal_amount(fixture, "Ana") == "5");

  const Mails held_turn_mails = run_turn(fixture);
  CHECK(filter_mails(held_turn_mails, "ana", "report").empty());
  check_contains_all(get_single_mail(held_turn_mails, "referee", "queue").text,
                     {"Ana orders “sabotage Iron Fists at C5", "If you stay silent, it is allowed."});
  SECTION("a timeout allows it") {
    fixture.now += std::chrono::hours(49);
    const Mails mails = fixture.serve_once();
    check_contains_all(get_single_mail(mails, "ana", "report").text, {"is allowed, for 4 coal, 20 treasury"});
    check_contains_none(get_single_mail(mails, "ben", "report").text, {"Iron Fists at C5"});
    CHECK(get_coal_amount(fixture, "Ana") == "5");  // 5 - 4 + 2 + 2
  }
  SECTION("a rejection refunds the cost") {
    check_contains_all(run_as_referee(fixture, "rule 1 allow refuse"), {"Say either"});
    run_as_referee(fixture, "rule 1 refuse say The <guards> woke.");
    const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
    check_contains_all(report.html, {"The referee says: The &lt;guards&gt; woke."});
    CHECK(get_coal_amount(fixture, "Ana") == "7");
  }
  fixture.run_checked({"verify", "spring"});
}

TEST_CASE("a resource grows to its limit, and the referee sets it") {
  DaemonFixture fixture;
  start_with_rules(fixture, sabotage_rules);
  run_as_referee(fixture, "set Ben coal 7 treasury 31 because of a windfall");
  CHECK(fixture.get_view("Ben")["treasury"].get_text() == "31");
  check_contains_all(run_as_referee(fixture, "set Ben coal 9 treasury 1 because of greed"), {"more than 8 coal"});
  CHECK(fixture.get_view("Ben")["treasury"].get_text() == "31");
  run_turn(fixture);
  check_contains_all(get_report(fixture, "Ben"), {"coal: 8 of at most 8, gaining 2 a turn"});
  CHECK(get_coal_amount(fixture, "Ana") == "7");
  check_contains_all(fixture.run_checked({"show", "spring"}), {"Ben: 8 coal"});
}

TEST_CASE("a roll is visible only to the audience in its table's seen_by") {
  DaemonFixture fixture;
  start_with_rules(fixture, make_turn_steps("sky, ", "omens, plots, ") + R"(
dice_tables:
  sky: {dice: d66, results: {11-66: Overcast.}}
  omens: {dice: 3d4, seen_by: player, results: {3+: Ravens.}}
  plots: {dice: D2, seen_by: referee, results: {1-2: Treason.}})");
  check_contains_all(get_report(fixture, "Ben"), {"THIS TURN", "Overcast."});
  const Mails mails = run_turn(fixture);
  const std::string ben_report = get_single_mail(mails, "ben", "report").text;
  check_contains_all(ben_report, {"omens for Ben"});
  check_contains_none(ben_report + submit_orders(fixture, "Ben", "rules"), {"omens for Ana", "Treason"});
  check_contains_all(get_single_mail(mails, "referee", "report").text, {"Treason."});
  fixture.serve_once();
  check_contains_all(run_as_referee(fixture, "roll omens for Cleo"), {"omens for Cleo"});
  const Mails roll_mails = fixture.serve_once();
  check_contains_all(get_single_mail(roll_mails, "cleo").text, {"Ravens."});
  CHECK(filter_mails(roll_mails, "ben").empty());
}

// A modifiable copy of the tutorial's campaign.
class TutorialCampaign {
 public:
  TutorialCampaign() {
    fixture_.run_checked({"campaign", "copy", FIELDPOST_SOURCE_DIR "/docs/tutorial/straits", get_directory()});
  }
  std::string get_directory() const { return temp_directory_ / "straits"; }
  ProcessResult run_action(const std::string& action) const {
    return fixture_.run_command({"campaign", action, get_directory()});
  }

  // Replaces `old_text` with `new_text` in `file`, and returns the location as "FILE:LINE: ".
  std::string replace_text(const std::string& file, const std::string& old_text, const std::string& new_text) const {
    std::string text = read_file(get_directory() + "/" + file);
    const std::size_t offset = text.find(old_text);
    REQUIRE(offset != std::string::npos);
    write_file(get_directory() + "/" + file, text.replace(offset, old_text.size(), new_text));
    const auto line = 1 + std::ranges::count(text.substr(0, offset), '\n');
    return get_directory() + "/" + file + ":" + std::to_string(line) + ": ";
  }

 private:
  DaemonFixture fixture_;
  TempDirectory temp_directory_;
};

TEST_CASE("campaign check reports the line of each error") {
  const std::string yaml_file = "campaign.yaml";
  const std::string lua_file = "scripts/signals.lua";
  const std::vector<std::array<std::string, 4>> invalid_cases{
      {yaml_file, "start: 6", "strat: 6", "Did you mean start?"},
      {yaml_file, "start: 6", "start: 13", "more than 12 supply"},
      {yaml_file, "  supply: {", "  points: {start: 1}\n  supply: {", "already means something else"},
      {yaml_file, "{port: 2}", "{prot: 2}", "Did you mean port?"},
      {yaml_file, "dice: 2D6", "dice: two", "D6, 2D6 or D66"},
      {yaml_file, "7+: Fair.", "6+: Fair.", "A roll of 6 already has a result"},
      {yaml_file, "7+: Fair.", "7-13: Fair.", "from 2 to 12"},
      {yaml_file, "results:\n      2-4", "results:\n      3-4", "nothing for a roll of 2"},
      {yaml_file, "takes: {supply", "takes: {suply", "Did you mean supply?"},
      {yaml_file, "seen_by: player", "seen_by: owner", "everyone, player, referee"},
      {yaml_file, "  hunt:", "  move:", "already means something else"},
      {yaml_file, "  hunt:", "  Hunt Whales:", "small letters"},
      {yaml_file, "rolls: whaling", "rolls: wailing", "weather, whaling"},
      {yaml_file, "boats: number", "boats: nubmer", "Did you mean number?"},
      {yaml_file, "plan: text", "plan: text, men: number", "no other field can follow"},
      {yaml_file, "costs_per: boats", "costs_per: at", "The choices are: boats"},
      {yaml_file, "silent: refuse", "silent: maybe", "allow, refuse"},
      {yaml_file, "refresh: [", "refresh: [signals, ", "a step of your own"},
      {yaml_file, "[order_window,", "[order_window, open_map,", "two ways of doing the step"},
      {yaml_file, "[order_window,", "[order_window, army_lists,", "army_lists needs the setting"},
      {yaml_file, "[order_window,", "[order_window, alliances,", "no notice of alliances"},
      {yaml_file, "orders, retreats, clear_battles", "orders, clear_battles, retreats", "list it after"},
      {yaml_file, "control, moves,", "control,", "Players could order “move”"},
      {yaml_file, "clear_battles, ", "", "also needs “clear_battles”"},
      {lua_file, "local due =", "local due ==", "Lua says:"},
      {lua_file, "check.despatch", "check.dispatch", "Did you mean despatch?"},
      {lua_file, "function panel", "function step.tides() end function panel", "List “tides” under “turn”"},
      {lua_file, "\"figures\"", "\"figurs\"", "Did you mean figures?"},
      {lua_file, "lines = recall(", "lines = recal(", "Did you mean recall?"},
      {lua_file, "lines = recall(player", "lines = recall(\"referee\"", "only what its own player"},
      {"scripts/gales.lua", "last_roll(\"weather", "last_roll(\"wether", "Did you mean weather?"}};
  for (const auto& [file, old_text, new_text, expected_error] : invalid_cases) {
    const TutorialCampaign campaign;
    const std::string location = campaign.replace_text(file, old_text, new_text);
    const ProcessResult result = campaign.run_action("check");
    CHECK(result.status == 1);
    check_contains_all(result.err, {location, expected_error});
  }
}

TEST_CASE("worked examples and simulate name the line of a script that fails") {
  const TutorialCampaign campaign;
  const std::string location = campaign.replace_text("scripts/signals.lua", "#signal.seen", "#signal.scene");
  check_contains_all(campaign.run_action("test").out, {"FAIL  examples/late-signal.yaml", location, "scene"});
  const ProcessResult result =
      DaemonFixture().run_command({"simulate", "--campaign", campaign.get_directory(), "--seed", "a"});
  CHECK(result.status == 1);
  check_contains_all(result.out, {"FAULT", "scripts/signals.lua, line"});
}

TEST_CASE("a campaign's own phrases are used by check, rules and test") {
  const TutorialCampaign campaign;
  const std::string phrases_path = campaign.get_directory() + "/templates/phrases/ours.yaml";
  write_file(phrases_path, "verb-move: Makes sail.\nexample-differs: Adrift.\nhouse-roll-twice: Crowded.\n");
  check_contains_all(campaign.run_action("rules").out, {"Makes sail."});
  campaign.replace_text("examples/raid.yaml", "supply: 9", "supply: 8");
  check_contains_all(campaign.run_action("test").out, {"Adrift."});
  campaign.replace_text("campaign.yaml", "7+:", "6+:");
  check_contains_all(campaign.run_action("check").err, {"Crowded."});
  write_file(phrases_path, "verb-move: Makes sail.\nverb-mvoe: Oops.\n");
  for (const char* action : {"check", "rules", "test"})
    check_contains_all(campaign.run_action(action).err, {"phrases/ours.yaml", "line 2"});
}

}  // namespace
}  // namespace fieldpost::test
