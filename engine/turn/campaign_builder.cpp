#include "engine/turn/campaign_builder.hpp"

#include "base/text.hpp"
#include "engine/turn/source_lines.hpp"

namespace fieldpost {
namespace {

// Returns the setting at the dotted `path` or, if it is absent, the table that would hold it.
const Value* find_nearest_setting(const Value* table, std::string_view path) {
  const std::size_t dot_offset = path.find('.');
  const Value* value = table->find(path.substr(0, dot_offset));
  if (value == nullptr) return table;
  return dot_offset == std::string_view::npos ? value : find_nearest_setting(value, path.substr(dot_offset + 1));
}

}  // namespace

CampaignBuilder::CampaignBuilder(Value document, cctz::time_zone zone) {
  campaign_->calendar = {zone};
  campaign_->rules.settings = std::move(document);
  const Tables& tables = campaign_->tables = load_settings<Tables>();
  require_setting(tables.terrain.contains(tables.default_terrain), "usual_terrain", "setting-not-terrain"_msg);
  for (const auto& [key, defaults] :
       {std::pair("usual_force", tables.force_defaults), {"usual_unit", tables.unit_defaults}}) {
    require_setting(!defaults || defaults->models != 0, std::string(key) + ".models", "setting-zero"_msg);
    if (defaults && defaults->type) require_one_of(get_keys(tables.types), *defaults->type, key);
    if (defaults && !defaults->slot.value_or("").empty()) require_one_of(tables.slots, *defaults->slot, key);
  }
}

void CampaignBuilder::require_setting(bool condition, std::string_view key, MessageKey reason) {
  if (!condition)
    deserializer.add_error(find_nearest_setting(&campaign_->rules.settings, key)->line,
                           {std::move(reason), {{"key", key}}});
}

void CampaignBuilder::require_one_of(const std::vector<std::string>& choices, const std::string& value,
                                     std::string_view key) {
  if (std::ranges::contains(choices, value)) return;
  const Value& setting = *find_nearest_setting(&campaign_->rules.settings, key);
  const int line = find_word_line(setting, value);
  deserializer.add_error(line > 0 ? line : setting.line,
                         {"expected-choice"_msg, {{"key", key}, {"value", value}, {"choices", join(choices, ", ")}}},
                         find_closest(value, choices));
}

void CampaignBuilder::require_each_of(const std::vector<std::string>& choices, const std::vector<std::string>& values,
                                      std::string_view key) {
  for (const std::string& value : values) require_one_of(choices, value, key);
}

void CampaignBuilder::add_order(OrderRule rule, Campaign::Action action) {
  if (std::ranges::any_of(campaign_->rules.orders,
                          [&](const OrderRule& other) { return other.verb.name == rule.verb.name; }))
    deserializer.add_error(campaign_->rules.settings["mechanics"].line,
                           {"two-mechanics-one-verb"_msg, {{"verb", rule.verb.name}}});
  if (action) campaign_->actions[rule.verb.name] = std::move(action);
  campaign_->rules.orders.push_back(std::move(rule));
}

OrderRule& CampaignBuilder::get_order_rule(std::string_view verb) {
  return const_cast<OrderRule&>(campaign_->rules.get_order_rule(verb));
}

RefereeCommand& CampaignBuilder::add_referee_command(Verb verb,
                                                     std::function<Message(TurnContext&, const Order&)> execute) {
  if (std::ranges::any_of(campaign_->referee_commands,
                          [&](const RefereeCommand& other) { return other.verb.name == verb.name; }))
    deserializer.add_error(campaign_->rules.settings["mechanics"].line,
                           {"two-mechanics-one-verb"_msg, {{"verb", verb.name}}});
  return campaign_->referee_commands.emplace_back(RefereeCommand{std::move(verb), std::move(execute)});
}

}  // namespace fieldpost
