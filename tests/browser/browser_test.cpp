// Pages are loaded into fixed-width frames, and a script reports how the browser rendered them.

#include <unistd.h>

#include <set>

#include "base/yaml.hpp"
#include "map_image/short_game_fixture.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;

const std::string markup_player_name = "<b>&\"Zoë";
const std::string markup_unit_name = "<marquee>&amp;\"Mob";
const std::string long_unit_name(60, 'W');

std::string make_markup_setup() {
  const std::string setup = replace_first(make_short_setup(), "name: Ana", "name: '" + markup_player_name + "'");
  return replace_first(replace_first(setup, "Outriders", "'" + markup_unit_name + "'"), "Captain Voss", long_unit_name);
}

// Returns the result of the async function `script`, run with probe.js in `directory`.
Value run_in_browser(const fs::path& directory, const std::string& script) {
  const fs::path page =
      write_file(directory / "probe.html", "<!DOCTYPE html><meta charset=utf-8><body><script>" +
                                               read_file(FIELDPOST_SOURCE_DIR "/tests/browser/probe.js") + "report(" +
                                               script + ");</script>");
  const TempDirectory profile;
  Arguments command{"chromium",
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--disable-dev-shm-usage",
                    "--hide-scrollbars",
                    "--allow-file-access-from-files",
                    "--virtual-time-budget=60000",
                    "--user-data-dir=" + profile.get_path().string(),
                    "--dump-dom",
                    "file://" + page.string()};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");
  const ProcessResult process_result = run_process(command, "", {{"HOME", profile.get_path()}});
  const std::string result_tag = "<pre id=\"result\">";
  const std::size_t start = process_result.out.rfind(result_tag);
  if (start == std::string::npos) throw std::runtime_error("chromium produced no result: " + process_result.err);
  const std::string result = process_result.out.substr(start + result_tag.size());
  return read_yaml(result.substr(0, result.find("</pre>")));
}

void check_page(const Value& page, int width) {
  CHECK(std::stoi(page["width"].get_text()) <= width);
  CHECK(page["injected"].get_text() == "0");
}

TEST_CASE("the site's slider and viewpoints work from file URLs, at mobile and desktop widths") {
  const TempDirectory directory;
  const DaemonFixture fixture;
  fixture.start_game(make_markup_setup());
  fight_at_c4(fixture, markup_player_name);
  fixture.run_checked({"publish", "spring", directory / "running"});
  run_turn(fixture);
  fixture.run_checked({"publish", "spring", directory / "ended"});

  const Value snapshots = run_in_browser(directory.get_path(), R"(async () => {
    const running = await openPage("running/index.html", 360);
    const ended = await openPage("ended/index.html", 360);
    const seen = {latest: await survey(running), lifted: await survey(ended)};
    change(running, "turn", 1);
    seen.first = await survey(running);
    running.getElementById("later").click();
    seen.second = await survey(running);
    change(ended, "turn", 2);
    change(ended, "viewpoint", "player3");
    seen.cleo = await survey(ended);
    change(ended, "viewpoint", "public");
    seen.outsider = await survey(ended);
    seen.gazettes = await survey(await openPage("running/gazettes.html", 360));
    seen.desk = await survey(await openPage("ended/index.html#turn=3&as=player1", 1200));
    return seen;
  })");
  const std::map<std::string, std::string> expected_maps{
      {"latest", "turn3-public"}, {"first", "turn1-public"},    {"second", "turn2-public"}, {"lifted", "turn4-all"},
      {"cleo", "turn2-player3"},  {"outsider", "turn2-public"}, {"desk", "turn3-player1"}};
  for (const auto& [step, map] : expected_maps) {
    INFO(step);
    CHECK(snapshots[step]["pictures"].get_text() == "maps/" + map + ".png");
    CHECK(snapshots[step]["text"].get_text().contains(markup_player_name));
    check_page(snapshots[step], step == "desk" ? 1200 : 360);
  }
  CHECK(snapshots["latest"]["text"].get_text().contains("Gazette of turn 2"));
  CHECK(snapshots["latest"]["text"].get_text().contains("C4"));
  CHECK(snapshots["second"]["text"].get_text().contains("Gazette of turn 1"));
  CHECK_FALSE(snapshots["first"]["text"].get_text().contains("C4"));
  CHECK(snapshots["cleo"]["text"].get_text().contains("worth 342 points"));
  CHECK_FALSE(snapshots["cleo"]["text"].get_text().contains("worth 390 points"));
  CHECK_FALSE(snapshots["outsider"]["text"].get_text().contains("Treasury"));
  CHECK(snapshots["gazettes"]["text"].get_text().contains(markup_player_name));
  check_page(snapshots["gazettes"], 360);
}

// Returns all mail of a game with an invalid order, a mail without a token, a battle, a reminder and a forfeit.
Mails collect_game_mail(DaemonFixture& fixture) {
  Mails all_mails;
  const auto serve_and_collect = [&] {
    const Mails new_mails = fixture.serve_once();
    all_mails.insert(all_mails.end(), new_mails.begin(), new_mails.end());
  };
  fixture.start_game(make_markup_setup());
  serve_and_collect();
  const SentMail ana_report = get_single_mail(all_mails, "ana", "report");
  const SentMail ben_report = get_single_mail(all_mails, "ben", "report");
  fixture.deliver_reply(ana_report, "move Iron Fists to C4 style advance\nmove " + markup_unit_name +
                                        " to E4 style recon\nmove " + long_unit_name + " to Z99 style <marquee>");
  fixture.deliver_reply(ben_report, "move Rust Mob to C4 style advance\nhelp");
  fixture.deliver_mail(make_mail("cleo@example.org", "turns@example.org", "hold Ash Choir"));
  serve_and_collect();
  for (int turn = 1; turn <= 3; ++turn) {
    fixture.advance_to_deadline();
    fixture.now -= std::chrono::hours(2);
    serve_and_collect();
    fixture.advance_to_deadline();
    serve_and_collect();
    if (turn != 1) continue;
    fixture.deliver_reply(ana_report, "result C4 winner " + markup_player_name);
    serve_and_collect();
    fixture.deliver_reply(ben_report, "agree C4");
    serve_and_collect();
  }
  return all_mails;
}

TEST_CASE("every HTML mail fits a mobile viewport and escapes names") {
  const TempDirectory directory;
  DaemonFixture fixture;
  Mails mails = collect_game_mail(fixture);
  std::erase_if(mails, [](const SentMail& mail) { return mail.html.empty(); });
  for (std::size_t index = 0; index < mails.size(); ++index) {
    // The byte order mark replaces the charset in the mail's header.
    write_file(directory / (std::to_string(index) + ".html"), "\uFEFF" + mails[index].html);
  }
  write_file(directory / "shown.html",
             fixture.run_checked({"show", "spring", "--as", markup_player_name, "--turn", "2", "--html"}));
  const Value snapshots = run_in_browser(directory.get_path(), R"(async () => {
    const mails = [];
    while (mails.length < )" + std::to_string(mails.size()) +
                                                                   R"() {
      mails.push(await survey(await openPage(`${mails.length}.html`, 360)));
    }
    return {mails, shown: await survey(await openPage("shown.html", 360))};
  })");

  std::set<std::string> kinds_with_markup;
  REQUIRE(snapshots["mails"].get_items().size() == mails.size());
  for (std::size_t index = 0; index < mails.size(); ++index) {
    const Value& page = snapshots["mails"].get_items()[index];
    INFO(mails[index].get_address("To") << ": " << mails[index].get_header("Subject"));
    check_page(page, 360);
    CHECK(mails[index].html.find("<b>&\"") == std::string::npos);
    if (page["text"].get_text().contains("Zoë")) CHECK(page["text"].get_text().contains(markup_player_name));
    if (page["text"].get_text().contains(markup_unit_name)) {
      kinds_with_markup.insert(mails[index].get_header("X-Fieldpost-Kind"));
    }
  }
  CHECK(kinds_with_markup.contains("report"));
  CHECK(kinds_with_markup.contains("receipt"));
  for (const char* kind : {"battle", "confirm", "forfeit", "reminder"}) {
    INFO(kind);
    CHECK(std::any_of(mails.begin(), mails.end(),
                      [&](const SentMail& mail) { return mail.get_header("X-Fieldpost-Kind") == kind; }));
  }

  check_page(snapshots["shown"], 360);
  CHECK(snapshots["shown"]["text"].get_text().contains(markup_unit_name));
  CHECK(snapshots["shown"]["pictures"].get_text().contains("data:image/png;base64,"));
}

}  // namespace
}  // namespace fieldpost::test
