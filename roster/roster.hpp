#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// An army list as a list builder exports it or a player types it. Independent of any campaign.
namespace fieldpost {

inline constexpr std::size_t max_roster_bytes = std::size_t{8} << 20;  // also after unpacking
inline constexpr std::size_t max_roster_text_bytes = std::size_t{256} << 10;
inline constexpr std::size_t max_roster_text_lines = 10'000;
inline constexpr int max_roster_depth = 64;  // of XML elements, or of JSON objects and arrays
inline constexpr std::size_t max_roster_units = 500;
inline constexpr int max_roster_unit_models = 10'000;
inline constexpr std::int64_t max_roster_points = 1'000'000;

enum class RosterFormat {
  battlescribe,
  new_recruit_json,
  warhammer_app,
  new_recruit_tournament,
  new_recruit_text,
  old_world_builder,
  mesbg_builder,
  plain_text,
};

struct RosterUnit {
  std::string name;         // not unique within a roster
  std::string custom_name;  // the player's own name for it, if the format has one
  int models = 1;
  bool is_model_count_assumed = false;
  std::int64_t points = 0;  // of the whole unit, with its options
  std::string category;     // the primary category, or the heading above it
  std::vector<std::string> keywords;
  std::vector<std::string> options;  // its models, wargear and upgrades
  std::string faction;               // empty unless it differs from the roster's
  std::optional<int> wounds;
  bool is_general = false;
  int line = 0;  // from 1; 0 in XML and JSON
};

// A line of a text list that resembles a unit and was not counted as one.
struct UnreadRosterLine {
  int line = 0;
  std::string text;
};

struct Roster {
  RosterFormat format = RosterFormat::plain_text;
  std::string title;
  std::string faction;
  std::optional<std::int64_t> stated_points;  // the total that the list itself gives
  std::vector<RosterUnit> units;
  std::vector<UnreadRosterLine> unread_lines;
  // The range of lines that a text list occupies, from 1 and inclusive.
  int first_line = 0;
  int last_line = 0;

  // Returns the sum of the units' points.
  std::int64_t get_points() const;
  // Appends `unit`. Throws `ValidationError` if it, or the unit count, exceeds a limit.
  void add_unit(RosterUnit unit);
};

// Returns the identifier of `format` in JSON, such as "old-world-builder".
std::string_view get_format_id(RosterFormat format);

}  // namespace fieldpost
