// For each kind of false report there is a game in which the same report is true, and its recipient gets the same bytes
// in both.

#include "daemon/game_service/new_game.hpp"
#include "daemon/games/game_map.hpp"
#include "daemon/mail_format/player_mail.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/notifications/outcome_mail.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/presentation/json.hpp"
#include "engine/view/vocabulary.hpp"
#include "support/catch.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {
namespace {

// What Ana cannot see of Ben's side of the border.
struct HiddenState {
  std::string banner_place = "Lair";
  std::string orders;
  std::string field_attributes = "points: 60, battlefield: a mill";
};

struct FalseReportCase {
  std::string task;
  std::vector<int> false_report_rolls;  // if empty, the report is blank
  HiddenState actual_state;
  HiddenState apparent_state;
  std::string expected_text;
};

constexpr const char* ford_attributes = "points: 30, picks: {rare: 1}, battlefield: a river";

std::string make_border_setup(const HiddenState& hidden_state) {
  return R"(
map:
  places:
    - {name: Home, x: 0, y: 0, size: 900, borders: [Field], picks: {character: 1}}
    - {name: Field, x: 10, y: 5, size: 500, borders: [Ford], )" +
         hidden_state.field_attributes + "}\n    - {name: Ford, x: 20, y: 0, size: 400, borders: [Lair], " +
         ford_attributes + R"(}
    - {name: Lair, x: 30, y: 5, size: 900, picks: {character: 1}}
players:
  - name: Ana
    email: ana@example.org
    capital: Home
    forces:
      - {name: Host, at: Home, units: [{name: Marshal, type: hero, cost: 100},
         {name: Spears, cost: 500}, {name: Bows, cost: 400},
         {name: Guides, type: scouts, models: 3, cost: 10}]}
  - name: Ben
    email: ben@example.org
    capital: Lair
    holds: [Field, Ford]
    forces:
      - {name: Throng, units: [{name: Thane, type: hero, cost: 100}, {name: Axes, cost: 400},
         {name: Slings, cost: 300}], at: )" +
         hidden_state.banner_place + "}\n";
}

// Returns Ana's report after her scouts have visited Field, in each output format.
std::map<std::string, std::string> render_scout_report(const FalseReportCase& test_case,
                                                       const HiddenState& hidden_state, bool should_fail) {
  const TempDirectory temp_directory;
  const DataDirectory data_directory{temp_directory.get_path()};
  const Time now{std::chrono::sys_days{std::chrono::year{2030} / 1 / 7}};
  create_data_directory(data_directory, {{"address", "turns@example.org"},
                                         {"referee", "referee@example.org"},
                                         {"inbox", {{"url", "maildir:in"}}},
                                         {"outbox", {{"url", "maildir:out"}}}});
  AppContext app(data_directory, [now] { return now; });
  UnitOfWork unit_of_work(app);
  const Value setup = read_document(make_border_setup(hidden_state));
  Game& game =
      start_game(unit_of_work, "border", build_game_plan(open_campaign("banners"), setup, "setup.yaml", ""), "seed");
  const std::string label_suffix = " Field " + test_case.task + " Ana Host";
  const_cast<World&>(game.get_world()).dice.fixed_rolls = {
      {"scout" + label_suffix, {should_fail ? 100 : 1}},
      {"blank" + label_suffix, {test_case.false_report_rolls.empty() ? 1 : 100}},
      {"lie" + label_suffix, test_case.false_report_rolls}};
  const auto submit_orders = [&](PlayerId player_id, const std::string& text) {
    Input input{.sender = player_id, .time = now, .now = now};
    for (const Command& command : read_orders(game.get_rules(), make_view(game.get_world(), player_id), text).commands)
      input.orders.push_back({command, now});
    REQUIRE(game.apply_input(input).receipt.rejected.empty());
  };
  const PlayerId ana{0};
  submit_orders(ana, "scout Guides to Field task " + test_case.task + "\nready");
  submit_orders(PlayerId{1}, hidden_state.orders + "\nready");
  REQUIRE(game.apply_input({.time = now, .now = now}).started_turn);

  const RenderedMail mail = render_mail(make_report(game, ana), game.get_templates(), game.make_render_context(),
                                        game.get_rules().verbs, true);
  const Value view = player_mail::make_full_document({game.get_rules(), make_view(game.get_world(), ana)});
  return {{"text", mail.subject + mail.text},
          {"html", mail.html},
          {"json", to_json(view, game.get_templates(), game.make_render_context())},
          {"svg", render_game_map(game, game.get_world(), ana, ImageFormat::svg)},
          {"png", render_game_map(game, game.get_world(), ana, ImageFormat::png)}};
}

TEST_CASE("a failed scout report is indistinguishable from a true one", "[secrecy][B16]") {
  log::disable_info();
  // `false_report_rolls` select either the place whose land is described, or the group count, owner, activity,
  // direction and size. A size roll of 21 gives 80% of Ana's 1,000 points.
  const std::vector<FalseReportCase> test_cases{
      {"troops", {1, 1, 1, 1, 21}, {}, {"Field"}, "800 points of Ben's troops, in camp"},
      {"troops", {1, 1, 2, 1, 21}, {}, {"Ford", "move Throng to Field"}, "arriving from Ford"},
      {"troops", {1, 1, 3, 2, 21}, {}, {"Field", "move Throng to Ford"}, "leaving for Ford"},
      {"troops", {}, {"Field"}, {}, "no other nation's banners"},
      {"resources", {1}, {}, {.field_attributes = ford_attributes}, "1 rare pick"},
      {"resources", {}, {}, {.field_attributes = "points: 0"}, "gives 0 points"},
      {"battlefield", {1}, {}, {.field_attributes = ford_attributes}, "a river"},
      {"battlefield", {}, {}, {.field_attributes = "points: 60"}, "open ground"}};
  for (const FalseReportCase& test_case : test_cases) {
    INFO(test_case.task << ": " << test_case.expected_text);
    const auto false_report = render_scout_report(test_case, test_case.actual_state, true);
    CHECK(false_report.at("text").find(test_case.expected_text) != std::string::npos);
    CHECK(false_report.at("text") != render_scout_report(test_case, test_case.actual_state, false).at("text"));
    for (const auto& [format_name, bytes] : render_scout_report(test_case, test_case.apparent_state, false)) {
      INFO(format_name);
      CHECK((!bytes.empty() && bytes == false_report.at(format_name)));
    }
  }
}

}  // namespace
}  // namespace fieldpost::test
