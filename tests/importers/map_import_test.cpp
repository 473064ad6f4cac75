#include <zlib.h>

#include <format>

#include "base/yaml.hpp"
#include "daemon/map_import/map_conversion.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

const TerrainChoices& get_test_terrains() {
  static const TerrainChoices choices{{"open", "woods", "hills", "urban", "fortress", "sea"}, "open"};
  return choices;
}

std::string load_test_tileset(const std::string& /*path*/) {
  return R"(<tileset>
<tile id="0" type="Grass"/><tile id="1" class="Pine Forest"/>
<tile id="2"><properties><property name="terrain" value="Deep Water"/></properties></tile>
<tile id="3" type="Castle"><properties><property name="gmOnly" value="true"/></properties></tile>
</tileset>)";
}

Value import_setup(const std::string& bytes, const TerrainChoices& choices = get_test_terrains()) {
  return convert_map(import_map(bytes, load_test_tileset), choices).setup;
}

// Returns the key of the error, or "" if `bytes` is imported.
std::string get_import_error(const std::string& bytes) {
  try {
    import_setup(bytes);
    return "";
  } catch (const ValidationError& error) {
    return error.what();
  }
}

std::string compress_gzip(std::string content) {
  std::string bytes(content.size() / 2 + 1000, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(content.data()),
                  .avail_in = static_cast<uInt>(content.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(bytes.size())};
  deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return bytes.substr(0, stream.total_out);
}

// Three columns by two rows: farmland, but for a forest at A2, sea at C1, and `last_tile` at C2.
std::string make_wxx(const std::string& orientation, const std::string& items,
                     const std::string& last_tile = "0\t1\t0\t0") {
  const std::string xml = std::format(
      "<?xml version='1.1' encoding='utf-16'?><map hexOrientation='{}'>"
      "<terrainmap>Classic/Flat Farmland\t0\tClassic/Flat Forest Mixed\t1\tWater Sea\t7\tBlank\t8"
      "</terrainmap><maplayer name='Plans' isVisible='false'/>"
      "<tiles viewLevel='WORLD' tilesWide='3' tilesHigh='2'>"
      "<tilerow>\n0\t1\t0\t0\t0\tZ\n1\t1\t0\t0\t0\tZ\n</tilerow>"
      "<tilerow>\n0\t1\t0\t0\t0\tZ\n0\t1\t0\t0\t0\tZ\n</tilerow>"
      "<tilerow>\n7\t1\t0\t0\t0\tZ\n{}\t0\tZ\n</tilerow></tiles>{}</map>",
      orientation, last_tile, items);
  std::string utf16 = "\xFE\xFF";
  for (const char character : xml) utf16 += {'\0', character};
  return compress_gzip(utf16);
}

std::string make_location(int x, int y) { return std::format("<location viewLevel='WORLD' x='{}' y='{}'/>", x, y); }

std::string make_tmx(const std::string& attributes, const std::string& layers) {
  return "<map width='3' height='2' tilewidth='32' tileheight='32' " + attributes +
         "><tileset firstgid='1' source='land.tsx'/>" + layers + "</map>";
}

std::string make_layer(const std::string& tile_ids, const std::string& attributes = "") {
  return "<layer " + attributes + "><data encoding='csv'>" + tile_ids + "</data></layer>";
}

constexpr const char* orthogonal = "orientation='orthogonal'";

TEST_CASE("a Worldographer map gives terrain, settlements and names in their own hexes") {
  const auto make_city = [](int x, int y) {
    return "<features><feature type='Classic/Settlement City'>" + make_location(x, y) + "<label>" +
           make_location(x, y) + "Hive&#10;Primus</label></feature></features>";
  };
  const Value flat = import_setup(make_wxx("COLUMNS", make_city(375, 590)))["map"];
  CHECK(flat["hexes"] == Value{{"columns", 3}, {"rows", 2}});
  CHECK(flat["terrain"] == read_yaml("{A2: woods, B2: urban, C1: sea}"));
  CHECK(flat["names"] == read_yaml("{B2: Hive Primus}"));
  const Value pointy = import_setup(make_wxx("ROWS", make_city(900, 375)))["map"];
  CHECK(pointy["hexes"]["pointy"].get_bool());
  CHECK(pointy["terrain"] == read_yaml("{A2: woods, C1: sea, C2: urban}"));
}

TEST_CASE("a Worldographer map gives the same setup with and without its secrets") {
  const std::string at = make_location(150, 150);
  const Value expected = import_setup(make_wxx("COLUMNS", "", "8\t1\t0\t0"));
  const std::string label = "<label isGMOnly='false'>" + at + "Vault</label>";
  for (const std::string& secret :
       {"<features><feature type='Castle' isGMOnly='true'>" + at + label + "</feature></features>",
        "<features><feature type='Castle' mapLayer='Plans'>" + at + label + "</feature></features>",
        "<features><feature type='Dot'>" + at + "<label isGMOnly='true'>Vault</label></feature></features>",
        "<labels><label isGMOnly='true'>" + at + "Vault</label></labels>",
        "<labels><label mapLayer='GM notes'>" + at + "Vault</label></labels>",
        "<notes><note title='Vault'>" + at + "</note></notes>",
        std::string("<extraTerrain><mapLayer name='Below All'><terrainAndLocation name='Hills' "
                    "gmOnly='true' location='450.0,300.0'/></mapLayer></extraTerrain>")}) {
    INFO(secret);
    CHECK(import_setup(make_wxx("COLUMNS", secret, "1\t1\t0\t1")) == expected);
  }
}

TEST_CASE("a Tiled layer gives the same terrain in every encoding") {
  // The tile ids are 1 2 1 / 1 1 3, and the second is flipped.
  for (const std::string data :
       {"<data encoding='csv'>1,2147483650,1,\n1,1,3</data>", "<data x='500' y='-1' encoding='csv'>1,2,1,1,1,3</data>",
        "<data><tile gid='1'/><tile gid='2147483650'/><tile gid='1'/><tile gid='1'/><tile gid='1'/>"
        "<tile gid='3'/></data>",
        "<data encoding='base64'>\n AQAAAAIAAIABAAAAAQAAAAEAAAADAAAA\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjZGBgYGJgaGAE0jDMDMQACQgAig==</data>",
        "<data encoding='base64' compression='zstd'>KLUv/SAYwQAAAQAAAAIAAIABAAAAAQAAAAEAAAADAAAA</data>"}) {
    INFO(data);
    const Value map = import_setup(make_tmx(orthogonal, "<layer>" + data + "</layer>"))["map"];
    CHECK(map["squares"] == Value{{"columns", 3}, {"rows", 2}});
    CHECK(map["terrain"] == read_yaml("{B1: woods, C2: sea}"));
  }
}

TEST_CASE("a Tiled map keeps its stagger, and an object names the hex that it is in") {
  const std::string hexagonal = "orientation='hexagonal' hexsidelength='16' ";
  const std::string objects = "<objectgroup><object name='Karak' type='Fort' x='40' y='40'/></objectgroup>";
  const Value odd = import_setup(make_tmx(hexagonal + "staggeraxis='x'", objects))["map"];
  CHECK(odd["names"] == read_yaml("{B1: Karak}"));
  CHECK(odd["terrain"] == read_yaml("{B1: fortress}"));
  const Value even = import_setup(make_tmx(hexagonal + "staggeraxis='x' staggerindex='even'", objects))["map"];
  CHECK(even["hexes"]["shift_first"].get_bool());
  CHECK(even["names"] == read_yaml("{B2: Karak}"));
  CHECK(import_setup(make_tmx(hexagonal + "staggeraxis='y'", objects))["map"]["names"] == read_yaml("{A2: Karak}"));
  // Cropping an infinite map to column -1 makes a shifted column the first.
  const Value cropped =
      import_setup(make_tmx(hexagonal + "staggeraxis='x' infinite='1'",
                            "<layer><data encoding='csv'><chunk x='-2' y='5' width='3' height='1'>0,2,3</chunk></data>"
                            "</layer>"))["map"];
  CHECK(cropped["hexes"] == Value{{"columns", 2}, {"rows", 1}, {"shift_first", true}});
  CHECK(cropped["terrain"] == read_yaml("{A1: woods, B1: sea}"));
}

TEST_CASE("a Tiled map gives the same setup with and without its secrets") {
  const std::string ground = make_layer("1,1,1,1,1,1");
  const Value expected = import_setup(make_tmx(orthogonal, ground));
  CHECK(import_setup(make_tmx(orthogonal, ground + make_layer("2,0,0,0,0,0"))) != expected);
  for (const std::string& secret : std::vector<std::string>{
           make_layer("2,0,0,0,0,0", "visible='0'"), make_layer("2,0,0,0,0,0", "name='GM only'"),
           make_layer("4,0,0,0,0,0"), "<group name='Referee'>" + make_layer("2,0,0,0,0,0") + "</group>",
           "<objectgroup><object name='Vault' x='1' y='1' visible='0'/></objectgroup>",
           "<objectgroup><object name='Vault' x='1' y='1'><properties>"
           "<property name='secret' value='true'/></properties></object></objectgroup>"}) {
    INFO(secret);
    CHECK(import_setup(make_tmx(orthogonal, ground + secret)) == expected);
  }
}

TEST_CASE("the referee's choices override a match, and a campaign without a sea gets one") {
  const std::string tmx = make_tmx(orthogonal, make_layer("1,2,3,9,1,1", "name='Ground'"));
  TerrainChoices choices{{"plains", "ruins", "forest"},
                         "plains",
                         std::vector<std::string>{"ruins"},
                         {{"pine forest", "plains"}, {"ground tile 9", "ruins"}}};
  const Value setup = import_setup(tmx, choices);
  CHECK(setup["map"]["terrain"] == read_yaml("{A2: ruins, C1: sea}"));
  CHECK(setup["rules"] == read_yaml("{terrain: {sea: {}}, impassable: [ruins, sea]}"));
  choices.overrides["lava"] = "ruins";
  CHECK_THROWS_AS(import_setup(tmx, choices), ValidationError);
}

TEST_CASE("a map file that is damaged or past a limit is rejected") {
  const std::string wxx = make_wxx("COLUMNS", "");
  CHECK(get_import_error(wxx.substr(0, wxx.size() - 9)) == "import-damaged"_msg);
  CHECK(get_import_error(make_wxx("COLUMNS", "", "5\t1\t0\t0")) == "import-damaged"_msg);
  CHECK(get_import_error(make_tmx(orthogonal, make_layer("1,1"))) == "import-damaged"_msg);
  CHECK(get_import_error(make_tmx("orientation='staggered'", "")) == "import-orientation"_msg);
  CHECK(get_import_error("map: {}") == "import-unknown-format"_msg);
  CHECK(get_import_error("<map orientation='orthogonal' tilewidth='8' tileheight='8' width='501' "
                         "height='500'/>") == "import-too-large"_msg);
  CHECK(get_import_error(compress_gzip(std::string(64'000'001, ' '))) == "import-too-large"_msg);
}

}  // namespace
}  // namespace fieldpost::test
