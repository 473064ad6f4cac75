// Hiring refugees, bandits and the specialists found in villages.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/economy/goods/goods.hpp"
#include "engine/mechanics/economy/villages/bandit_raids.hpp"
#include "engine/mechanics/economy/villages/villages.hpp"
#include "engine/mechanics/forces/figures.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost::roads {
namespace {

// Each list is a table for one die, with as many sides as it has entries.
struct HirelingSettings {
  std::vector<int> refugee_arrivals;
  std::vector<std::string> armed_refugees;  // figures
  std::vector<std::string> refugee_weapons;
  std::vector<std::string> village_finds;  // figures, or "nobody"
  std::vector<int> hiring_prices;          // in food, per figure
  std::vector<std::string> bandit_roles;   // figures
  FIELDPOST_RECORD("refugee_arrivals", refugee_arrivals, "armed_refugees", armed_refugees, "refugee_weapons",
                   refugee_weapons, "village_finds", village_finds, "hiring_prices", hiring_prices, "bandit_roles",
                   bandit_roles)
};

struct Offer {
  int count = 0;  // refugees are counted by their village
  int price = 0;
  FIELDPOST_RECORD("count", count, "price", price)
};

struct Hirelings {
  static constexpr std::string_view storage_key = "hirelings";
  std::map<PlaceId, std::map<std::string, Offer>> offers;  // by figure name, "bandit" or "refugee"
  std::map<PlaceId, int> bandit_counts;                    // not yet discovered
  std::map<PlaceId, std::vector<PlayerId>> searched_by;    // the players who have searched each place
  FIELDPOST_RECORD("offers", offers, "bandits", bandit_counts, "searched", searched_by)
};

struct BanditKeys {
  std::optional<int> bandit_count;
  FIELDPOST_RECORD("bandits", bandit_count)
};

template <class T>
const T& roll_on_table(const TurnContext& turn, const std::vector<T>& table, const std::string& label) {
  return table[turn.roll_die(label, static_cast<int>(table.size())) - 1];
}

// The first visitor triggers the rolls for a place's hirelings. Offers set by the referee override the rolls.
void discover_hirelings(const HirelingSettings& settings, Day& day, Column& column) {
  const TurnContext& turn = day.turn;
  const PlaceId place = column.get_place();
  Hirelings& hirelings = turn.world.state.get_mutable<Hirelings>();
  if (std::ranges::contains(hirelings.searched_by[place], column.player_id)) return;
  hirelings.searched_by[place].push_back(column.player_id);
  if (hirelings.searched_by[place].size() > 1) return;
  const std::string name = turn.get_map().get_name(place);
  const auto add_offer = [&](const std::string& hireling_type, int count) {
    if (hireling_type == "nobody" || hirelings.offers[place].contains(hireling_type)) return;
    hirelings.offers[place][hireling_type] = {
        count, roll_on_table(turn, settings.hiring_prices, "price " + name + " " + hireling_type)};
  };
  if (turn.campaign.get_settings<VillageKinds>().find_kind(turn.get_map(), place) != nullptr) {
    add_offer(roll_on_table(turn, settings.village_finds, "find " + name), 1);
    add_offer("refugee", 0);
  }
  if (hirelings.bandit_counts.contains(place)) add_offer("bandit", hirelings.bandit_counts.at(place));
}

// Refugees follow a random lord if `is_main`, otherwise the lord nearest to `place`.
PlayerId choose_refugee_lord(Day& day, PlaceId place, bool is_main) {
  const std::vector<PlayerId> player_ids = day.turn.world.get_active_players();
  std::vector<std::string> names;
  std::vector<Points> negated_distances;
  for (const PlayerId player_id : player_ids) {
    names.push_back(day.turn.get_player_name(player_id));
    negated_distances.push_back(std::numeric_limits<int>::min());
    for (const Column& column : day.columns) {
      if (!is_main && column.player_id == player_id && has_figure_with(*column.force, "lord"))
        negated_distances.back() = -day.network.get_distance(column.itinerary->road_position, {place});
    }
  }
  return player_ids[day.turn.pick_highest("allegiance " + day.turn.get_map().get_name(place), names,
                                          negated_distances)];
}

void add_refugees(const HirelingSettings& settings, Day& day) {
  const Map& map = day.turn.get_map();
  for (std::size_t index = 0; index < map.size() && !day.turn.world.get_active_players().empty(); ++index) {
    const auto place = static_cast<PlaceId>(index);
    const VillageKind* kind = day.turn.campaign.get_settings<VillageKinds>().find_kind(map, place);
    if (kind == nullptr) continue;
    Village& village = day.turn.world.state.get_mutable<Villages>().by_place[place];
    const int arrival_count =
        std::min(roll_on_table(day.turn, settings.refugee_arrivals, "refugees " + map.get_name(place)),
                 kind->capacity - kind->inhabitant_count - village.count_refugees());
    if (arrival_count > 0) village.refugees[choose_refugee_lord(day, place, kind->is_main)] += arrival_count;
  }
}

// Returns the offers at `place` for `player_id`; empty until one of their columns has searched there.
std::map<std::string, Offer> get_offers(const World& world, PlayerId player_id, PlaceId place) {
  const Hirelings& hirelings = world.state.get<Hirelings>();
  const bool has_searched =
      hirelings.searched_by.contains(place) && std::ranges::contains(hirelings.searched_by.at(place), player_id);
  std::map<std::string, Offer> offers;
  if ((has_searched || player_id == referee) && hirelings.offers.contains(place)) offers = hirelings.offers.at(place);
  if (offers.contains("refugee"))
    offers["refugee"].count = get_count(world.state.get<Villages>().at(place).refugees, player_id);
  std::erase_if(offers, [](const auto& offer) { return offer.second.count == 0; });
  return offers;
}

// Returns the first of `refugee_weapons` of which `count` are available, or rejects the order.
std::string choose_weapon(const HirelingSettings& settings, const Day& day, const Column& column, int count) {
  for (const std::string& weapon : settings.refugee_weapons) {
    if (get_available_amount(day, column, weapon) >= count * halves_per_unit) return weapon;
  }
  reject_order("village-no-weapons"_msg, {{"count", count}, {"weapons", join(settings.refugee_weapons, ", ")}});
}

bool execute_hire(const HirelingSettings& settings, Day& day, Column& column, const Order& order) {
  const TurnContext& turn = day.turn;
  const PlaceId place = column.get_place();
  std::string figure = order.get_text("a");
  const std::string hireling_type = std::ranges::contains(settings.bandit_roles, figure) ? "bandit" : figure;
  const auto offers = get_offers(turn.world, column.player_id, place);
  if (!offers.contains(hireling_type)) reject_order("village-none-to-hire"_msg, {{"who", hireling_type}});
  const int count = std::min(order.get_number("count", 1), offers.at(hireling_type).count);
  const std::string currency = order.has_field("for") ? order.get_text("for") : "food";
  const auto [numerator, denominator] =
      turn.campaign.get_settings<GoodsList>().get_exchange_rate("food", currency, 100);
  const Points food = std::min<Points>(Points{offers.at(hireling_type).price} * count, max_number);
  Goods cost;
  add_goods(cost, currency, (numerator * food + denominator - 1) / denominator * halves_per_unit);
  const std::string weapon = hireling_type == "refugee" ? choose_weapon(settings, day, column, count) : "";
  if (!weapon.empty()) add_goods(cost, weapon, count * halves_per_unit);
  spend_goods(day, column, cost);
  if (weapon.empty()) {
    turn.world.state.get_mutable<Hirelings>().offers[place][hireling_type].count -= count;
  } else {
    turn.world.state.get_mutable<Villages>().by_place[place].refugees[column.player_id] -= count;
    figure = roll_on_table(turn, settings.armed_refugees, "skill " + turn.get_map().get_name(place));
  }
  Force unit = turn.campaign.get_settings<FigureList>().make_unit(figure, count);
  unit.state.get_mutable<HomePlace>().place = place;
  if (!weapon.empty()) append_unique(unit.traits, weapon);
  add_unit(turn.get_army(column.player_id), *column.force, std::move(unit));
  column.add_news({"village-hired"_msg, {{"figure", figure}, {"count", count}, {"paid", format_goods(cost)}}});
  return true;
}

Message set_hirelings(TurnContext& turn, const Order& order) {
  const PlaceId place = turn.get_map().get_place(order.subject);
  const std::string hireling_type = order.get_text("who");
  const auto& prices = turn.campaign.get_settings<HirelingSettings>().hiring_prices;
  NumberEdits edits(order);
  auto& offers = turn.world.state.get_mutable<Hirelings>().offers[place];
  const Offer default_offer{order.has_field("count") ? 0 : 1, prices.front()};
  Offer& offer = offers.try_emplace(hireling_type, default_offer).first->second;
  if (hireling_type == "refugee" && order.has_field("count")) {
    const VillageKind* kind = turn.campaign.get_settings<VillageKinds>().find_kind(turn.get_map(), place);
    if (kind == nullptr || !order.has_field("of")) reject_order("village-whose-refugees"_msg);
    Village& village = turn.world.state.get_mutable<Villages>().by_place[place];
    int& refugee_count = village.refugees[turn.world.public_state.find_player(order.get_text("of"))];
    offer.count = refugee_count = edits.resolve_value("count", refugee_count);
    if (kind->inhabitant_count + village.count_refugees() > kind->capacity)
      reject_order("village-full"_msg, {{"room", kind->capacity}});
  } else {
    offer.count = edits.resolve_value("count", offer.count);
  }
  offer.price = edits.resolve_value("price", offer.price);
  return edits.add_to_receipt(record_edit(turn, {}, order));
}

void add_offers_to_survey(const World& world, PlayerId player_id, Survey& survey) {
  Value::Items items;
  for (const auto& [hireling_type, offer] : get_offers(world, player_id, survey.place)) {
    items.push_back({{"name", hireling_type}, {"count", offer.count}, {"price", offer.price}});
    survey.lines.push_back({"village-for-hire"_msg, items.back()});
  }
  survey.arguments.set("for_hire", std::move(items));
}

// Validates the die tables of `settings`, and returns the hireling types other than "bandit".
std::vector<std::string> validate_tables(CampaignBuilder& builder, const HirelingSettings& settings) {
  const std::vector<std::string> figures = get_keys(builder->get_settings<FigureList>().figures);
  builder.require_setting(!settings.refugee_arrivals.empty(), "refugee_arrivals", "setting-empty"_msg);
  builder.require_setting(!settings.hiring_prices.empty(), "hiring_prices", "setting-empty"_msg);
  for (const auto& [key, table] : {std::pair("armed_refugees", settings.armed_refugees),
                                   {"village_finds", settings.village_finds},
                                   {"bandit_roles", settings.bandit_roles}}) {
    builder.require_setting(!table.empty(), key, "setting-empty"_msg);
    for (const std::string& name : table) {
      if (name != "nobody" || std::string_view(key) != "village_finds") builder.require_one_of(figures, name, key);
    }
  }
  for (const std::string& weapon : settings.refugee_weapons) validate_goods(builder, {{weapon, 0}}, "refugee_weapons");
  std::vector<std::string> hireling_types{"refugee"};
  for (const std::string& name : settings.village_finds) append_unique(hireling_types, name);
  std::erase(hireling_types, "nobody");
  return hireling_types;
}

void declare_hirelings(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<HirelingSettings>();
  std::vector<std::string> hireling_types = validate_tables(builder, settings);
  std::vector<std::string> hireable_types = hireling_types;
  for (const std::string& role : settings.bandit_roles) append_unique(hireable_types, role);
  hireling_types.emplace_back("bandit");
  builder.get_hooks<SetupKeys>().place_keys.add_keys<BanditKeys>(
      [](const SetupContext& setup_context, PlaceId place, const BanditKeys& setup_keys) {
        if (setup_keys.bandit_count)
          setup_context.world.state.get_mutable<Hirelings>().bandit_counts[place] = *setup_keys.bandit_count;
      });
  add_step(builder,
           {"hire",
            {field::make_choice("a", hireable_types), field::mark_optional(field::make_number("count")),
             field::mark_optional(field::make_name("for", "good"))},
            {"village-help-hire"_msg},
            40,
            [](const PredictedColumn& predicted_column, const Order& order) -> Message {
              if (predicted_column.road_position.get_place() == no_place) reject_order("goods-on-the-road"_msg);
              return {"village-will-hire"_msg,
                      {{"who", order.get_text("a")},
                       {"count", order.get_number("count", 1)},
                       {"at", predicted_column.view.get_map().get_name(predicted_column.road_position.from)}}};
            },
            [&](const PredictedColumn& predicted_column) {
              std::vector<Value> samples;
              for (const Value& offer : predicted_column.get_known_value("for_hire").get_items()) {
                const std::string hireling_type = offer["name"].get_text();
                samples.push_back({{"a", hireling_type == "bandit" ? settings.bandit_roles.front() : hireling_type}});
              }
              return samples;
            },
            [&](Day& day, Column& column, const Order& order) { return execute_hire(settings, day, column, order); }});
  builder.add_referee_command(
      {"people",
       field::make_name("", "place"),
       {field::make_choice("who", hireling_types), field::mark_optional(field::make_number_or_delta("count")),
        field::mark_optional(field::make_number_or_delta("price")),
        field::mark_optional(field::make_name("of", "player")), field::make_prose("because")},
       {"village-help-people"_msg}},
      set_hirelings);
  declare_bandit_raids(builder, settings.bandit_roles);
  auto& hooks = builder.get_hooks<ClockHooks>();
  hooks.on_halt.emplace_back([&](Day& day, Column& column) { discover_hirelings(settings, day, column); });
  hooks.on_dusk.emplace_back([&](Day& day) { add_refugees(settings, day); });
  hooks.survey_hooks.emplace_back(add_offers_to_survey);
}

const Mechanic hirelings_mechanic("hirelings", declare_hirelings, {"villages"});

}  // namespace
}  // namespace fieldpost::roads
