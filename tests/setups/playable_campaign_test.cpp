#include <filesystem>

#include "daemon/games/campaign_files.hpp"
#include "engine/loader/loader.hpp"
#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

namespace fieldpost::test {
namespace {

// Copies the built-in campaign `name`, replaces the last `old_text` in its campaign.yaml with `new_text`, and returns
// the copy's directory.
std::string copy_campaign_with(const DaemonFixture& fixture, const std::string& name, const std::string& old_text,
                               const std::string& new_text) {
  const std::filesystem::path directory = fixture.write_temp_file("unused", "") + "-copy";
  std::filesystem::remove_all(directory);
  REQUIRE(fixture.run_command({"campaign", "copy", name, directory}).status == 0);
  std::string text = read_file(directory / "campaign.yaml");
  fixture.write_temp_file("unused-copy/campaign.yaml", text.replace(text.rfind(old_text), old_text.size(), new_text));
  return directory;
}

void check_rejected(const DaemonFixture& fixture, const std::string& directory, const std::string& expected_error) {
  for (const std::vector<std::string>& command :
       {std::vector<std::string>{"campaign", "check", directory}, {"new", "spring", "--campaign", directory}}) {
    const ProcessResult result = fixture.run_command(command);
    CHECK(result.status == 1);
    INFO(result.err);
    CHECK(result.err.contains("campaign.yaml:"));
    CHECK(result.err.contains(expected_error));
  }
  // A stored game with these settings must still load.
  CHECK_NOTHROW(load_campaign(open_campaign(directory).load_settings(), cctz::utc_time_zone()));
}

TEST_CASE("a campaign that lacks a needed step starts only if it lists the step as omitted") {
  const DaemonFixture fixture;
  check_rejected(fixture, copy_campaign_with(fixture, "hex-war", "  - victory\n", ""), "lacks the step “victory”");
  const std::string directory = copy_campaign_with(fixture, "hex-war", "  - victory\n", "omitted_steps: [victory]\n");
  CHECK(fixture.run_command({"new", "spring", "--campaign", directory}).status == 0);
}

TEST_CASE("a mechanic that would bypass the messengers is rejected") {
  const DaemonFixture fixture;
  const std::string steps = "  - lordship\n\nturn: [orders, day, victory]\n";
  check_rejected(fixture,
                 copy_campaign_with(fixture, "horishnaga", steps,
                                    "  - lordship\n  - simultaneous_moves\n"
                                    "turn: [orders, moves, day, victory]\n"
                                    "styles: [advance]\nstanding_style: hold\ntransport_capacity: 0\n"
                                    "base_rating: 2\nslots: [hq]\ncommand_slot: hq\nrating_lost_without_command: 1\n"),
                 "would reach a force at once");
}

}  // namespace
}  // namespace fieldpost::test
