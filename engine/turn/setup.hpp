#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/turn/setup_keys.hpp"

namespace fieldpost {

inline constexpr int max_players = 20'000;
inline constexpr int max_map_side = 1'000;

struct ForceSetup {
  std::string name;
  std::optional<std::string> location;
  std::optional<std::string> type;
  std::optional<std::string> slot;
  std::optional<int> models;
  std::optional<int> cost;    // of one model
  std::optional<int> points;  // of all models; an alternative to `cost`
  std::optional<int> wounds;
  std::vector<std::string> traits;
  std::optional<std::string> faction;
  std::optional<int> experience;
  std::vector<ForceSetup> units;
  int line = 0;
  Value unknown_members;
  FIELDPOST_RECORD("name", name, "at", location, "type", type, "slot", slot, "models", models, "cost", cost, "points",
                   points, "wounds", wounds, "traits", traits, "faction", faction, "experience", experience, "units",
                   units)
};

struct PlayerSetup {
  std::string name;
  std::optional<std::string> email;
  std::optional<std::string> faction;
  std::optional<int> treasury;
  std::optional<std::string> report_format;
  std::optional<std::string> timezone;
  std::vector<ForceSetup> forces;
  std::optional<std::string> team;
  int line = 0;
  Value unknown_members;
  FIELDPOST_RECORD("name", name, "email", email, "faction", faction, "treasury", treasury, "report_format",
                   report_format, "timezone", timezone, "forces", forces, "team", team)
};

struct HexGridSetup {
  int columns = 0;
  int rows = 0;
  bool is_pointy = false;
  bool is_first_shifted = false;
  int line = 0;
  FIELDPOST_RECORD("columns", columns, "rows", rows, "pointy", is_pointy, "shift_first", is_first_shifted)
};

struct SquareGridSetup {
  int columns = 0;
  int rows = 0;
  bool has_diagonals = false;
  int line = 0;
  FIELDPOST_RECORD("columns", columns, "rows", rows, "diagonals", has_diagonals)
};

struct SiteSetup {
  std::string name;
  int x = 0;
  int y = 0;
  std::vector<std::string> borders;
  std::map<std::string, int> roads;  // miles, by destination
  int line = 0;
  Value unknown_members;
  FIELDPOST_RECORD("name", name, "x", x, "y", y, "borders", borders, "roads", roads)
};

struct MapSetup {
  std::optional<HexGridSetup> hexes;
  std::optional<SquareGridSetup> squares;
  std::vector<SiteSetup> places;
  Value names;  // by coordinate
  Value terrain;
  Value details;                          // by hex, the keys that a named place has besides its name
  std::optional<std::string> image_file;  // a file, which the engine never opens
  Value anchors;                          // by cell, its centre in the pixels of `image_file`
  int line = 0;
  FIELDPOST_RECORD("hexes", hexes, "squares", squares, "places", places, "names", names, "terrain", terrain, "details",
                   details, "picture", image_file, "anchors", anchors)
};

// setup.yaml
struct Setup {
  std::optional<std::string> timezone;
  std::optional<std::string> report_format;
  Value rules;
  MapSetup map;
  std::vector<PlayerSetup> players;
  int line = 0;
  Value unknown_members;
  FIELDPOST_RECORD("timezone", timezone, "report_format", report_format, "rules", rules, "map", map, "players", players)
};

// This and `build_world` throw `ValidationError` with every error that they find.
Setup read_setup(const Value& document);
// Returns the world that `setup` describes. `check_initial_lists` is false for a worked example, which starts in
// mid-campaign.
World build_world(const Campaign& campaign, const Setup& setup, bool check_initial_lists = true);

// Returns a world with the map and its places' keys, but no players.
World build_empty_world(const Campaign& campaign, const Setup& setup);

// Returns the force that `force_setup` describes, with its mechanics' keys. It is not added to an army.
Force build_force(const SetupContext& setup_context, PlayerId player_id, const ForceSetup& force_setup);

Map build_map(const Tables& tables, const MapSetup& setup, Deserializer& deserializer);
// Links `first_site` and `second_site` in both directions, with a length of `miles`.
void link_sites(Map& map, PlaceId first_site, PlaceId second_site, int miles);
// Returns the place of `map` called `name`. If there is none, adds an error at `line` to `deserializer` and returns
// nullopt.
std::optional<PlaceId> find_place(const Map& map, const std::string& name, int line, Deserializer& deserializer);

// Returns why `name` is invalid for a force or a player, or nullopt.
std::optional<Message> find_setup_name_error(std::string_view name);

}  // namespace fieldpost
