#include "engine/mechanics/combat/engagements/odds.hpp"

#include "engine/turn/campaign_builder.hpp"

namespace fieldpost::roads {
namespace {

struct Strength {
  Points value = 0;
  Points figure_count = 0;
  std::string rank;  // the rank with the highest total value; the higher rank on a tie
};

Strength compute_strength(const FigureList& list, const Band& band) {
  Strength total;
  std::map<std::string, Points> value_by_rank;
  const auto get_rank_value = [&](const std::string& rank) {
    const auto found = list.rank_values.find(rank);
    return found == list.rank_values.end() ? 1 : found->second;
  };
  for (const Force* unit : band.units) {
    const Points value = Points{unit->models} * get_rank_value(unit->slot);
    value_by_rank[unit->slot] += value;
    total.value += value;
    total.figure_count += unit->models;
  }
  std::pair<Points, int> max_rank_key;
  for (const auto& [rank, value] : value_by_rank) {
    if (std::pair(value, get_rank_value(rank)) <= max_rank_key) continue;
    max_rank_key = {value, get_rank_value(rank)};
    total.rank = rank;
  }
  return total;
}

bool carries_any(const Band& band, const std::vector<std::string>& weapons) {
  return std::ranges::any_of(band.units, [&](const Force* unit) {
    return std::ranges::any_of(weapons, [&](const std::string& weapon) { return unit->has_trait(weapon); });
  });
}

bool can_shoot_safely(const Odds& odds, const Band& band, const Band& enemy) {
  return carries_any(band, odds.missile_weapons) && !carries_any(enemy, odds.counter_missile_weapons) &&
         !std::ranges::any_of(enemy.units,
                              [&](const Force* unit) { return std::ranges::contains(odds.pursuit_types, unit->type); });
}

}  // namespace

bool Band::has_leader() const {
  return std::ranges::any_of(units, [](const Force* unit) { return unit->has_trait("leader"); });
}

bool would_attack_unled(const Campaign& campaign, const Band& band, const Band& enemy) {
  const auto& odds = campaign.get_settings<Odds>();
  const Strength own_strength = compute_strength(campaign.get_settings<FigureList>(), band);
  const Strength enemy_strength = compute_strength(campaign.get_settings<FigureList>(), enemy);
  const auto has_rank_pair = [&](const std::map<std::string, std::string>& table) {
    return table.contains(own_strength.rank) && table.at(own_strength.rank) == enemy_strength.rank;
  };
  if (has_rank_pair(odds.home_only_targets))
    return band.is_at_home && own_strength.value >= enemy_strength.value * odds.home_ratio;
  if (has_rank_pair(odds.avoided_ranks) && enemy_strength.value > own_strength.value)
    return band.has_engage_order && can_shoot_safely(odds, band, enemy);
  if (own_strength.value >= enemy_strength.value * odds.engage_ratio) return true;
  if (!band.has_engage_order) return false;
  if (const auto ratios = odds.max_attack_ratios.find(own_strength.rank);
      ratios != odds.max_attack_ratios.end() && ratios->second.contains(enemy_strength.rank))
    return enemy_strength.figure_count <= own_strength.figure_count * ratios->second.at(enemy_strength.rank);
  return enemy_strength.value < own_strength.value * odds.refuse_ratio;
}

bool will_engage(const Campaign& campaign, const Band& band, const Band& enemy) {
  return band.has_leader() ? band.has_engage_order : would_attack_unled(campaign, band, enemy);
}

void declare_odds(CampaignBuilder& builder) {
  const auto& odds = builder.load_settings<Odds>();
  const std::vector<std::string> ranks = get_keys(builder->get_settings<FigureList>().rank_values);
  for (const auto& [rank, ratios] : odds.max_attack_ratios) {
    builder.require_one_of(ranks, rank, "attack_up_to");
    for (const auto& enemy_ratio : ratios) builder.require_one_of(ranks, enemy_ratio.first, "attack_up_to");
  }
  for (const auto& [key, table] :
       {std::pair("wary_of", odds.avoided_ranks), {"only_at_home", odds.home_only_targets}}) {
    for (const auto& [rank, enemy_rank] : table) {
      builder.require_one_of(ranks, rank, key);
      builder.require_one_of(ranks, enemy_rank, key);
    }
  }
  builder.require_each_of(builder->tables.traits, odds.missile_weapons, "missile_weapons");
  builder.require_each_of(builder->tables.traits, odds.counter_missile_weapons, "weapons_that_shoot_back");
  builder.require_each_of(get_keys(builder->tables.types), odds.pursuit_types, "types_that_ride_down");
}

}  // namespace fieldpost::roads
