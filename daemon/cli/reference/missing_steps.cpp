// A step is required if the built-in campaigns run it with the same mechanic.

#include "daemon/cli/reference/reference.hpp"

namespace fieldpost::reference {
namespace {

// Returns whether `step` is in `step_list` of every built-in campaign with `mechanic`, or of one that `campaign`
// extends.
bool is_expected_step(const Declarations& declarations, const MechanicDeclarations& mechanic, const Campaign& campaign,
                      const std::vector<std::string> Campaign::* step_list, const std::string& step) {
  const auto lists_step = [&](const std::string& name) {
    return std::ranges::contains(*declarations.campaigns.at(name).*step_list, step);
  };
  const auto is_base = [&](const std::string& name) {
    const Value::Items& enabled_mechanics = campaign.rules.settings["mechanics"].get_items();
    return std::ranges::all_of(
        declarations.campaigns.at(name)->rules.settings["mechanics"].get_items(),
        [&](const Value& base_mechanic) { return std::ranges::contains(enabled_mechanics, base_mechanic); });
  };
  return std::ranges::all_of(mechanic.campaigns, lists_step) ||
         std::ranges::any_of(mechanic.campaigns,
                             [&](const std::string& name) { return is_base(name) && lists_step(name); });
}

}  // namespace

std::vector<Diagnostic> find_missing_steps(const Campaign& campaign) {
  const Declarations declarations = collect_declarations();
  const Value& settings = campaign.rules.settings;
  std::vector<Diagnostic> diagnostics;
  for (const auto& [key, step_list] :
       {std::pair("turn", &Campaign::turn_steps), {"refresh", &Campaign::refresh_steps}}) {
    for (const MechanicDeclarations& mechanic : declarations.mechanics) {
      if (!std::ranges::contains(settings["mechanics"].get_items(), Value(mechanic.mechanic))) continue;
      for (const std::string& step : mechanic.steps) {
        if (!campaign.steps.contains(step) || std::ranges::contains(campaign.*step_list, step) ||
            std::ranges::contains(campaign.optional_steps, step) ||
            !is_expected_step(declarations, mechanic, campaign, step_list, step))
          continue;
        diagnostics.push_back({{"step-left-out"_msg, {{"key", key}, {"step", step}, {"mechanic", mechanic.mechanic}}},
                               std::max(settings[key].line, settings.line)});
      }
    }
  }
  return diagnostics;
}

}  // namespace fieldpost::reference
