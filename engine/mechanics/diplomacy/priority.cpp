#include "engine/mechanics/diplomacy/priority.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"

namespace fieldpost {
namespace {

struct PrioritySettings {
  std::string first_priority;
  FIELDPOST_RECORD("first_priority", first_priority)
};

void roll_priority(const PrioritySettings& settings, TurnContext& turn) {
  auto& priority = turn.world.public_state.state.get_mutable<SidePriority>();
  if (priority.side.empty()) {
    priority.side = settings.first_priority;
    return;
  }
  const auto& sides = turn.campaign.get_settings<TwoSides>();
  for (const std::string& side : sides.sides) priority.rolls[side] = turn.roll_die("priority " + side, 6);
  const std::string& challenger = sides.get_other_side(priority.side);
  if (priority.rolls[challenger] >= priority.rolls[priority.side]) priority.side = challenger;
}

void declare_priority(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<PrioritySettings>();
  builder.require_one_of(builder->get_settings<TwoSides>().sides, settings.first_priority, "first_priority");
  builder->steps["priority"] = [&](TurnContext& turn) { roll_priority(settings, turn); };
  builder->rules.section_writers.emplace_back([](const View& view, Value& document) {
    document.set("priority", view.public_state->state.get<SidePriority>().side);
  });
}

const Mechanic priority_mechanic("priority", declare_priority, {"two_sides"});

}  // namespace
}  // namespace fieldpost
