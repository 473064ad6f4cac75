#include "engine/turn/amendments.hpp"

#include "base/text.hpp"

namespace fieldpost {
namespace {

Value set_at_path(const Value& table, std::span<const std::string> path, const Value& value) {
  if (path.empty()) return merge_values(table, value);
  if (!table.has_kind(Value::Kind::list)) {
    Value updated_table = table;
    updated_table.set(path.front(), set_at_path(table[path.front()], path.subspan(1), value));
    return updated_table;
  }
  Value::Items items = table.get_items();
  const auto number = parse_number(path.front()).value_or(0);
  if (number < 1 || number > std::ssize(items))
    reject_order("amend-no-such-item"_msg, {{"item", path.front()}, {"count", items.size()}});
  items[number - 1] = set_at_path(items[number - 1], path.subspan(1), value);
  return items;
}

}  // namespace

const Campaign& get_campaign_version(const Campaign& campaign, const std::vector<Amendment>& entries, int turn) {
  const Campaign* base_campaign = campaign.get_hooks<CampaignVersions>().base;
  const Campaign& base = base_campaign != nullptr ? *base_campaign : campaign;
  if (entries.empty() || entries.front().turn > turn) return base;
  Value cache_key;
  for (const Amendment& amendment : entries) {
    if (amendment.turn <= turn) cache_key.push_back(Value::Items{amendment.path, amendment.value});
  }
  const CampaignVersions& versions = base.get_hooks<CampaignVersions>();
  const std::lock_guard lock(versions.cache_mutex);
  for (const auto& [cached_key, version] : versions.cache) {
    if (cached_key == cache_key) return *version;
  }
  Value settings = base.rules.settings;
  for (const Amendment& amendment : entries) {
    if (amendment.turn <= turn) settings = set_at_path(settings, amendment.path, amendment.value);
  }
  return *versions.cache.emplace_back(std::move(cache_key), versions.load_version(std::move(settings))).second;
}

}  // namespace fieldpost
