#include <set>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/setup/fairness.hpp"
#include "daemon/setup/map_generator.hpp"
#include "daemon/setup/yaml_writer.hpp"
#include "daemon/simulation/scaled_setup.hpp"
#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

namespace fieldpost::test {
namespace {

using Catch::Matchers::StartsWith;

struct CampaignSample {
  explicit CampaignSample(const std::string& name) : files(open_campaign(name)) {}

  std::string generate_setup(int player_count, const std::string& seed) const {
    return format_setup_yaml(make_map(SetupAnalysis(*campaign, sample_setup), player_count, seed, true));
  }

  CampaignFiles files;
  Value sample_setup = read_setup_file(files, std::nullopt);
  std::shared_ptr<const Campaign> campaign = load_setup_campaign(files, sample_setup, "setup.yaml");
};

// Describes each place within two steps of `start` by its distance, terrain and scalar keys.
std::multiset<std::string> describe_surroundings(const SetupAnalysis& analysis, PlaceId start) {
  std::multiset<std::string> surroundings;
  for (const PlaceId place : analysis.get_map().find_places_within(start, 2)) {
    const PlaceContent content = analysis.get_content(place);
    std::string text = std::to_string(analysis.get_map().get_distance(start, place)) + content.terrain;
    for (const auto& [key, value] : content.keys.get_members()) {
      text += key + (analysis.get_map().find_place(value.get_text()) ? "a place" : value.get_text());
    }
    surroundings.insert(text);
  }
  return surroundings;
}

TEST_CASE("every campaign accepts its generated maps, and their starts are equivalent") {
  for (const std::string& name : list_builtin_campaigns()) {
    const CampaignSample campaign_sample(name);
    for (const int player_count : {2, 3, 4, 5, 6, 7, 8, 10}) {
      for (const char* seed : {"oak", "ash", "elm"}) {
        INFO(name << " for " << player_count << " from " << seed);
        const Value document = read_yaml(campaign_sample.generate_setup(player_count, seed));
        REQUIRE(std::ssize(build_world_plan(campaign_sample.files, document, "map").world.players) == player_count);
        const SetupAnalysis analysis(*campaign_sample.campaign, document);
        CHECK(find_disconnected_places(analysis.get_map()).empty());
        std::set<std::multiset<std::string>> distinct_surroundings;
        for (std::size_t site_index = 0; site_index < analysis.get_map().sites.size(); ++site_index) {
          CHECK_FALSE(analysis.is_impassable(analysis.get_map().get_terrain(static_cast<PlaceId>(site_index))));
        }
        std::set<int> min_distances;
        for (int player_index = 0; player_index < player_count; ++player_index) {
          const PlaceId start = analysis.get_home(player_index).front();
          distinct_surroundings.insert(describe_surroundings(analysis, start));
          int min_distance = Map::unreachable;
          for (int other_index = 0; other_index < player_count; ++other_index) {
            if (other_index != player_index)
              min_distance = std::min(min_distance,
                                      analysis.get_map().get_distance(start, analysis.get_home(other_index).front()));
          }
          min_distances.insert(min_distance);
        }
        CHECK(distinct_surroundings.size() == 1);
        CHECK(min_distances.size() == 1);
        CHECK(*min_distances.begin() >= 2);
        CHECK(measure_fairness(analysis).get_share_gap_percent() <= (analysis.get_map().is_grid() ? 10 : 0));
      }
    }
  }
}

TEST_CASE("a seed determines the map") {
  for (const std::string& name : list_builtin_campaigns()) {
    const CampaignSample campaign_sample(name);
    CHECK(campaign_sample.generate_setup(2, "oak") == campaign_sample.generate_setup(2, "oak"));
    CHECK(campaign_sample.generate_setup(2, "oak") != campaign_sample.generate_setup(2, "ash"));
  }
}

TEST_CASE("a resized sample is a valid setup on one connected map, with fewer players or many more") {
  for (const std::string& name : list_builtin_campaigns()) {
    const CampaignSample campaign_sample(name);
    for (const int player_count : {2, 3, 9, 40}) {
      INFO(name << " for " << player_count);
      const GamePlan plan =
          build_game_plan(campaign_sample.files, scale_setup(campaign_sample.sample_setup, player_count), "", "");
      CHECK(std::ssize(plan.world.players) == player_count);
      CHECK(find_disconnected_places(plan.world.public_state.map).empty());
    }
  }
}

// Ana's end of the row has the town, which earns 20.
constexpr const char* linear_map = R"(rules: {terrain: {open: {income: 0}, urban: {income: 20}}}
map:
  places:
    - {name: Ash, x: 0, y: 0, borders: [Birch]}
    - {name: Birch, x: 1, y: 0, borders: [Cedar]}
    - {name: Cedar, x: 2, y: 0, borders: [Dunmoor]}
    - {name: Dunmoor, x: 3, y: 0, borders: [Elm]}
    - {name: Elm, x: 4, y: 0}
  terrain: {Birch: urban}
)";

TEST_CASE("fairness is measured as the manual says") {
  const CampaignSample campaign_sample("hex-war");
  const Value document =
      read_yaml(std::string(linear_map) + "players: [{name: Ana, start: Ash}, {name: Ben, start: elm}]");
  const auto campaign = load_setup_campaign(campaign_sample.files, document, "");
  const Fairness fairness = measure_fairness(SetupAnalysis(*campaign, document));
  CHECK(fairness.radius == 1);
  CHECK(fairness.starts.at(0).opponent_distance == 4);
  CHECK(fairness.starts.at(0).nearby_value == 22);
  CHECK(fairness.starts.at(1).nearby_value == 2);
  CHECK(fairness.starts.at(0).voronoi_value == 22.5);
  CHECK(fairness.starts.at(1).voronoi_value == 2.5);
  CHECK(fairness.get_nearby_gap_percent() == 91);
}

TEST_CASE("a hand-written map is checked and drawn, and its errors have line numbers") {
  const DaemonFixture fixture;
  const std::string image_path = fixture.write_temp_file("map.svg", "");
  const auto check_map_with = [&](const std::string& old_text, const std::string& new_text) {
    std::string text = linear_map;
    text.replace(text.find(old_text), old_text.size(), new_text);
    return fixture.run_command(
        {"map", fixture.write_temp_file("own.yaml", text), "--campaign", "hex-war", "--draw", image_path});
  };
  CHECK_THAT(check_map_with("Ash", "Ash").out, StartsWith("5 places, all linked."));
  CHECK(read_file(image_path).find(">Dunmoor<") != std::string::npos);
  const std::string file = fixture.write_temp_file("own.yaml", "");
  const ProcessResult disconnected_result = check_map_with(", borders: [Elm]", "");
  CHECK(disconnected_result.status == 1);
  CHECK_THAT(disconnected_result.err, StartsWith(file + ":8: Elm cannot be reached"));
  CHECK_THAT(check_map_with("[Cedar]", "[Ceder]").err, StartsWith(file + ":5:"));
  CHECK_THAT(check_map_with("y: 0}", "y: 0, wealth: 3}").err, StartsWith(file + ":8: “wealth” is not known"));
}

TEST_CASE("the sea is passable terrain in a campaign that is played on it") {
  const DaemonFixture fixture;
  const std::string map_path = fixture.write_temp_file("sea.yaml", "") + ".new";
  // Two steps from a start cover 1 + 6 + 12 hexes.
  const std::string report = fixture.run_checked({"map", "--campaign", FIELDPOST_SOURCE_DIR "/docs/tutorial/straits",
                                                  "--players", "4", "--seed", "one", "--output", map_path});
  CHECK(report.find("Within reach: 19 places") != std::string::npos);
}

TEST_CASE("a copy that keeps a built-in campaign's name is the one that is used") {
  const DaemonFixture fixture;
  const std::filesystem::path copy_path = fixture.write_temp_file("hex-war/campaign.yaml", "title: Ours\n");
  const std::filesystem::path original_directory = std::filesystem::current_path();
  std::filesystem::current_path(copy_path.parent_path().parent_path());
  const CampaignFiles campaign_files = open_campaign("hex-war");
  std::filesystem::current_path(original_directory);
  CHECK(campaign_files.files.at("campaign.yaml") == "title: Ours\n");
}

TEST_CASE("a club goes from a generated map and a list of names to turn 1") {
  DaemonFixture fixture;
  const std::string map_path = fixture.write_temp_file("folder/note", "") + ".yaml";
  const Arguments generate_arguments{"map", "--campaign", "hex-war",  "--players",
                                     "3",   "--armies",   "--output", map_path};
  fixture.run_checked(generate_arguments);
  CHECK(fixture.run_command(generate_arguments).status == 1);
  CHECK(fixture.run_command({"new", "spring", "--campaign", "hex-war", "--setup", map_path})
            .err.find("or give --players") != std::string::npos);
  fixture.run_checked(
      {"new", "spring", "--campaign", "hex-war", "--setup", map_path, "--players",
       fixture.write_temp_file("club.csv",
                               "Name,E-mail\nZoe,zoe@example.org\nRaj,raj@example.org\nMia,mia@example.org\n")});
  CHECK(filter_mails(fixture.serve_once(), "mia", "invitation").size() == 1);
  CHECK(fixture.get_view("Mia")["forces"].get_items().size() == 6);
  CHECK(fixture.run_command({"map", "--campaign", "hex-war", "--players", "41"}).status == 2);
}

}  // namespace
}  // namespace fieldpost::test
