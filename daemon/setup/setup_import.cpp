#include "daemon/setup/setup_import.hpp"

#include <ranges>

#include "base/text.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost {
namespace {

TerrainChoices make_terrain_choices(const Campaign& campaign, std::string_view overrides) {
  TerrainChoices choices{get_keys(campaign.tables.terrain), campaign.tables.default_terrain};
  if (const Value* impassable = campaign.rules.settings.find("impassable")) {
    choices.impassable_terrains.emplace();
    for (const Value& terrain : impassable->get_items()) choices.impassable_terrains->push_back(terrain.get_text());
  }
  std::vector<std::string> terrains = choices.terrains;
  append_unique(terrains, std::string(added_sea));
  Deserializer deserializer;
  for (const auto part : overrides | std::views::split(',')) {
    const std::string_view choice = trim(std::string_view(part));
    if (choice.empty()) continue;
    const std::size_t sign = choice.rfind('=');
    if (sign == std::string_view::npos) {
      deserializer.add_error(0, {"import-terrain-syntax"_msg, {{"choice", choice}}});
      continue;
    }
    choices.overrides[fold_case(choice.substr(0, sign))] =
        deserializer.match_choice("--terrain", std::string(trim(choice.substr(sign + 1))), terrains, 0);
  }
  deserializer.throw_if_errors();
  return choices;
}

}  // namespace

ConvertedMap import_setup(const Campaign& campaign, const std::string& file, std::string_view overrides) {
  const TerrainChoices choices = make_terrain_choices(campaign, overrides);
  const auto load_tileset = [&](const std::string& source) {
    const std::filesystem::path path = std::filesystem::path(file).parent_path() / source;
    // The map names this path, which must not be a device or a pipe.
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
      throw ValidationError(Diagnostic{{"import-tileset-missing"_msg, {{"path", truncate_text(source, 200)}}}});
    return read_bytes(path, max_map_file_bytes);
  };
  return with_file_context(
      file, [&] { return convert_map(import_map(read_bytes(file, max_map_file_bytes), load_tileset), choices); });
}

}  // namespace fieldpost
