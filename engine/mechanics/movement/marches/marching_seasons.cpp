// Each turn is a season, which may be a hardship for marches.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/movement/marches/marches.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct MarchingSeasons {
  std::vector<std::string> seasons;  // in order, starting with the season of turn 1
  FIELDPOST_RECORD("seasons", seasons)

  const std::string& get_season(int turn) const { return seasons[std::max(turn - 1, 0) % seasons.size()]; }
};

void declare_marching_seasons(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<MarchingSeasons>();
  builder.require_setting(!settings.seasons.empty(), "seasons", "setting-empty"_msg);
  for (const std::string& season : settings.seasons)
    append_unique(builder.get_hooks<MarchHooks>().hardship_names, season);
  builder.get_hooks<MarchHooks>().hardship_providers.emplace_back(
      [&](const PublicState& public_state) { return settings.get_season(public_state.turn); });
  builder->rules.section_writers.emplace_back([&](const View& view, Value& document) {
    const int turn = view.public_state->turn;
    document.set("season", settings.get_season(turn));
    if (view.public_state->is_over) return;
    const Value arguments{
        {"turn", turn}, {"season", settings.get_season(turn)}, {"next", settings.get_season(turn + 1)}};
    add_panel(document, {"panel-season"_msg}, {{"season-now"_msg, arguments}});
  });
}

const Mechanic marching_seasons_mechanic("marching_seasons", declare_marching_seasons);

}  // namespace
}  // namespace fieldpost
