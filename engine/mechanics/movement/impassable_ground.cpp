#include "engine/framework/registry.hpp"
#include "engine/rules/movement_hooks.hpp"
#include "engine/rules/passability.hpp"
#include "engine/rules/retreat_hooks.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost {
namespace {

// The setup parses `at` itself; this record only supplies the line number.
struct StartPositionKey {
  std::optional<std::string> at;
  int line = 0;
  FIELDPOST_RECORD("at", at)
};

void validate_start_position(const SetupContext& setup_context, PlayerId /*player_id*/, const Force& force,
                             const StartPositionKey& key) {
  const Map& map = setup_context.world.public_state.map;
  if (force.location != no_place && !is_passable(setup_context.campaign, map, force.location))
    setup_context.deserializer.add_error(key.line, {"ground-impassable"_msg, {{"at", map.get_name(force.location)}}});
}

void declare_impassable_ground(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.require_each_of(get_keys(builder->tables.terrain), builder.load_settings<ImpassableTerrain>().impassable,
                          "impassable");
  builder.get_hooks<SetupKeys>().force_keys.add_keys<StartPositionKey>(validate_start_position);
  builder.get_hooks<RouteHooks>().is_closed = [&](const Map& map, PlaceId place) {
    return !is_passable(campaign, map, place);
  };
  builder.get_hooks<RetreatHooks>().closure_checks.emplace_back(
      [](const TurnContext& turn, const Retreat&, PlaceId place) {
        return !is_passable(turn.campaign, turn.get_map(), place);
      });
}

const Mechanic impassable_ground_mechanic("impassable_ground", declare_impassable_ground);

}  // namespace
}  // namespace fieldpost
