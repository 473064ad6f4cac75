#include "daemon/templating/templates.hpp"

#include <ranges>
#include <set>

#include "base/yaml.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/templating/embedded_files.hpp"
#include "engine/framework/registry.hpp"
#include "reports/mail_helpers.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;

void override_file(const DaemonFixture& fixture, const std::string& path, std::string_view text) {
  const fs::path file = fixture.get_data_directory() / "games/spring/templates" / path;
  fs::create_directories(file.parent_path());
  write_file(file, text);
}

std::set<std::string> get_phrase_keys() {
  std::set<std::string> keys;
  for (const auto& [path, text] : get_embedded_files()) {
    if (!path.starts_with("templates/phrases/")) continue;
    const Value phrases = read_yaml(text);
    keys.insert_range(phrases.get_members() | std::views::keys);
  }
  return keys;
}

// Returns the text of all of the program's sources.
std::string read_sources() {
  std::string text;
  for (const char* layer : {"base", "roster", "parser", "engine", "daemon"}) {
    for (const auto& file : fs::recursive_directory_iterator(fs::path(FIELDPOST_SOURCE_DIR) / layer)) {
      if (file.is_regular_file()) text += read_file(file.path());
    }
  }
  return text;
}

}  // namespace

// The build checks that every message has a phrase.
TEST_CASE("every phrase is used, and every mechanic has one") {
  const std::set<std::string> phrase_keys = get_phrase_keys();
  const std::string sources = read_sources();
  std::set<std::string> literals;
  for (const auto literal : std::views::split(sources, '"')) literals.emplace(std::string_view(literal));
  std::set<std::string> mechanic_keys;
  for (const auto& entry : get_mechanic_registry()) mechanic_keys.insert("mechanic-" + entry.first);
  for (const std::string& key : phrase_keys) {
    INFO(key);
    const bool explains_verb =
        (key.starts_with("verb-") || key.starts_with("power-")) && literals.contains(key.substr(key.find('-') + 1));
    CHECK((literals.contains(key) || explains_verb || mechanic_keys.contains(key)));
  }
  for (const std::string& key : mechanic_keys) {
    INFO(key);
    CHECK(phrase_keys.contains(key));
  }
}

TEST_CASE("every built-in template compiles, and is valid as an override") {
  Templates::Files overrides;
  for (const auto& [path, text] : get_embedded_files()) {
    if (path.starts_with("templates/")) overrides.emplace(mail::slice_after(path, "/"), text);
  }
  REQUIRE(overrides.contains("report.html"));
  const Templates templates(overrides);
  for (const Message& error : templates.get_errors()) FAIL_CHECK(templates.render_message(error));
  for (const std::string& key : get_phrase_keys()) CHECK_NOTHROW(templates.render_message({MessageKey(key)}));
  for (const auto& override_entry : overrides) {
    if (override_entry.first.starts_with("phrases/")) continue;
    INFO(override_entry.first);
    // A class without a rule would leave its style empty.
    check_contains_none(templates.render_file(override_entry.first, {}, {}), {"style=\"\""});
  }
}

TEST_CASE("a plural follows the number before it, and only in literal template text") {
  const auto render_count = [](int count) {
    return Templates::get_default()->render_text("{{count}} model(s) of {{name}}",
                                                 {{"count", count}, {"name", "Wolf(s) {{count}}"}});
  };
  CHECK(render_count(0) == "0 models of Wolf(s) {{count}}");
  CHECK(render_count(1) == "1 model of Wolf(s) {{count}}");
}

TEST_CASE("a suffix on a tag formats its value") {
  const auto render_value = [](const std::string& suffix, const Value& value) {
    return Templates::get_default()->render_text("{{value" + suffix + "}}", {{"value", value}});
  };
  CHECK(render_value("_in_words", "raid-army") == "raid army");
  CHECK(render_value("_with_article", "raid-army") == "a raid army");
  CHECK(render_value("_with_article", "army") == "an army");
  CHECK(render_value("_with_article", "unit") == "a unit");
  CHECK(render_value("_counted", "1 bow, 2 rowing-boat, 0.5 ore, 3 levy, 2 arquebus, 2 hero, 4 spearman") ==
        "1 bow, 2 rowing boats, 0.5 ore, 3 levies, 2 arquebuses, 2 heroes, 4 spearmen");
  for (const auto& [count, expected] : {std::pair{1, "1 raid army"}, std::pair{2, "2 raid armies"}}) {
    CHECK(Templates::get_default()->render_text("{{count}} {{type_counted}}",
                                                {{"count", count}, {"type", "raid-army"}}) == expected);
  }
  CHECK(render_value("_in_hours", 0) == "0 minutes");
  CHECK(render_value("_in_hours", 61) == "1 hour 1 minute");
  CHECK(render_value("_in_hours", 240) == "4 hours");
}

TEST_CASE("an amendment describes its setting without the key") {
  const auto render_amendment = [](const std::string& setting) {
    return Templates::get_default()->render_message(
        {"amended"_msg, {{"turn", 4}, {"setting", setting}, {"value", 30}}});
  };
  const std::string prefix = "The referee has changed the rules. From turn 4, ";
  CHECK(render_amendment("terrain.urban.income") ==
        prefix +
            "“terrain: urban: income” is 30. This is what it sets: what a held place of this ground pays each turn.");
  CHECK(render_amendment("schedule") == prefix + "“schedule” is 30. This is what it sets: how long a turn is.");
  CHECK(render_amendment("club_secret") == prefix + "“club secret” is 30.");
}

TEST_CASE("a game overrides a file, a part, a phrase and the styles") {
  DaemonFixture fixture;
  const fs::path campaign_directory = fs::path(fixture.write_temp_file("note", "")).parent_path() / "ours";
  fixture.run_checked({"campaign", "copy", "hex-war", campaign_directory.string()});
  fs::create_directories(campaign_directory / "templates/parts");
  write_file(campaign_directory / "templates/parts/how-to-reply.txt", "Write soon.\n");
  write_file(campaign_directory / "templates/invitation.txt", "Hidden\nBy the home's own.\n");
  override_file(fixture, "invitation.txt", "To arms\r\n{{>parts/motto.txt}}");
  override_file(fixture, "parts/motto.txt", "Ready for glory, {{player}}?\n");
  override_file(fixture, "phrases/ours.yaml", "asks-orders: \"Your commands for day {{turn}}\"\n");
  override_file(fixture, "parts/mail.css", ".fp-banner {\n  background: purple\n}\n");
  fixture.run_checked({"new", "spring", "--campaign", campaign_directory.string(), "--setup",
                       fixture.write_temp_file("setup.yaml", three_player_setup)});
  const Mails mails = fixture.serve_once();
  const SentMail invitation = get_single_mail(mails, "ana", "invitation");
  CHECK(invitation.get_header("Subject") == "To arms");
  CHECK(invitation.text == "» Ready for glory, Ana?\n");
  const SentMail report = get_single_mail(mails, "ana", "report");
  check_contains_all(report.text, {"Write soon.", "Your commands for day 1"});
  check_contains_all(report.html, {"Write soon.", "Your commands for day 1", "background: purple;"});
  CHECK(filter_mails(mails, "referee", "alert").empty());
}

TEST_CASE("a broken override is reported, and the turn's mail is sent without it") {
  struct InvalidOverride {
    std::string file;
    std::string text;
    std::string expected_error;
  };
  const std::vector<InvalidOverride> invalid_overrides{
      {"report.html", "{{#forces}}never closed", "Unclosed section"},
      {"parts/forces.txt", "{{/forces}}", "Unopened section"},
      {"parts/owed.txt", "{{>report.txt}}", "includes itself"},
      {"parts/news.txt", "{{>parts/nowhere.txt}}", "parts/nowhere.txt, which is missing"},
      {"parts/plans.txt", "{{", "cannot be read"},
      {"parts/stance.txt", std::string("\x89PNG\0\0\x01", 7), ""},
      {"gazette.txt", "\n", "It is empty"},
      {"reprot.txt", "Turn", "did you mean report.txt?"},
      {"phrases/a.yaml", "asks-orders: \"Spoilt\"\nready: \"never closed\n", ""},
      {"phrases/b.yaml", "asks-orders: \"Spoilt\"\nasks-ordrs: \"x\"\n", "at line 2"},
      {"phrases/c.yaml", "asks-orders: \"Spoilt {{#turn}}\"\n", "Unclosed section"},
      {"phrases/d.yaml", "- Spoilt\n", "a colon"},
      {"phrases/e.yaml", "asks-orders: [Spoilt]\n", "a colon"}};
  DaemonFixture fixture;
  fixture.start_game();
  fixture.serve_once();
  for (const InvalidOverride& invalid_override : invalid_overrides)
    override_file(fixture, invalid_override.file, invalid_override.text);
  override_file(fixture, "report.txt", "Ours\n{{>parts/owed.txt}}{{>parts/forces.txt}}");
  const Mails mails = run_turn(fixture);

  const SentMail report = get_single_mail(mails, "ana", "report");
  CHECK(report.get_header("Subject") == "Ours");
  for (const std::string& part : {report.text, report.html}) {
    check_contains_all(part, {"Your orders for turn 2", "Iron Fists", "speed 1"});
    check_contains_none(part, {"Spoilt"});
  }
  const Mails alerts = filter_mails(mails, "referee", "alert");
  std::string alert_text;
  for (const SentMail& alert : alerts) alert_text += alert.text;
  for (const InvalidOverride& invalid_override : invalid_overrides) {
    const std::string_view suffix =
        mail::slice_after(alert_text, "Your template " + invalid_override.file + " is broken");
    INFO(invalid_override.file << " in " << alert_text);
    CHECK((!suffix.empty() && mail::slice_before(suffix, "\n").contains(invalid_override.expected_error)));
  }
  check_contains_none(alert_text, {"template report.txt is"});
}

TEST_CASE("an unreadable override directory does not block a turn") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.serve_once();
  override_file(fixture, "parts/motto.txt", "Onward");
  fs::create_symlink("report.txt", fixture.get_data_directory() / "games/spring/templates/report.txt");
  const Mails mails = run_turn(fixture);
  check_contains_all(get_single_mail(mails, "ana", "report").text, {"Your orders for turn 2"});
  check_contains_all(get_single_mail(mails, "referee", "alert").text, {"cannot be read", "report.txt"});
}

}  // namespace fieldpost::test
