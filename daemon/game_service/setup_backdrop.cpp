#include "daemon/game_service/setup_backdrop.hpp"

#include "daemon/games/game_map.hpp"
#include "daemon/map_image/backdrop.hpp"
#include "daemon/map_image/image_codec.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost {
namespace {

map_image::Bitmap load_setup_image(const CampaignFiles& campaign, const std::string& setup_file,
                                   const std::string& name, int line) {
  try {
    // A built-in campaign's sample setup and its image are embedded, not on disk.
    const auto embedded = campaign.files.find(name);
    if (setup_file == campaign.get_path("setup.yaml") && embedded != campaign.files.end())
      return map_image::decode_image(embedded->second);
    return map_image::decode_image(
        read_bytes(std::filesystem::absolute(setup_file).parent_path() / name, map_image::max_image_bytes));
  } catch (const UserError& error) {
    throw ValidationError(Diagnostic{{"picture-unreadable"_msg, {{"detail", error.what()}}}, line});
  } catch (ValidationError& error) {
    error.diagnostics.front().line = line;
    throw;
  }
}

void require_sites_in_image(const std::vector<SiteSetup>& sites, const map_image::Bitmap& image) {
  Deserializer deserializer;
  for (const SiteSetup& site : sites) {
    if (site.x >= 0 && site.x <= image.width && site.y >= 0 && site.y <= image.height) continue;
    deserializer.add_error(
        site.line,
        {"picture-misses-place"_msg,
         {{"place", site.name}, {"x", site.x}, {"y", site.y}, {"width", image.width}, {"height", image.height}}});
  }
  deserializer.throw_if_errors();
}

}  // namespace

void add_backdrop(GamePlan& game_plan, const CampaignFiles& campaign, const std::string& setup_file,
                  const MapSetup& map_setup, int picture_line) {
  Map& map = game_plan.world.public_state.map;
  if (!map_setup.anchors.has_kind(Value::Kind::null) && !(map_setup.image_file && map.is_grid()))
    throw ValidationError(Diagnostic{{"anchors-need-grid"_msg}, map_setup.anchors.line});
  if (!map_setup.image_file) return;
  const map_image::Bitmap image = load_setup_image(campaign, setup_file, *map_setup.image_file, picture_line);
  require_sites_in_image(map_setup.places, image);
  game_plan.campaign_snapshot.files[backdrop_file] = map.is_grid()
                                                         ? map_image::make_grid_backdrop(image, map, map_setup.anchors)
                                                         : map_image::make_site_backdrop(image, map);
}

}  // namespace fieldpost
