#include "engine/mechanics/intelligence/messenger_bypasses.hpp"

#include "base/text.hpp"
#include "engine/framework/composition.hpp"
#include "engine/mechanics/movement/roads/day.hpp"

namespace fieldpost {

std::vector<Diagnostic> find_messenger_bypasses(const Campaign& campaign) {
  const auto& clock_hooks = campaign.get_hooks<roads::ClockHooks>();
  if (!clock_hooks.defer_orders) return {};
  const Value& mechanics = campaign.rules.settings["mechanics"];
  const auto& verbs_by_mechanic = campaign.get_hooks<ForceOrders>().verbs_by_mechanic;
  std::vector<Diagnostic> errors;
  for (const Value& mechanic_entry : mechanics.get_items()) {
    const std::string name = mechanic_entry.get_text();
    std::vector<std::string> verbs;
    if (verbs_by_mechanic.contains(name)) verbs = verbs_by_mechanic.at(name);
    std::erase_if(verbs, [&](const std::string& verb) { return clock_hooks.step_handlers.contains(verb); });
    if (!verbs.empty()) {
      errors.push_back(
          {{"orders-bypass-messengers"_msg, {{"mechanic", name}, {"verbs", join(verbs, ", ")}}}, mechanic_entry.line});
    } else if (name == "sightings") {
      errors.push_back({{"news-bypasses-messengers"_msg, {{"mechanic", name}}}, mechanic_entry.line});
    }
  }
  return errors;
}

}  // namespace fieldpost
