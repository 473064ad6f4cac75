// Labourers cut wood and stone, and build works with them.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/engagements/road_encounters.hpp"
#include "engine/mechanics/economy/goods/jobs.hpp"

namespace fieldpost::roads {
namespace {

struct FieldworkSpec {
  int labour = 0;  // man-days
  WholeUnitGoods materials;
  FIELDPOST_RECORD("labour", labour, "needs", materials)
};

struct FieldworkSettings {
  std::vector<std::string> labouring_ranks;
  std::map<std::string, WholeUnitGoods> daily_yield;  // per labourer, by terrain
  std::map<std::string, FieldworkSpec> works;
  FIELDPOST_RECORD("labouring_ranks", labouring_ranks, "a_labourer_cuts", daily_yield, "works", works)
};

struct BuiltWorks {
  static constexpr std::string_view storage_key = "fieldworks";
  std::map<PlaceId, std::vector<std::string>> works;
  FIELDPOST_RECORD("works", works)
};

int count_labourers(const FieldworkSettings& settings, const Force& column) {
  int labourer_count = 0;
  for (const Force* unit : get_units(column))
    labourer_count += std::ranges::contains(settings.labouring_ranks, unit->slot) ? unit->models : 0;
  return labourer_count;
}

int require_labourers(const FieldworkSettings& settings, const Force& column) {
  const int labourer_count = count_labourers(settings, column);
  if (labourer_count == 0) reject_order("goods-no-labourers"_msg, {{"ranks", join(settings.labouring_ranks, ", ")}});
  return labourer_count;
}

// Returns what the labourers of `column` cut in `minutes`, rounded down to a half unit.
Goods compute_yield(const Campaign& campaign, const Map& map, const std::string& terrain, const Force& column,
                    int minutes) {
  const auto& settings = campaign.get_settings<FieldworkSettings>();
  require_terrain(map, terrain, get_keys(settings.daily_yield), "goods-nothing-to-cut"_msg);
  const Points man_minutes = Points{require_labourers(settings, column)} * minutes;
  Goods yield;
  for (const auto& [name, amount] : settings.daily_yield.at(terrain))
    add_goods(yield, name,
              man_minutes * amount * halves_per_unit / campaign.get_settings<Daylight>().get_length_minutes());
  return yield;
}

// The yield is added to the store at each dusk and when the work ends.
bool cut_materials(Day& day, Column& column, const Order& order) {
  const bool is_finished = has_step_expired(day, column, order);
  int& minutes = column.itinerary->effort;
  if (!is_finished && !day.is_dusk() && minutes++ > 0) return false;
  const Goods yield =
      compute_yield(day.turn.campaign, day.turn.get_map(), get_column_terrain(day, column), *column.force, minutes);
  if (find_store(day, column) == nullptr) reject_order("goods-not-yours"_msg);
  if (!is_finished && !day.is_dusk()) return false;
  minutes = 0;
  for (const auto& [name, halves] : yield) add_goods(*find_store(day, column), name, halves);
  column.add_news(
      {"goods-cut"_msg, {{"goods", format_goods(yield)}, {"at", day.turn.get_map().get_name(column.get_place())}}});
  return is_finished;
}

Message check_building(const Campaign& campaign, const PredictedColumn& predicted_column, const Order& order) {
  const auto& settings = campaign.get_settings<FieldworkSettings>();
  if (predicted_column.road_position.get_place() == no_place) reject_order("goods-on-the-road"_msg);
  const FieldworkSpec& work = settings.works.at(order.get_text("a"));
  const int labourer_count = require_labourers(settings, predicted_column.force);
  return {"goods-will-build"_msg,
          {{"work", order.get_text("a")},
           {"at", predicted_column.view.get_map().get_name(predicted_column.road_position.from)},
           {"needs", format_goods(to_halves(work.materials))},
           {"labour", work.labour},
           {"takes", make_message_argument(
                         estimate_duration(campaign, Points{work.labour} * halves_per_unit, labourer_count))}}};
}

bool build_work(Day& day, Column& column, const Order& order) {
  const auto& settings = day.turn.campaign.get_settings<FieldworkSettings>();
  if (find_store(day, column) == nullptr)
    reject_order(column.get_place() == no_place ? "goods-on-the-road"_msg : "goods-not-yours"_msg);
  const std::string name = order.get_text("a");
  const Value arguments{{"work", name}, {"at", day.turn.get_map().get_name(column.get_place())}};
  std::vector<std::string>& built_works = day.turn.world.state.get_mutable<BuiltWorks>().works[column.get_place()];
  if (std::ranges::contains(built_works, name)) reject_order("goods-built-already"_msg, arguments);
  const FieldworkSpec& work = settings.works.at(name);
  if (!advance_job(day, column, {name, to_halves(work.materials), work.labour * halves_per_unit},
                   require_labourers(settings, *column.force)))
    return false;
  built_works.push_back(name);
  column.add_news({"goods-built"_msg, arguments});
  return true;
}

void describe_works(const World& world, PlaceId place, std::vector<Message>& messages) {
  const auto& works = world.state.get<BuiltWorks>().works;
  if (works.contains(place) && !works.at(place).empty())
    messages.push_back({"goods-works"_msg, {{"works", join(works.at(place), ", ")}}});
}

void declare_fieldworks(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<FieldworkSettings>();
  builder.require_each_of(get_keys(builder->get_settings<FigureList>().rank_values), settings.labouring_ranks,
                          "labouring_ranks");
  for (const auto& [terrain, goods] : settings.daily_yield) {
    builder.require_one_of(get_keys(builder->tables.terrain), terrain, "a_labourer_cuts");
    validate_goods(builder, goods, "a_labourer_cuts");
  }
  builder.require_setting(!settings.works.empty(), "works", "setting-empty"_msg);
  for (const auto& work : settings.works) validate_goods(builder, work.second.materials, "works");
  declare_jobs(builder);
  add_step(builder, {"work",
                     get_duration_fields(),
                     {"goods-help-work"_msg},
                     60,
                     [&](const PredictedColumn& predicted_column, const Order& order) -> Message {
                       const Goods daily_goods = compute_yield(campaign, predicted_column.view.get_map(),
                                                               predicted_column.get_terrain(), predicted_column.force,
                                                               campaign.get_settings<Daylight>().get_length_minutes());
                       return {"goods-will-cut"_msg,
                               merge_values(get_duration_arguments(order), {{"goods", format_goods(daily_goods)}})};
                     },
                     [&](const PredictedColumn& predicted_column) {
                       return std::vector<Value>(settings.daily_yield.count(predicted_column.get_terrain()));
                     },
                     cut_materials});
  add_step(builder, {"build",
                     {field::make_choice("a", get_keys(settings.works))},
                     {"goods-help-build"_msg},
                     8,
                     [&](const PredictedColumn& predicted_column, const Order& order) {
                       return check_building(campaign, predicted_column, order);
                     },
                     [&](const PredictedColumn& predicted_column) {
                       std::vector<Value> samples;
                       for (const auto& work : settings.works) {
                         if (predicted_column.view.army.holds_place(predicted_column.road_position.get_place()))
                           samples.push_back({{"a", work.first}});
                       }
                       return samples;
                     },
                     build_work});
  builder.get_hooks<EncounterHooks>().terrain_describers.emplace_back(describe_works);
  builder.get_hooks<ClockHooks>().survey_hooks.emplace_back(
      [](const World& world, PlayerId, Survey& survey) { describe_works(world, survey.place, survey.lines); });
}

const Mechanic fieldworks_mechanic("fieldworks", declare_fieldworks, {"figures", "baggage"});

}  // namespace
}  // namespace fieldpost::roads
