#pragma once

#include "engine/mechanics/movement/roads/order_steps.hpp"

// Goods, which columns carry and places store.
namespace fieldpost::roads {

// Amounts are in half units, so that half an ore is exact.
using Goods = std::map<std::string, int>;
using WholeUnitGoods = std::map<std::string, int>;  // in whole units, as in input files
inline constexpr int halves_per_unit = 2;

// A manufactured good. `ore` may end in .5.
struct Ware {
  std::string ore;
  std::optional<int> days;  // overrides the value derived from `ore`
  FIELDPOST_RECORD("ore", ore, "days", days)
};

struct GoodsList {
  std::map<std::string, int> units_per_ore;  // for each material, including ore
  std::map<std::string, Ware> wares;
  int days_per_ore = 0;
  int makers_fee = 0;  // in ore
  FIELDPOST_RECORD("worth_one_ore", units_per_ore, "wares", wares, "days_an_ore", days_per_ore, "makers_fee",
                   makers_fee)

  std::vector<std::string> get_names() const;
  std::vector<std::string> get_materials() const { return get_keys(units_per_ore); }
  // `get_ore_cost` and `get_work_days` both return half units for one `ware`.
  int get_ore_cost(const std::string& ware) const;
  int get_work_days(const std::string& ware) const;
  // Returns the value of `percent` of one `good` in `currency`, as (numerator, denominator).
  std::pair<Points, Points> get_exchange_rate(const std::string& good, const std::string& currency, int percent) const;
};

struct Baggage {
  static constexpr std::string_view storage_key = "baggage";
  Goods goods;
  FIELDPOST_RECORD("goods", goods)
};

struct Stores {
  static constexpr std::string_view storage_key = "stores";
  std::map<PlaceId, Goods> stored;
  std::map<PlaceId, Goods> for_sale;
  FIELDPOST_RECORD("kept", stored, "for_sale", for_sale)
};

int get_amount(const Goods& goods, const std::string& name);
// Adds `halves`, which may be negative, to `goods[name]`, clamped to between 0 and `max_number` units.
void add_goods(Goods& goods, const std::string& name, Points halves);
Goods to_halves(const WholeUnitGoods& goods);
// Formats `halves` as in "2.5".
std::string format_halves(Points halves);
// Formats `goods` as in "12 food, 2.5 ore".
std::string format_goods(const Goods& goods);
// Returns an object that maps each name in `goods` to its formatted amount.
Value serialize_amounts(const Goods& goods);
// Reports an error for the setting `key` if `goods` has a name that is not in the `GoodsList`.
void validate_goods(CampaignBuilder& builder, const WholeUnitGoods& goods, std::string_view key);

Goods& get_baggage(const Column& column);
// Returns the store at the place of `column`, or null if there is none or an enemy holds it.
Goods* find_store(const Day& day, const Column& column);
// Returns the amount of `name` in the baggage of `column` plus the store that `find_store` returns.
int get_available_amount(const Day& day, const Column& column, const std::string& name);
// Deducts `cost` from the baggage, then the store. Rejects the order, deducting nothing, if they are insufficient.
void spend_goods(const Day& day, const Column& column, const Goods& cost);
// Rejects the order if `column` cannot carry `load`.
void require_capacity(const Campaign& campaign, const Force& column, const Goods& load);
// Moves as much as `column` can carry from `store` to its baggage, most valuable goods first, except carts and boats.
// Returns the goods moved.
Goods load_to_capacity(const Campaign& campaign, const Column& column, Goods& store);

}  // namespace fieldpost::roads
