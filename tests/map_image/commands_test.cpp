#include <map>

#include "daemon/map_image/png_codec.hpp"
#include "map_image/short_game_fixture.hpp"
#include "map_image/svg_texts.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

std::string render_map(const DaemonFixture& fixture, const std::string& file_name, const Arguments& options = {}) {
  const std::string path = fixture.write_temp_file(file_name, "");
  Arguments command{"show", "spring", "--map", path};
  command.insert(command.end(), options.begin(), options.end());
  fixture.run_checked(command);
  return read_file(path);
}

Files read_tree(const fs::path& directory) {
  Files files;
  for (const auto& entry : fs::recursive_directory_iterator(directory)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(directory)] = read_file(entry);
  }
  return files;
}

Files publish_site(const DaemonFixture& fixture, const fs::path& directory) {
  fixture.run_checked({"publish", "spring", directory});
  return read_tree(directory);
}

std::string make_blank_png(int width, int height) {
  return map_image::write_png({width, height, std::vector<std::uint32_t>(std::size_t{1} * width * height, 0x20A020)});
}

TEST_CASE("show draws a player's map or the referee's, now or as a turn opened") {
  const DaemonFixture fixture;
  fixture.start_game();
  const std::string first_map = render_map(fixture, "first.png", {"--as", "Ana"});
  CHECK(map_image::read_png(first_map).width == 720);
  CHECK_FALSE(SvgTexts(render_map(fixture, "ana.svg", {"--as", "Ana"})).has_text("Cleo"));
  const SvgTexts referee_map(render_map(fixture, "all.SVG"));
  CHECK(referee_map.has_text("Cleo"));
  CHECK(referee_map.get_hex_text("L7", referee_map["A2"].position.y - referee_map["A1"].position.y) == "1");

  fight_at_c4(fixture);
  CHECK((render_map(fixture, "now.png", {"--as", "Ana"}) != first_map));
  CHECK((render_map(fixture, "then.png", {"--as", "Ana", "--turn", "1"}) == first_map));
  CHECK(fixture.run_command({"show", "spring", "--map", fixture.write_temp_file("map.jpg", "")}).status == 2);
}

TEST_CASE("a game keeps its own copy of the image beside its setup") {
  const DaemonFixture fixture;
  const std::string image_path = fixture.write_temp_file("art/land.png", make_blank_png(30, 20));
  fixture.start_game(replace_first(three_player_setup, "map:\n", "map:\n  picture: art/land.png\n"));
  fs::remove(image_path);
  const SvgTexts texts(render_map(fixture, "all.svg"));
  const map_image::Bitmap bitmap = map_image::read_png(render_map(fixture, "all.png"));
  const map_image::Point position = texts["H5"].position;
  const std::uint32_t colour =
      bitmap.pixels[static_cast<int>(position.y + 25) * bitmap.width + static_cast<int>(position.x)];
  CHECK((colour >> 8U & 0xFFU) > (colour & 0xFFU) + 50);
}

TEST_CASE("an invalid image is rejected with its line and the cause") {
  const DaemonFixture fixture;
  const auto get_setup_error = [&](const std::string& setup) {
    const ProcessResult result = fixture.run_command(
        {"new", "spring", "--campaign", "hex-war", "--setup", fixture.write_temp_file("setup.yaml", setup)});
    CHECK(result.status == 1);
    return result.err;
  };
  const std::string setup = replace_first(three_player_setup, "map:\n", "map:\n  picture: land.png\n");
  CHECK(get_setup_error(setup).contains("setup.yaml:3: The map's picture cannot be read"));
  const std::string valid_png = make_blank_png(300, 200);
  const Files expected_errors{{"", "must be a PNG, a JPEG"},
                              {"GIF89a, and so on", "must be a PNG, a JPEG"},
                              {valid_png.substr(0, valid_png.size() - 30), "not a whole PNG"},
                              {valid_png + std::string(40'000'000, ' '), "40000000 bytes"}};
  for (const auto& [bytes, expected_error] : expected_errors) {
    fixture.write_temp_file("land.png", bytes);
    const std::string error = get_setup_error(setup);
    INFO(error);
    CHECK(error.contains("setup.yaml:3:"));
    CHECK(error.contains(expected_error));
  }

  fixture.write_temp_file("land.png", valid_png);
  std::string places = "places:\n";
  for (const std::string name : {"C2", "C3", "E2", "C6", "C5", "E6", "K2", "K3", "L7"}) {
    places += "  - {name: " + name + ", x: " + (name == "C3" ? "301" : "10") + ", y: 10}\n";
  }
  CHECK(get_setup_error(replace_first(setup, "hexes: {columns: 12, rows: 8}\n", places))
            .contains("setup.yaml:6: C3 is at x 301"));
}

TEST_CASE("the site of a running game does not depend on hidden state") {
  const TempDirectory output_directory;
  const DaemonFixture baseline_fixture;
  baseline_fixture.start_game(make_short_setup());
  fight_at_c4(baseline_fixture);

  const DaemonFixture variant_fixture;
  variant_fixture.start_game(
      replace_first(replace_first(make_short_setup(), "treasury: 777", "treasury: 5"), "at: L7", "at: H8"));
  send_orders(variant_fixture, "Cleo", "move Ash Choir to J3 style recon");
  send_orders(variant_fixture, "Ana", "move Outriders to G2 style advance");
  fight_at_c4(variant_fixture);
  send_orders(variant_fixture, "Ben", "move Sky Hoppers to F6 style blitz\nready");

  const Files site_files = publish_site(baseline_fixture, output_directory / "plain");
  CHECK((publish_site(variant_fixture, output_directory / "other") == site_files));
  CHECK((render_map(baseline_fixture, "all.png") != render_map(variant_fixture, "all.png")));
  CHECK(site_files.at("gazettes.html").contains("C4"));
  CHECK(site_files.at("index.html").contains("Ana<small>Marines</small></th><td>1–0–0</td><td>1</td>"));
  CHECK(site_files.at("index.html").contains("Ben<small>Orks</small></th><td>0–0–1</td><td>0</td>"));
  for (const auto& page : {site_files.at("index.html"), site_files.at("gazettes.html")}) {
    for (const char* secret : {"Night Riders", "example.org", "Treasury", "http"}) {
      CHECK_FALSE(page.contains(secret));
    }
  }
}

TEST_CASE("a player's story is in the gazette as they wrote it") {
  const TempDirectory output_directory;
  const DaemonFixture fixture;
  fixture.start_game();
  send_orders(fixture, "Ben", "story We <3 rust.\nAnd more.");
  run_turn(fixture);
  CHECK(publish_site(fixture, output_directory.get_path())
            .at("gazettes.html")
            .contains("Ben writes:</b> We &lt;3 rust.<br>And more."));
}

TEST_CASE("ending the game publishes hidden state, and undo removes it again") {
  const TempDirectory output_directory;
  write_file(output_directory / "maps/club-night.png", "ours");
  write_file(output_directory / "about.html", "ours");
  const DaemonFixture fixture;
  fixture.start_game(make_short_setup());
  fight_at_c4(fixture);
  const Files running_game_files = publish_site(fixture, output_directory.get_path());

  run_turn(fixture);
  const Files ended_game_files = publish_site(fixture, output_directory.get_path());
  CHECK(ended_game_files.at("index.html").contains("Treasury: 777"));
  CHECK((ended_game_files.at("maps/turn2-player2.png") ==
         render_map(fixture, "ben.png", {"--as", "Ben", "--turn", "2"})));
  CHECK((ended_game_files.at("maps/turn4-all.png") == render_map(fixture, "all.png")));

  fixture.run_checked({"referee", "spring"}, "undo");
  CHECK((publish_site(fixture, output_directory.get_path()) == running_game_files));
  CHECK(running_game_files.at("maps/club-night.png") == "ours");
  CHECK(running_game_files.at("about.html") == "ours");
}

TEST_CASE("publishing modifies no file that it did not write") {
  const TempDirectory temp_directory;
  const DaemonFixture fixture;
  fixture.start_game();
  write_file(temp_directory / "taken/index.html", "the club's front page");
  const ProcessResult result = fixture.run_command({"publish", "spring", temp_directory / "taken"});
  CHECK(result.status == 1);
  CHECK(result.err.contains("index.html is in the way"));
  CHECK(read_tree(temp_directory / "taken") == Files{{"index.html", "the club's front page"}});

  const Files site_files = publish_site(fixture, temp_directory / "site");
  fixture.start_game(three_player_setup, "autumn");
  CHECK(fixture.run_command({"publish", "autumn", temp_directory / "site"}).err.contains("another game"));

  write_file(temp_directory / "site/fieldpost-files.txt",
             site_files.at("fieldpost-files.txt") + "../taken/index.html\n");
  CHECK((publish_site(fixture, temp_directory / "site") == site_files));
  CHECK(fs::exists(temp_directory / "taken/index.html"));
}

}  // namespace
}  // namespace fieldpost::test
