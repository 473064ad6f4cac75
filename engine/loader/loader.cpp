#include "engine/loader/loader.hpp"

#include "engine/commands/builtin_commands.hpp"
#include "engine/framework/composition.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/victory/briefing.hpp"
#include "engine/scripting/house_rules.hpp"
#include "engine/turn/amendments.hpp"
#include "engine/turn/referee.hpp"

namespace fieldpost {
namespace {

struct Composition {
  std::string title;
  std::string summary;
  std::vector<std::string> mechanics;
  std::vector<std::string> turn_steps;
  std::vector<std::string> refresh_steps;
  std::vector<std::string> omitted_steps;
  std::vector<Duration> reminders;
  std::vector<std::string> holidays;
  std::map<std::string, std::vector<std::string>> clauses;
  FIELDPOST_RECORD("title", title, "summary", summary, "mechanics", mechanics, "turn", turn_steps, "refresh",
                   refresh_steps, "omitted_steps", omitted_steps, "reminders", reminders, "holidays", holidays,
                   "clauses", clauses)
};

std::vector<std::string> resolve_steps(CampaignBuilder& builder, std::string_view key,
                                       const std::vector<std::string>& step_names) {
  std::vector<std::string> steps;
  for (const std::string& step : step_names) {
    steps.push_back(builder.deserializer.match_choice(key, step, get_keys(builder->steps),
                                                      get_item_line(builder->rules.settings[key], steps.size())));
  }
  return steps;
}

// `base_campaign` is the campaign that `settings` amends, or null.
std::shared_ptr<const Campaign> load_campaign_version(Value settings, cctz::time_zone zone,
                                                      const Campaign* base_campaign) {
  CampaignBuilder builder(std::move(settings), zone);
  const auto& composition = builder.load_settings<Composition>();
  builder->rules.title = composition.title;
  builder->rules.reminders = composition.reminders;
  for (const auto& [clause, keys] : composition.clauses) {
    for (const std::string& key : keys) builder->rules.clauses[key] = clause;
  }
  for (const std::string& text : composition.holidays) {
    const auto holiday = parse_holiday(text);
    builder.require_setting(holiday.has_value(), "holidays", "setting-not-holiday"_msg);
    if (holiday) builder->calendar.holidays.push_back(*holiday);
  }

  declare_resources(builder);
  declare_mechanics(builder, composition.mechanics);
  declare_common_orders(builder);
  declare_briefing(builder);
  declare_correspondence(builder);
  declare_time_commands(builder);
  auto& versions = builder.get_hooks<CampaignVersions>();
  versions.base = base_campaign;
  versions.load_version = [&campaign = builder.get_campaign(), zone](Value amended_settings) {
    return load_campaign_version(std::move(amended_settings), zone, &campaign);
  };
  declare_amend_command(builder);
  declare_edit_commands(builder);
  declare_house_rules(builder);
  declare_queue(builder);
  for (const auto& action : builder.deferred_actions) action();
  for (const OrderRule& rule : builder->rules.orders) builder->rules.verbs.push_back(rule.verb);
  for (const RefereeCommand& referee_command : builder->referee_commands)
    builder->referee_verbs.push_back(referee_command.verb);
  // Help lists the referee's most common commands first.
  std::ranges::stable_sort(builder->referee_verbs, {}, [](const Verb& verb) {
    constexpr std::array common_verbs{"approve", "rule", "for", "extend", "pause", "resume", "run", "undo"};
    return std::ranges::find(common_verbs, verb.name) - common_verbs.begin();
  });

  builder->turn_steps = resolve_steps(builder, "turn", composition.turn_steps);
  builder->refresh_steps = resolve_steps(builder, "refresh", composition.refresh_steps);
  builder->optional_steps.append_range(resolve_steps(builder, "omitted_steps", composition.omitted_steps));
  // Without a step that waits for input, turns would run in an infinite loop.
  builder.require_setting(std::ranges::contains(builder->turn_steps, "orders"), "turn", "turn-never-waits"_msg);
  builder.require_setting(!std::ranges::contains(builder->refresh_steps, "orders"), "refresh", "refresh-waits"_msg);
  builder.deserializer.reject_unknown_keys(builder->rules.settings, builder.claimed_keys);
  builder.deserializer.throw_if_errors();
  check_steps(builder);
  insert_house_steps(builder);
  builder.deserializer.throw_if_errors();
  // Every campaign has a gazette, and a later step may end the game.
  if (!std::ranges::contains(builder->turn_steps, "stories"))
    builder->turn_steps.insert(std::ranges::find(builder->turn_steps, "orders") + 1, "stories");
  return std::move(builder).build();
}

}  // namespace

std::shared_ptr<const Campaign> load_campaign(Value settings, cctz::time_zone zone) {
  return load_campaign_version(std::move(settings), zone, nullptr);
}

}  // namespace fieldpost
