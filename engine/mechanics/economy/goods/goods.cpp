#include "engine/mechanics/economy/goods/goods.hpp"

#include "base/text.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost::roads {

std::vector<std::string> GoodsList::get_names() const {
  std::vector<std::string> all_names = get_materials();
  for (const auto& ware : wares) append_unique(all_names, ware.first);
  return all_names;
}

int GoodsList::get_ore_cost(const std::string& ware) const {
  const std::string& text = wares.at(ware).ore;
  const bool has_half = text.ends_with(".5");
  const auto units = parse_number(has_half ? text.substr(0, text.size() - 2) : text).value_or(-1);
  return units < 0 || units > 1'000 ? -1 : static_cast<int>(units) * halves_per_unit + (has_half ? 1 : 0);
}

int GoodsList::get_work_days(const std::string& ware) const {
  const std::optional<int>& days = wares.at(ware).days;
  return days ? *days * halves_per_unit : get_ore_cost(ware) * days_per_ore;
}

std::pair<Points, Points> GoodsList::get_exchange_rate(const std::string& good, const std::string& currency,
                                                       int percent) const {
  const auto get_ore_value = [&](const std::string& name) -> std::pair<Points, Points> {
    if (units_per_ore.contains(name)) return {1, units_per_ore.at(name)};
    return {std::max(get_ore_cost(name) + get_work_days(name) + makers_fee * halves_per_unit, 1), halves_per_unit};
  };
  const auto [good_value, good_divisor] = get_ore_value(good);
  const auto [currency_value, currency_divisor] = get_ore_value(currency);
  return {good_value * currency_divisor * percent, good_divisor * currency_value * 100};
}

int get_amount(const Goods& goods, const std::string& name) {
  const auto found = goods.find(name);
  return found == goods.end() ? 0 : found->second;
}

void add_goods(Goods& goods, const std::string& name, Points halves) {
  const auto total = std::clamp<Points>(get_amount(goods, name) + halves, 0, max_number * halves_per_unit);
  if (total == 0) {
    goods.erase(name);
  } else {
    goods[name] = static_cast<int>(total);
  }
}

Goods to_halves(const WholeUnitGoods& goods) {
  Goods halves;
  for (const auto& [name, amount] : goods) add_goods(halves, name, amount * halves_per_unit);
  return halves;
}

std::string format_halves(Points halves) {
  return std::to_string(halves / halves_per_unit) + (halves % halves_per_unit == 0 ? "" : ".5");
}

std::string format_goods(const Goods& goods) {
  std::vector<std::string> parts;
  for (const auto& [name, halves] : goods) parts.push_back(format_halves(halves) + " " + name);
  return join(parts, ", ");
}

Value serialize_amounts(const Goods& goods) {
  Value::Members members;
  for (const auto& [name, halves] : goods) members.emplace_back(name, format_halves(halves));
  return members;
}

void validate_goods(CampaignBuilder& builder, const WholeUnitGoods& goods, std::string_view key) {
  for (const auto& entry : goods)
    builder.require_one_of(builder->get_settings<GoodsList>().get_names(), entry.first, key);
}

Goods& get_baggage(const Column& column) { return column.force->state.get_mutable<Baggage>().goods; }

Goods* find_store(const Day& day, const Column& column) {
  if (column.get_place() == no_place) return nullptr;
  const PlayerId holder = get_holder(day.turn.world, column.get_place());
  if (holder != no_player && holder != column.player_id) return nullptr;
  return &day.turn.world.state.get_mutable<Stores>().stored[column.get_place()];
}

int get_available_amount(const Day& day, const Column& column, const std::string& name) {
  const Goods* store = find_store(day, column);
  return get_amount(get_baggage(column), name) + (store == nullptr ? 0 : get_amount(*store, name));
}

void spend_goods(const Day& day, const Column& column, const Goods& cost) {
  for (const auto& [name, halves] : cost) {
    const int available_amount = get_available_amount(day, column, name);
    if (available_amount < halves)
      reject_order("goods-lacking"_msg,
                   {{"good", name}, {"needed", format_halves(halves)}, {"had", format_halves(available_amount)}});
  }
  for (const auto& [name, halves] : cost) {
    const int carried_amount = std::min(get_amount(get_baggage(column), name), halves);
    add_goods(get_baggage(column), name, -carried_amount);
    if (carried_amount < halves) add_goods(*find_store(day, column), name, carried_amount - halves);
  }
}

}  // namespace fieldpost::roads
