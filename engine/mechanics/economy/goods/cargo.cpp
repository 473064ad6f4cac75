// Loading and carrying goods, with carts and boats.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/engagements/road_encounters.hpp"
#include "engine/mechanics/economy/goods/goods.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::roads {
namespace {

struct CarryingSettings {
  int figure_capacity = 0;
  std::map<std::string, int> cart_capacities;  // load capacity, by name
  int cart_speed = 0;
  std::vector<std::string> heavy_goods;
  std::map<std::string, int> boat_capacities;            // passenger capacity, by name
  std::map<std::string, WholeUnitGoods> initial_stores;  // by terrain
  FIELDPOST_RECORD("a_figure_carries", figure_capacity, "carts", cart_capacities, "cart_speed", cart_speed,
                   "need_a_cart", heavy_goods, "boats", boat_capacities, "first_stores", initial_stores)
};

struct GoodsKeys {
  std::optional<WholeUnitGoods> goods;
  int line = 0;
  FIELDPOST_RECORD("goods", goods)
};

// Returns the total capacity of the vehicles in `goods`: load for carts, passengers for boats.
Points get_vehicle_capacity(const std::map<std::string, int>& vehicle_capacities, const Goods& goods) {
  Points capacity = 0;
  for (const auto& [name, unit_capacity] : vehicle_capacities)
    capacity += Points{get_amount(goods, name)} / halves_per_unit * unit_capacity;
  return capacity;
}

Goods parse_goods(const SetupContext& setup_context, const GoodsKeys& setup_keys) {
  Goods goods;
  for (const auto& [name, amount] : setup_keys.goods.value_or(WholeUnitGoods())) {
    add_goods(goods,
              setup_context.deserializer.match_choice(
                  "goods", name, setup_context.campaign.get_settings<GoodsList>().get_names(), setup_keys.line),
              amount * halves_per_unit);
  }
  return goods;
}

Goods get_ordered_goods(const GoodsList& goods_list, const Order& order) {
  Goods goods;
  for (const std::string& name : goods_list.get_names())
    add_goods(goods, name, order.get_number(name) * halves_per_unit);
  return goods;
}

// Moves up to `requested_goods` from `from` to `to`, and returns the amounts moved.
Goods transfer_goods(Goods& from, Goods& to, const Goods& requested_goods) {
  Goods moved_goods;
  for (const auto& [name, halves] : requested_goods) {
    const int amount = std::min(halves, get_amount(from, name));
    add_goods(from, name, -amount);
    add_goods(to, name, amount);
    add_goods(moved_goods, name, amount);
  }
  return moved_goods;
}

// Returns `goods` without food, carts and boats.
Goods get_cargo(const CarryingSettings& settings, Goods goods) {
  std::erase_if(goods, [&](const auto& good) {
    return good.first == "food" || settings.cart_capacities.contains(good.first) ||
           settings.boat_capacities.contains(good.first);
  });
  return goods;
}

Points get_weight(const CarryingSettings& settings, const Goods& goods) {
  Points weight = 0;
  for (const auto& [name, halves] : goods) {
    if (!settings.cart_capacities.contains(name) && !settings.boat_capacities.contains(name)) weight += halves;
  }
  return weight;
}

Points get_total_capacity(const CarryingSettings& settings, const Force& column, const Goods& goods) {
  return get_vehicle_capacity(settings.cart_capacities, goods) +
         Points{count_figures(column)} * settings.figure_capacity;
}

// Gives `detachment` the cargo that `parent` can no longer carry; otherwise one rider could carry an army's load.
void share_cargo(const CarryingSettings& settings, Force& parent, Force& detachment) {
  Goods& goods = parent.state.get_mutable<Baggage>().goods;
  const Goods cargo = get_cargo(settings, goods);
  Points excess_weight =
      std::min(get_weight(settings, cargo) - get_total_capacity(settings, parent, goods) * halves_per_unit,
               get_total_capacity(settings, detachment, {}) * halves_per_unit);
  for (const auto& [name, halves] : cargo) {
    if (excess_weight <= 0 || std::ranges::contains(settings.heavy_goods, name)) continue;
    // Rounded up to whole units, unless only half an ore remains.
    const auto moved_halves =
        static_cast<int>(std::min<Points>(halves, excess_weight + excess_weight % halves_per_unit));
    transfer_goods(goods, detachment.state.get_mutable<Baggage>().goods, {{name, moved_halves}});
    excess_weight -= moved_halves;
  }
}

bool execute_transfer(Day& day, Column& column, const Order& order) {
  Goods* store = find_store(day, column);
  if (store == nullptr) reject_order(column.get_place() == no_place ? "goods-on-the-road"_msg : "goods-not-yours"_msg);
  Goods new_store = *store;
  Goods new_baggage = get_baggage(column);
  const Goods requested_goods = get_ordered_goods(day.turn.campaign.get_settings<GoodsList>(), order);
  const bool is_loading = order.verb == "load";
  const auto& settings = day.turn.campaign.get_settings<CarryingSettings>();
  const Goods moved_goods =
      is_loading ? transfer_goods(new_store, new_baggage, requested_goods)
                 : transfer_goods(new_baggage, new_store,
                                  requested_goods.empty() ? get_cargo(settings, new_baggage) : requested_goods);

  if (is_loading || get_vehicle_capacity(settings.cart_capacities, moved_goods) > 0)
    require_capacity(day.turn.campaign, *column.force, new_baggage);
  *store = std::move(new_store);
  get_baggage(column) = std::move(new_baggage);
  column.add_news({is_loading ? "goods-loaded"_msg : "goods-unloaded"_msg,
                   {{"goods", format_goods(moved_goods)}, {"at", day.turn.get_map().get_name(column.get_place())}}});
  return true;
}

Message check_loading(const Campaign& campaign, const PredictedColumn& predicted_column, const Order& order) {
  if (predicted_column.road_position.get_place() == no_place) reject_order("goods-on-the-road"_msg);
  const Goods requested_goods = get_ordered_goods(campaign.get_settings<GoodsList>(), order);
  const Value arguments{{"goods", format_goods(requested_goods)},
                        {"at", predicted_column.view.get_map().get_name(predicted_column.road_position.from)}};
  if (order.verb != "load") return {"goods-will-unload"_msg, arguments};
  if (requested_goods.empty()) reject_order("goods-unnamed"_msg);
  Goods new_baggage = predicted_column.force.state.get<Baggage>().goods;
  for (const auto& [name, halves] : requested_goods) add_goods(new_baggage, name, halves);
  if (!predicted_column.may_have_changed) require_capacity(campaign, predicted_column.force, new_baggage);
  return {"goods-will-load"_msg, arguments};
}

void declare_loading(CampaignBuilder& builder, const std::vector<Field>& fields) {
  const Campaign& campaign = builder.get_campaign();
  const auto check_order = [&](const PredictedColumn& predicted_column, const Order& order) {
    return check_loading(campaign, predicted_column, order);
  };
  const auto make_samples = [](const Value& goods) {
    std::vector<Value> samples;
    for (const auto& entry : goods.get_members()) samples.push_back({{entry.first, 4}});
    return samples;
  };
  add_step(builder, {"load",
                     fields,
                     {"goods-help-load"_msg},
                     12,
                     check_order,
                     [make_samples](const PredictedColumn& predicted_column) {
                       return make_samples(predicted_column.get_known_value("store"));
                     },
                     execute_transfer});
  add_step(builder, {"unload",
                     fields,
                     {"goods-help-unload"_msg},
                     3,
                     check_order,
                     [make_samples](const PredictedColumn& predicted_column) {
                       return make_samples(serialize_amounts(predicted_column.force.state.get<Baggage>().goods));
                     },
                     execute_transfer});
}

// Adds the heavy wares of `party`, such as cannon, to `modifiers`. They cannot be concealed, so they are deployed on
// the table. Counts the party's baggage, and the store of the place if the party's player holds it.
void add_heavy_wares(const CarryingSettings& settings, const Day& day, const Party& party,
                     std::vector<Message>& modifiers) {
  if (party.columns.empty()) return;
  const World& world = day.turn.world;
  const PlaceId place = party.columns.front()->get_place();
  const auto& stores = world.state.get<Stores>().stored;
  const bool has_store = stores.contains(place) && get_holder(world, place) == party.player_id;
  Goods wares;
  for (const std::string& name : settings.heavy_goods) {
    if (!day.turn.campaign.get_settings<GoodsList>().wares.contains(name)) continue;
    for (const Column* column : party.columns) add_goods(wares, name, get_amount(get_baggage(*column), name));
    if (has_store) add_goods(wares, name, get_amount(stores.at(place), name));
  }
  if (!wares.empty()) modifiers.push_back({"goods-on-the-table"_msg, {{"goods", format_goods(wares)}}});
}

Message set_store(TurnContext& turn, const Order& order) {
  const PlaceId place = turn.get_map().get_place(order.subject);
  Stores& stores = turn.world.state.get_mutable<Stores>();
  Goods& goods = (order.has_field("market") ? stores.for_sale : stores.stored)[place];
  NumberEdits edits(order);
  for (const std::string& name : turn.campaign.get_settings<GoodsList>().get_names()) {
    if (!order.has_field(name)) continue;
    const auto old_amount = get_amount(goods, name);
    // A delta keeps any half that is in the store.
    const auto remainder = order.fields[name].has_kind(Value::Kind::text) ? old_amount % halves_per_unit : 0;
    add_goods(goods, name,
              edits.resolve_value(name, old_amount / halves_per_unit) * halves_per_unit + remainder - old_amount);
  }
  return edits.add_to_receipt(record_edit(turn, {}, order));
}

void check_goods_settings(CampaignBuilder& builder, const CarryingSettings& settings) {
  const auto& goods_list = builder.load_settings<GoodsList>();
  builder.require_setting(goods_list.units_per_ore.contains("ore"), "worth_one_ore", "goods-setting-ore"_msg);
  for (const auto& material : goods_list.units_per_ore)
    builder.require_setting(material.second > 0 && material.second <= 100, "worth_one_ore", "setting-zero"_msg);
  for (const auto& ware : goods_list.wares)
    builder.require_setting(goods_list.get_ore_cost(ware.first) >= 0, "wares", "goods-setting-halves"_msg);
  builder.require_setting(goods_list.days_per_ore <= 100, "days_an_ore", "road-setting-too-great"_msg);
  builder.require_setting(settings.cart_speed > 0, "cart_speed", "setting-zero"_msg);
  validate_goods(builder, settings.cart_capacities, "carts");
  validate_goods(builder, settings.boat_capacities, "boats");
  builder.require_each_of(goods_list.get_names(), settings.heavy_goods, "need_a_cart");
  for (const auto& [terrain, goods] : settings.initial_stores) {
    builder.require_one_of(get_keys(builder->tables.terrain), terrain, "first_stores");
    validate_goods(builder, goods, "first_stores");
  }
}

void declare_initial_goods(CampaignBuilder& builder, const CarryingSettings& settings) {
  auto& keys = builder.get_hooks<SetupKeys>();
  keys.force_keys.add_keys<GoodsKeys>(
      [](const SetupContext& setup_context, PlayerId, Force& force, const GoodsKeys& setup_keys) {
        force.state.get_mutable<Baggage>().goods = parse_goods(setup_context, setup_keys);
      });
  keys.place_keys.add_keys<GoodsKeys>([&](const SetupContext& setup_context, PlaceId place,
                                          const GoodsKeys& setup_keys) {
    const auto default_store = settings.initial_stores.find(setup_context.world.public_state.map.get_terrain(place));
    setup_context.world.state.get_mutable<Stores>().stored[place] =
        setup_keys.goods || default_store == settings.initial_stores.end() ? parse_goods(setup_context, setup_keys)
                                                                           : to_halves(default_store->second);
  });
}

void declare_baggage(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<CarryingSettings>();
  check_goods_settings(builder, settings);
  declare_initial_goods(builder, settings);
  builder->rules.name_providers["good"] = [&](const View&) { return campaign.get_settings<GoodsList>().get_names(); };
  std::vector<Field> fields;
  for (const std::string& name : builder->get_settings<GoodsList>().get_names())
    fields.push_back(field::mark_optional(field::make_number(name)));
  declare_loading(builder, fields);
  for (Field& amount_field : fields) amount_field.accepts_delta = true;
  fields.insert(fields.end(), {field::make_flag("market"), field::make_prose("because")});
  builder.add_referee_command({"stock", field::make_name("", "place"), fields, {"goods-help-stock"_msg}}, set_store);

  builder.get_hooks<EncounterHooks>().side_modifiers.emplace_back(
      std::bind_front(add_heavy_wares, std::cref(settings)));
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.traveller_modifiers.emplace_back([&](const Force& force, Traveller& traveller) {
    const Goods& goods = force.state.get<Baggage>().goods;
    if (get_vehicle_capacity(settings.cart_capacities, goods) > 0) traveller.cart_speed = settings.cart_speed;
    traveller.has_boats = get_vehicle_capacity(settings.boat_capacities, goods) >= count_figures(force);
  });
  hooks.on_split.emplace_back([&](Force& parent, Force& detachment) { share_cargo(settings, parent, detachment); });
  hooks.on_join.emplace_back([](Force& target, const Force& source) {
    for (const auto& [name, halves] : source.state.get<Baggage>().goods)
      add_goods(target.state.get_mutable<Baggage>().goods, name, halves);
  });
  hooks.survey_hooks.emplace_back([](const World& world, PlayerId player_id, Survey& survey) {
    const auto& stores = world.state.get<Stores>().stored;
    const bool is_visible = player_id == referee || survey.holder == no_player || survey.holder == player_id;
    const Goods goods = is_visible && stores.contains(survey.place) ? stores.at(survey.place) : Goods();
    survey.arguments.set("store", serialize_amounts(goods));
    if (!goods.empty()) survey.lines.push_back({"goods-in-store"_msg, {{"goods", format_goods(goods)}}});
  });
  builder->rules.force_detail_writers.emplace_back([](const Force& force, Value& document) {
    const Goods& goods = force.state.get<Baggage>().goods;
    if (force.location == no_place) return;
    document.set("goods", serialize_amounts(goods));
    if (!goods.empty()) add_message(document, "details", {"goods-carried"_msg, {{"goods", format_goods(goods)}}});
  });
}

const Mechanic baggage_mechanic("baggage", declare_baggage, {"road_clock"});

}  // namespace

Goods load_to_capacity(const Campaign& campaign, const Column& column, Goods& store) {
  const auto& settings = campaign.get_settings<CarryingSettings>();
  std::vector<std::string> names = get_keys(store);
  std::ranges::stable_sort(names, [&](const std::string& left_name, const std::string& right_name) {
    const auto [numerator, denominator] =
        campaign.get_settings<GoodsList>().get_exchange_rate(left_name, right_name, 100);
    return numerator > denominator;
  });
  Goods& baggage = get_baggage(column);
  Goods loaded_goods;
  for (const std::string& name : names) {
    if (settings.cart_capacities.contains(name) || settings.boat_capacities.contains(name)) continue;
    Points capacity =
        get_total_capacity(settings, *column.force, baggage) * halves_per_unit - get_weight(settings, baggage);
    if (std::ranges::contains(settings.heavy_goods, name)) {
      Points cart_capacity = get_vehicle_capacity(settings.cart_capacities, baggage) * halves_per_unit;
      for (const std::string& heavy_name : settings.heavy_goods) cart_capacity -= get_amount(baggage, heavy_name);
      capacity = std::min(capacity, cart_capacity);
    }
    const auto amount =
        static_cast<int>(std::clamp<Points>(capacity / halves_per_unit * halves_per_unit, 0, store.at(name)));
    loaded_goods.merge(transfer_goods(store, baggage, {{name, amount}}));
  }
  return loaded_goods;
}

void require_capacity(const Campaign& campaign, const Force& column, const Goods& load) {
  const auto& settings = campaign.get_settings<CarryingSettings>();
  const Points weight = get_weight(settings, load);
  Points heavy_weight = 0;
  for (const auto& [name, halves] : load) {
    if (std::ranges::contains(settings.heavy_goods, name)) heavy_weight += halves;
  }
  const Points cart_capacity = get_vehicle_capacity(settings.cart_capacities, load);
  const Points capacity = get_total_capacity(settings, column, load);
  if (heavy_weight > cart_capacity * halves_per_unit)
    reject_order("goods-need-carts"_msg, {{"load", format_halves(heavy_weight)}, {"room", cart_capacity}});
  if (weight > capacity * halves_per_unit)
    reject_order("goods-too-heavy"_msg, {{"load", format_halves(weight)}, {"room", capacity}});
}

}  // namespace fieldpost::roads
