#include "daemon/map_import/map_conversion.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/name_words.hpp"
#include "base/text.hpp"
#include "parser/verb.hpp"

namespace fieldpost {
namespace {

// Words for one kind of terrain. A name such as "Hills Forest" takes the first group that the
// campaign has a terrain for.
const std::vector<std::vector<std::string_view>>& get_terrain_synonyms() {
  static const std::vector<std::vector<std::string_view>> groups{
      {"fortress", "fort", "castle", "citadel", "keep", "stronghold", "bunker"},
      {"ruin", "ruined"},
      {"urban", "town", "city", "village", "capital", "settlement", "hive", "port"},
      {"marsh", "swamp", "bog", "wetland", "fen"},
      {"sea", "water", "ocean", "lake", "reef", "shoal", "kelp"},
      {"mountain", "peak", "volcano"},
      {"wood", "woodland", "forest", "forested", "jungle", "tree"},
      {"hill", "highland", "ridge", "moor", "mountain", "peak", "volcano"},
      {"coast", "beach", "shore"},
      {"waste", "wasteland", "desert", "badland", "dune", "sand"},
      {"open", "plain", "grass", "grassland", "farmland", "field", "land"}};
  return groups;
}

std::vector<std::string> split_singular_words(std::string_view name) {
  std::vector<std::string> words = split_name_words(name);
  for (std::string& word : words) {
    if (word.ends_with('s') && !word.ends_with("ss")) word.pop_back();
  }
  return words;
}

class TerrainMatcher {
 public:
  explicit TerrainMatcher(const TerrainChoices& choices) : choices_(choices) {}

  // Returns the campaign's terrain for `name`, or "" if there is no match.
  const std::string& match_name(const std::string& name) {
    const auto [entry, is_new] = matches_.try_emplace(name);
    if (is_new) entry->second = find_terrain(name);
    return entry->second;
  }

  void check_overrides() const {
    for (const auto& [name, terrain] : choices_.overrides) {
      if (used_overrides_.contains(name)) continue;
      std::vector<std::string> names;
      for (const auto& match : matches_) names.push_back(match.first);
      throw ValidationError(Diagnostic{.cause = {"import-terrain-unused"_msg, {{"name", name}}},
                                       .suggestion = find_closest(name, names)});
    }
  }

 private:
  std::string find_terrain(const std::string& name) {
    if (const auto found = choices_.overrides.find(fold_case(name)); found != choices_.overrides.end()) {
      used_overrides_.insert(found->first);
      return found->second;
    }
    const std::vector<std::string> words = split_singular_words(name);
    for (const std::string& terrain : choices_.terrains) {
      if (split_singular_words(terrain) == words) return terrain;
    }

    for (const auto& group : get_terrain_synonyms()) {
      if (std::ranges::find_first_of(words, group) == words.end()) continue;
      for (const std::string_view word : group) {
        for (const std::string& terrain : choices_.terrains) {
          if (std::ranges::equal(split_singular_words(terrain), std::views::single(word))) return terrain;
        }
      }
      if (group.front() == added_sea) return added_sea;
    }
    for (const std::string& terrain : choices_.terrains) {
      if (!std::ranges::search(words, split_singular_words(terrain)).empty()) return terrain;
    }
    return {};
  }

  const TerrainChoices& choices_;
  std::map<std::string, std::string> matches_;
  std::set<std::string> used_overrides_;
};

Value describe_grid(const ImportedMap& map) {
  Value grid{{"columns", map.column_count}, {"rows", map.row_count}};
  if (map.layout.shape == CellShape::pointy_hex) grid.set("pointy", true);
  if (map.layout.is_first_shifted) grid.set("shift_first", true);
  return {{map.layout.shape == CellShape::square ? "squares" : "hexes", std::move(grid)}};
}

// A cell takes its first usable label, and a name is used once.
Value::Members collect_names(const ImportedMap& map, std::vector<Message>& remarks) {
  constexpr std::size_t max_remarks = 20;
  Value::Members names;
  std::set<std::string> folded_names{"all", "everyone"};
  std::map<std::size_t, std::string> names_by_cell;
  std::size_t skipped_count = 0;
  for (const MapFeature& feature : map.features) {
    if (feature.label.empty()) continue;
    const std::string folded = fold_case(feature.label);
    const auto existing = names_by_cell.find(map.get_index(feature.cell));
    if (existing != names_by_cell.end() && existing->second == folded) continue;
    if (existing == names_by_cell.end() && !find_name_error(feature.label) && !resembles_coordinate(folded) &&
        !parse_number(folded) && folded_names.insert(folded).second) {
      names_by_cell.emplace(map.get_index(feature.cell), folded);
      names.emplace_back(format_coordinate(feature.cell), feature.label);
    } else if (++skipped_count <= max_remarks) {
      remarks.push_back({"import-label-skipped"_msg,
                         {{"label", truncate_text(feature.label, 40)}, {"at", format_coordinate(feature.cell)}}});
    }
  }
  if (skipped_count > max_remarks)
    remarks.push_back({"import-labels-skipped"_msg, {{"count", skipped_count - max_remarks}}});
  return names;
}

}  // namespace

ConvertedMap convert_map(const ImportedMap& map, const TerrainChoices& choices) {
  TerrainMatcher matcher(choices);
  std::vector<const std::string*> source_names;
  for (const std::size_t index : map.terrain_indexes) source_names.push_back(&map.terrain_names[index]);
  for (const std::string* name : source_names) matcher.match_name(*name);
  std::set<std::string> unmatched_features;
  for (const MapFeature& feature : map.features) {
    if (feature.type.empty()) continue;
    if (matcher.match_name(feature.type).empty()) {
      unmatched_features.insert(truncate_text(feature.type, 40));
    } else {
      source_names[map.get_index(feature.cell)] = &feature.type;
    }
  }
  matcher.check_overrides();

  Value::Members terrain_by_cell;
  std::map<std::string, int> cell_counts;
  bool adds_sea = false;
  for (int column = 0; column < map.column_count; ++column) {
    for (int row = 0; row < map.row_count; ++row) {
      const std::string& name = *source_names[map.get_index({column, row})];
      if (name.empty()) continue;
      ++cell_counts[name];
      const std::string& terrain = matcher.match_name(name);
      if (terrain.empty() || terrain == choices.default_terrain) continue;
      terrain_by_cell.emplace_back(format_coordinate({column, row}), terrain);
      adds_sea = adds_sea || !std::ranges::contains(choices.terrains, terrain);
    }
  }

  ConvertedMap result;
  for (const auto& [name, count] : cell_counts) {
    const std::string& terrain = matcher.match_name(name);
    result.remarks.push_back({terrain.empty() ? "import-terrain-unmatched"_msg : "import-terrain"_msg,
                              {{"name", truncate_text(name, 40)},
                               {"count", count},
                               {"terrain", terrain.empty() ? choices.default_terrain : terrain}}});
  }
  if (!unmatched_features.empty()) {
    const std::vector<std::string> types(unmatched_features.begin(), unmatched_features.end());
    result.remarks.push_back({"import-features-unmatched"_msg, {{"names", truncate_text(join(types, ", "), 400)}}});
  }
  Value setup_map = describe_grid(map);
  if (Value::Members names = collect_names(map, result.remarks); !names.empty())
    setup_map.set("names", std::move(names));
  if (!terrain_by_cell.empty()) setup_map.set("terrain", std::move(terrain_by_cell));
  if (map.omitted_count > 0) result.remarks.push_back({"import-secrets-omitted"_msg, {{"count", map.omitted_count}}});
  if (adds_sea) {
    Value rules{{"terrain", {{added_sea, Value::Members()}}}};
    if (std::optional<std::vector<std::string>> impassable = choices.impassable_terrains) {
      impassable->emplace_back(added_sea);
      rules.set("impassable", *impassable);
    }
    result.setup.set("rules", std::move(rules));
    result.remarks.push_back({"import-sea-added"_msg, {{"impassable", choices.impassable_terrains.has_value()}}});
  }
  result.setup.set("map", std::move(setup_map));
  return result;
}

}  // namespace fieldpost
