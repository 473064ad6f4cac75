#include <future>

#include "daemon/map_image/map_model.hpp"
#include "daemon/map_image/png_codec.hpp"
#include "map_image/svg_texts.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

using map_image::Bitmap;
using map_image::Point;

constexpr PlayerId ana{0};
constexpr PlayerId ben{1};
constexpr PlayerId cleo{2};

// Ana's view at the start of turn 5. Her forces see the places next to them.
struct MapFixture {
  explicit MapFixture(Map map) {
    public_state.map = std::move(map);
    public_state.map.default_terrain = "open";
    public_state.players = {{"Ana"}, {"Ben"}, {"Cleo"}};
    public_state.turn = 5;
    view.public_state = &public_state;
    view.player_id = ana;
    const Field subject = field::make_name("", "force");
    rules.verbs = {{"move", subject, {field::make_name("to", "place")}},
                   {"invade", subject, {field::mark_list(field::make_name("into", "place"))}},
                   {"rest", subject}};
    rules.get_visible_places = [](const View& player_view) {
      std::vector<PlaceId> visible_places;
      for (const Force& force : player_view.army.forces) {
        visible_places.push_back(force.location);
        for (const PlaceId neighbour : player_view.get_map().get_neighbours(force.location))
          visible_places.push_back(neighbour);
      }
      return visible_places;
    };
  }

  PlaceId get_place(const std::string& place) const { return public_state.map.get_place(place); }
  Force& add_force(const std::string& place) {
    const std::string name = "Unit " + std::to_string(view.army.forces.size() + 1);
    return view.army.forces.emplace_back(Force{name, get_place(place)});
  }
  std::string draw_image(ImageFormat format, std::string_view backdrop = "") const {
    return draw_map(rules, view, *Templates::get_default(), backdrop, format);
  }
  SvgTexts get_texts() const { return SvgTexts(draw_image(ImageFormat::svg)); }
  Bitmap get_bitmap(std::string_view backdrop = "") const {
    return map_image::read_png(draw_image(ImageFormat::png, backdrop));
  }

  PublicState public_state;
  View view;
  Rules rules;
};

Map make_grid(int side_length) { return {side_length, side_length}; }

// Returns a map with Ash, Birch and Cedar in a row, linked by `miles` and twice `miles`, and Dunmoor below Birch.
Map make_four_sites(int miles) {
  Map map;
  map.sites = {{"Ash", 100, 100, {{PlaceId{1}, miles}}},
               {"Birch", 200, 100, {{PlaceId{0}, miles}, {PlaceId{2}, miles * 2}}},
               {"Cedar", 300, 100, {{PlaceId{1}, miles * 2}}},
               {"Dunmoor", 200, 200}};
  for (int site_index = 0; site_index < 4; ++site_index) {
    map.sites_by_folded_name[fold_case(map.sites[site_index].name)] = PlaceId{site_index};
  }
  return map;
}

std::uint32_t get_pixel(const Bitmap& bitmap, Point position) {
  return bitmap.pixels.at(static_cast<int>(position.y) * bitmap.width + static_cast<int>(position.x));
}
int get_red(std::uint32_t colour) { return static_cast<int>(colour >> 16U & 0xFFU); }
int get_green(std::uint32_t colour) { return static_cast<int>(colour >> 8U & 0xFFU); }
int get_blue(std::uint32_t colour) { return static_cast<int>(colour & 0xFFU); }

double get_hex_height(const SvgTexts& texts) { return texts["A2"].position.y - texts["A1"].position.y; }

// Returns the colour at the token position of `hex`.
std::uint32_t get_centre_colour(const MapFixture& fixture, const std::string& hex) {
  const SvgTexts texts = fixture.get_texts();
  return get_pixel(fixture.get_bitmap(), texts[hex].position + Point{0, get_hex_height(texts) * 0.43});
}

TEST_CASE("hexes lie as the rules say, with columns B, D and F half a hex lower") {
  const SvgTexts texts = MapFixture(make_grid(8)).get_texts();
  const Point c4 = texts["C4"].position;
  for (const char* neighbour : {"C3", "C5", "B3", "B4", "D3", "D4"}) {
    CHECK(std::abs((texts[neighbour].position - c4).get_length() - get_hex_height(texts)) < 2);
  }
  CHECK(texts["D4"].position.y > c4.y);
  CHECK(texts["D4"].position.x > c4.x);
}

TEST_CASE("forces are counted, and sightings named and dated, in their own hexes") {
  MapFixture fixture(make_grid(8));
  fixture.add_force("C3");
  fixture.add_force("C3");
  fixture.add_force("G7");
  fixture.view.sightings = {
      {fixture.get_place("C4"), ben, 4}, {fixture.get_place("F2"), cleo, 2}, {fixture.get_place("B3"), cleo, 3, true}};
  const SvgTexts texts = fixture.get_texts();
  const double height = get_hex_height(texts);
  CHECK(texts.get_hex_text("C3", height) == "2");
  CHECK(texts.get_hex_text("G7", height) == "1");
  CHECK(texts.get_hex_text("C4", height) == "B");
  CHECK(texts.get_hex_text("F2", height) == "C T2");
  CHECK(texts.get_hex_text("B3", height) == "C T3");
  CHECK(texts.get_hex_text("E5", height).empty());
  CHECK(texts.has_text("Ben"));
  CHECK(texts.has_text("Cleo"));
}

TEST_CASE("what is out of sight is darker, unless the campaign has no fog") {
  MapFixture fixture(make_grid(8));
  fixture.add_force("C3");
  CHECK(get_green(get_centre_colour(fixture, "C4")) > get_green(get_centre_colour(fixture, "C5")) + 30);
  CHECK(fixture.get_texts().has_text("out of sight"));
  fixture.rules.get_visible_places = nullptr;
  CHECK(get_centre_colour(fixture, "C4") == get_centre_colour(fixture, "C5"));
  CHECK_FALSE(fixture.get_texts().has_text("out of sight"));
}

TEST_CASE("moves pass through their hexes, and battles mark theirs") {
  MapFixture fixture(make_grid(8));
  fixture.add_force("C5");
  const std::uint32_t empty_colour = get_centre_colour(fixture, "B4");
  CHECK_FALSE(fixture.get_texts().has_text("Last move"));
  fixture.view.army.forces[0].path = {fixture.get_place("A4"), fixture.get_place("B4")};
  CHECK(get_blue(get_centre_colour(fixture, "B4")) > get_red(get_centre_colour(fixture, "B4")) + 80);
  CHECK(get_centre_colour(fixture, "D5") == empty_colour);
  CHECK(fixture.get_texts().has_text("Last move"));

  fixture.view.orders = {make_order("move", "Unit 1", {{"to", "E6"}})};
  CHECK(get_centre_colour(fixture, "D5") != empty_colour);
  CHECK(fixture.get_texts().has_text("Ordered move"));

  fixture.view.battles.push_back({"F6", fixture.get_place("F6")});
  CHECK(get_red(get_centre_colour(fixture, "F6")) > get_blue(get_centre_colour(fixture, "F6")) + 150);
  CHECK(fixture.get_texts().has_text("Battle to fight"));
  CHECK_FALSE(fixture.get_texts().has_text("Battle over"));
  fixture.public_state.news.push_back({4, {"battle-won"_msg, {{"at", "H1"}}}});
  CHECK(fixture.get_texts().has_text("Battle over"));
}

TEST_CASE("each terrain looks different, even those with unknown or similar names") {
  MapFixture fixture(make_grid(8));
  fixture.rules.get_visible_places = nullptr;
  const std::vector<std::string> terrain_kinds{"open", "woods", "town", "city", "lava", "crystal"};
  for (std::size_t row = 0; row < terrain_kinds.size(); ++row) {
    fixture.public_state.map.terrain_overrides[fixture.get_place("C" + std::to_string(row + 1))] = terrain_kinds[row];
  }
  const SvgTexts texts = fixture.get_texts();
  const Bitmap bitmap = fixture.get_bitmap();
  const double height = get_hex_height(texts);
  std::set<std::uint32_t> terrain_colours;
  for (std::size_t row = 0; row < terrain_kinds.size(); ++row) {
    CHECK(texts.has_text(terrain_kinds[row]));
    terrain_colours.insert(get_pixel(bitmap, texts["C" + std::to_string(row + 1)].position + Point{.4, .3} * height));
  }
  CHECK(terrain_colours.size() == terrain_kinds.size());
}

TEST_CASE("territories and roads are drawn where the setup puts them") {
  for (const int miles : {0, 12}) {
    MapFixture fixture(make_four_sites(miles));
    fixture.add_force("Ash");
    const SvgTexts texts = fixture.get_texts();
    CHECK(texts["Ash"].position.x < texts["Birch"].position.x);
    CHECK(texts["Birch"].position.x < texts["Cedar"].position.x);
    CHECK(texts["Dunmoor"].position.x == texts["Birch"].position.x);
    CHECK(texts["Dunmoor"].position.y > texts["Birch"].position.y);
    CHECK(texts["1"].position.x == texts["Ash"].position.x);
    CHECK(texts.has_text("no way across") == (miles == 0));
    CHECK(texts.has_text("road, with miles") == (miles > 0));
    if (miles == 0) continue;
    CHECK(std::abs(texts["12"].position.x - (texts["Ash"].position.x + texts["Birch"].position.x) / 2) < 2);
    CHECK(std::abs(texts["24"].position.x - (texts["Birch"].position.x + texts["Cedar"].position.x) / 2) < 2);
  }
}

TEST_CASE("a link between territories that do not touch is drawn as a line") {
  MapFixture fixture(make_four_sites(0));
  CHECK_FALSE(fixture.get_texts().has_text("neighbours"));
  fixture.public_state.map.sites[0].links.push_back({fixture.get_place("Cedar")});
  fixture.public_state.map.sites[2].links.push_back({fixture.get_place("Ash")});
  CHECK(fixture.get_texts().has_text("neighbours"));
}

TEST_CASE("any order that names a force and a place is an arrow, to its first choice") {
  MapFixture fixture(make_grid(8));
  fixture.rules.get_visible_places = nullptr;
  fixture.add_force("C5");
  fixture.view.orders = {make_order("rest", "Unit 1")};
  CHECK_FALSE(fixture.get_texts().has_text("Ordered move"));
  const std::uint32_t empty_colour = get_centre_colour(fixture, "D5");
  fixture.view.orders = {make_order("invade", "Unit 1", {{"into", Value::Items{"E6", "A4"}}})};
  CHECK(get_centre_colour(fixture, "D5") != empty_colour);
  CHECK(get_centre_colour(fixture, "B4") == empty_colour);
}

TEST_CASE("each numbered step's arrow starts where the one before it ends") {
  MapFixture fixture(make_grid(8));
  fixture.add_force("C5");
  fixture.view.orders = {make_order("move", "Unit 1", {{"to", "C3"}, {"step", 2}}),
                         make_order("move", "Unit 1", {{"to", "C4"}, {"step", 1}})};
  const auto arrows = map_image::make_map_model(fixture.rules, fixture.view).arrows;
  REQUIRE(arrows.size() == 2);
  CHECK(arrows[1].path == std::vector{fixture.get_place("C4"), fixture.get_place("C3")});
}

TEST_CASE("owners tint their places, team-mates alike, and the legend names them") {
  MapFixture fixture(make_grid(8));
  fixture.rules.get_visible_places = nullptr;
  fixture.public_state.players = {{"Ana", "", false, "Dawn"}, {"Ben", "", false, "Dawn"}, {"Cleo", "", false, "Dusk"}};
  fixture.public_state.owners = {
      {fixture.get_place("B2"), ana}, {fixture.get_place("D2"), ben}, {fixture.get_place("F2"), cleo}};
  for (const char* hex : {"B2", "D2"})
    CHECK(get_blue(get_centre_colour(fixture, hex)) > get_red(get_centre_colour(fixture, hex)) + 30);
  CHECK(get_centre_colour(fixture, "B2") != get_centre_colour(fixture, "D2"));
  CHECK(get_red(get_centre_colour(fixture, "F2")) > get_blue(get_centre_colour(fixture, "F2")) + 30);
  const SvgTexts texts = fixture.get_texts();
  CHECK(texts.get_hex_text("F2", get_hex_height(texts)) == "C");
  CHECK(texts.has_text("Ben (ally)"));
  CHECK(texts.has_text("Cleo (Dusk)"));
  const SvgTexts public_texts(map_image::draw_map_model(map_image::make_public_model(fixture.public_state),
                                                        *Templates::get_default(), "", ImageFormat::svg));
  CHECK(public_texts.has_text("Ben (Dawn)"));
}

TEST_CASE("each listed symbol has its own icon, and any other name a default one") {
  MapFixture fixture(make_grid(3));
  MapMarker marker{fixture.get_place("B2")};
  fixture.rules.marker_providers.emplace_back(
      [&](const PublicState&, const View*, std::vector<MapMarker>& markers) { markers.push_back(marker); });
  const auto draw_symbol = [&](const char* symbol) {
    marker.symbol = symbol;
    CHECK(fixture.get_texts().has_text(symbol));
    const Point label_position = fixture.get_texts()["B2"].position;
    const Bitmap bitmap = fixture.get_bitmap();
    std::vector<bool> dark_pixels;
    for (int y = 20; y < 80; ++y) {
      for (int x = -30; x < 30; ++x)
        dark_pixels.push_back(
            get_green(get_pixel(bitmap, label_position + Point{static_cast<double>(x), static_cast<double>(y)})) < 110);
    }
    return dark_pixels;
  };
  std::set<std::vector<bool>> symbol_masks;
  for (const char* symbol : {"capital", "town", "port", "fortress", "citadel", "tower", "castle", "village", "mine",
                             "quarry", "bridge", "fleet", "siege", "shrine"}) {
    CHECK(symbol_masks.insert(draw_symbol(symbol)).second);
  }
  CHECK(symbol_masks.contains(draw_symbol("oracle")));
  marker.label = "750";
  CHECK(fixture.get_texts().get_hex_text("B2", get_hex_height(fixture.get_texts())) == "750");
}

TEST_CASE("forces that have no place are counted in the legend") {
  MapFixture fixture(make_grid(4));
  fixture.view.army.forces = {{"Late"}, {"Later"}};
  CHECK(fixture.get_texts().has_text("Forces not on the map: 2"));
}

TEST_CASE("forty-five territories fit a mobile viewport, each with its name") {
  Map map;
  for (int site_index = 0; site_index < 45; ++site_index) {
    map.sites.push_back({"Marchland" + std::to_string(site_index), site_index % 9 * 100, site_index / 9 * 100});
    if (site_index % 9 > 0) map.sites.back().links.push_back({PlaceId{site_index - 1}});
  }
  const MapFixture fixture(map);
  const SvgTexts texts = fixture.get_texts();
  for (const Site& site : map.sites) CHECK(texts[site.name].size >= 16);
  CHECK(fixture.get_bitmap().width == 720);
}

TEST_CASE("maps of one place, or of sites all at one position, are still drawn") {
  CHECK(MapFixture(make_grid(1)).get_texts().has_text("A1"));
  Map coincident_map = make_four_sites(3);
  for (Site& site : coincident_map.sites) site.x = site.y = 0;
  MapFixture fixture(coincident_map);
  fixture.add_force("Ash").path = {fixture.get_place("Birch")};
  CHECK(fixture.get_texts().has_text("Dunmoor"));
  CHECK(fixture.get_bitmap().width == 720);
}

TEST_CASE("a large map is framed on the forces, however far apart they are") {
  MapFixture fixture(make_grid(181));
  const std::vector<std::string> corners{"B2", "FY3", "C180", "FX179"};
  for (const std::string& corner : corners) fixture.add_force(corner);
  const SvgTexts texts = fixture.get_texts();
  for (const std::string& corner : corners) {
    for (const PlaceId neighbour : fixture.public_state.map.get_neighbours(fixture.get_place(corner))) {
      CHECK(texts[fixture.public_state.map.get_name(neighbour)].size >= 14);
    }
  }
  CHECK_FALSE(texts.has_text("CM91"));
  CHECK(texts.has_text("Part 4 of 4"));
  CHECK(fixture.get_bitmap().width == 720);

  SECTION("and a battle comes before a force that there is no room for") {
    fixture.add_force("CM91");
    fixture.view.battles.push_back({"CM91", fixture.get_place("CM91")});
    CHECK(fixture.get_texts().has_text("CM91"));
    CHECK(fixture.get_texts().has_text("Places with your forces that only the small map shows: 1"));
  }
}

TEST_CASE("names are escaped") {
  MapFixture fixture(make_grid(4));
  fixture.public_state.players[1].name = "<b>&\"Zoë";
  fixture.view.sightings = {{fixture.get_place("B2"), ben, 4}};
  CHECK(fixture.get_texts().has_text("&lt;b&gt;&amp;&quot;Zoë"));
  CHECK(fixture.draw_image(ImageFormat::svg).find("<b>") == std::string::npos);
}

TEST_CASE("the legend's labels are phrases that a game can override") {
  MapFixture fixture(make_grid(8));
  fixture.add_force("A1");
  const Templates french(Templates::Files{{"phrases/picture.yaml", "picture-fog: brouillard"}});
  CHECK(SvgTexts(draw_map(fixture.rules, fixture.view, french, "", ImageFormat::svg)).has_text("brouillard"));
}

// Returns a PNG of 400 by 300 pixels, red on the left and blue on the right.
std::string make_two_colour_png() {
  Bitmap bitmap{400, 300};
  for (int index = 0; index < 400 * 300; ++index) {
    bitmap.pixels.push_back(index % 400 < 200 ? 0xFF0000 : 0x0000FF);
  }
  return map_image::write_png(bitmap);
}

TEST_CASE("the background image is stretched under hexes, and measured in pixels under sites") {
  const auto is_red = [](std::uint32_t colour) { return get_red(colour) > get_blue(colour); };
  MapFixture hex_fixture(make_grid(8));
  hex_fixture.rules.get_visible_places = nullptr;
  const SvgTexts texts = hex_fixture.get_texts();
  CHECK(is_red(get_pixel(hex_fixture.get_bitmap(make_two_colour_png()), texts["D4"].position + Point{0, 30})));
  CHECK_FALSE(is_red(get_pixel(hex_fixture.get_bitmap(make_two_colour_png()), texts["E4"].position + Point{0, 30})));

  const MapFixture site_fixture(make_four_sites(0));
  const Point below_x_200 =
      SvgTexts(site_fixture.draw_image(ImageFormat::svg, make_two_colour_png()))["Dunmoor"].position;
  CHECK(is_red(get_pixel(site_fixture.get_bitmap(make_two_colour_png()), below_x_200 + Point{-6, 30})));
  CHECK_FALSE(is_red(get_pixel(site_fixture.get_bitmap(make_two_colour_png()), below_x_200 + Point{6, 30})));
}

TEST_CASE("the bytes depend on neither the thread nor what was drawn before") {
  MapFixture fixture(make_grid(8));
  fixture.add_force("C3").path = {fixture.get_place("C2")};
  fixture.view.sightings = {{fixture.get_place("C4"), ben, 4}, {fixture.get_place("F2"), cleo, 2}};
  const auto draw_all_variants = [&] {
    std::string bytes;
    for (const ImageFormat format : {ImageFormat::png, ImageFormat::svg}) {
      bytes += fixture.draw_image(format) + fixture.draw_image(format, make_two_colour_png());
    }
    return bytes;
  };
  const std::string expected_bytes = draw_all_variants();
  auto first_task = std::async(std::launch::async, draw_all_variants);
  auto second_task = std::async(std::launch::async, draw_all_variants);
  MapFixture(make_four_sites(7)).draw_image(ImageFormat::svg);
  CHECK((draw_all_variants() == expected_bytes));
  CHECK((first_task.get() == expected_bytes));
  CHECK((second_task.get() == expected_bytes));
  CHECK(fixture.draw_image(ImageFormat::png).size() < 60'000);
}

TEST_CASE("pointy hexes lie in shifted rows, and squares in straight ones") {
  MapFixture fixture(make_grid(8));
  fixture.public_state.map.layout.shape = CellShape::pointy_hex;
  const SvgTexts hex_fixture = fixture.get_texts();
  CHECK(hex_fixture["D4"].position.y == hex_fixture["C4"].position.y);
  CHECK(std::abs(hex_fixture["C4"].position.x - (hex_fixture["C3"].position.x + hex_fixture["D3"].position.x) / 2) < 2);
  fixture.public_state.map.layout.shape = CellShape::square;
  const SvgTexts squares = fixture.get_texts();
  CHECK(squares["D4"].position.y == squares["C4"].position.y);
  CHECK(squares["C5"].position.x == squares["C4"].position.x);
}

TEST_CASE("a named hex shows its coordinate and its name") {
  MapFixture fixture(make_grid(8));
  fixture.public_state.map.cell_names[fixture.get_place("C4")] = "Hive Primus";
  const SvgTexts texts = fixture.get_texts();
  CHECK(texts.get_hex_text("C4", texts["A2"].position.y - texts["A1"].position.y) == "Hive Primus");
}

TEST_CASE("a crowded hex is listed at full size, and players who share a name have different labels") {
  MapFixture fixture(make_grid(14));
  fixture.public_state.players = {{"Ana"}, {"Dave Smith"}, {"Dave Jones"}, {"Dave Stone"}, {"Dave"}};
  fixture.add_force("C4");
  for (int index = 1; index < 5; ++index) {
    fixture.public_state.player_ids_by_folded_name[fold_case(fixture.public_state.players[index].name)] =
        PlayerId{index};
    fixture.view.sightings.push_back({fixture.get_place("C4"), PlayerId{index}, 4});
  }
  const SvgTexts texts = fixture.get_texts();
  CHECK(texts.get_hex_text("C4", texts["A2"].position.y - texts["A1"].position.y) == "1 +4");
  CHECK(texts.has_text("In C4:"));
  std::set<std::string> labels;
  for (const SvgTexts::Text& text : texts.elements) {
    // At 7.5 pixels or more on a phone, and unlike a coordinate.
    if (text.content.size() == 2 && text.content[0] == 'D' && text.content[1] > '9' && text.size >= 15)
      labels.insert(text.content);
  }
  CHECK(labels.size() == 4);
  CHECK(labels.contains("DJ"));
}

TEST_CASE("the club's picture keeps most of its colour in sight, and much of it under fog") {
  MapFixture fixture(make_grid(8));
  fixture.add_force("C3");
  const std::string art = map_image::write_png({8, 8, std::vector<std::uint32_t>(64, 0xFF0000)});
  const auto get_saturation = [&](const char* hex) {
    const std::uint32_t colour = get_pixel(fixture.get_bitmap(art), fixture.get_texts()[hex].position + Point{0, 35});
    return static_cast<int>(colour >> 16U) - static_cast<int>(colour & 0xFFU);
  };
  CHECK(get_saturation("C4") > 190);
  CHECK(get_saturation("G7") > 95);
  CHECK(get_saturation("G7") < 150);
}

}  // namespace
}  // namespace fieldpost::test
