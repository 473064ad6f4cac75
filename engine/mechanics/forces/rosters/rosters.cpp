#include "engine/mechanics/forces/rosters/rosters.hpp"

#include <set>

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct DepotMark {
  static constexpr std::string_view storage_key = "depot";
  bool is_depot = false;
  FIELDPOST_RECORD("depot", is_depot)
};

struct RosterEntrySpec {
  std::optional<int> min_models;
  std::optional<std::string> monster;
  std::optional<std::string> entry;
  std::optional<int> limit;
  FIELDPOST_RECORD("least", min_models, "monster", monster, "entry", entry, "limit", limit)
};

void read_roster_entry(const SetupContext& /*setup_context*/, PlayerId /*player_id*/, Force& unit,
                       const RosterEntrySpec& spec) {
  unit.state.get_mutable<RosterEntry>() = {spec.min_models.value_or(0), normalize_name(spec.monster.value_or("")),
                                           normalize_name(spec.entry.value_or("")), spec.limit.value_or(0)};
}

bool is_name_taken(const Army& army, const std::string& name) {
  const std::string folded_name = fold_case(name);
  const auto has_same_name = [&](const Force& force) { return fold_case(force.name) == folded_name; };
  return std::ranges::any_of(army.forces, has_same_name) ||
         std::ranges::any_of(get_all_units(army), [&](const Force* unit) { return has_same_name(*unit); });
}

bool can_become_banner(const RosterSettings& settings, const Force& banner) {
  return has_character(settings, banner) && banner.get_points() >= settings.new_banner_points;
}

// The first recruits for a destroyed unit replace it, and inherit its picks.
void replace_lost_units(Army& army) {
  std::set<std::string> unit_names;
  for (const Force* unit : get_all_units(army)) unit_names.insert(unit->name);
  std::map<std::string, std::string> replacements;
  for (Force& banner : army.forces) {
    for (Force& unit : banner.units) {
      if (get_roster_entry(unit).parent_unit.empty() || unit_names.contains(get_roster_entry(unit).parent_unit))
        continue;
      RosterEntry& entry = unit.state.get_mutable<RosterEntry>();
      if (entry.entry.empty()) entry.entry = entry.parent_unit;
      const auto [replacement, inserted] = replacements.emplace(entry.parent_unit, unit.name);
      entry.parent_unit = inserted ? "" : replacement->second;
    }
  }
  for (Force& unit : army.state.get_mutable<UnitsOnOrder>().units) {
    std::string& parent_unit = unit.state.get_mutable<RosterEntry>().parent_unit;
    if (replacements.contains(parent_unit)) parent_unit = replacements.at(parent_unit);
  }
}

void normalize_rosters(const RosterSettings& settings, TurnContext& turn, PlayerId player_id) {
  Army& army = turn.get_army(player_id);
  std::vector<Force> loose_units;
  std::ranges::copy_if(army.forces, std::back_inserter(loose_units), is_loose_unit);
  std::erase_if(army.forces, is_loose_unit);
  for (Force& unit : loose_units) {
    if (!settings.unit_kinds.contains(unit.type)) unit.type = settings.default_kind;
    assign_to_banner(turn.campaign, turn.get_map(), army, std::move(unit));
  }
  std::erase_if(army.forces, [](const Force& banner) { return banner.units.empty(); });
  replace_lost_units(army);
  for (Force& banner : army.forces) {
    if (is_depot(banner) && can_become_banner(settings, banner)) convert_to_banner(banner);
  }
  for (const auto& hook : turn.campaign.get_hooks<RosterHooks>().on_roster_update) hook(turn, player_id);
}

void validate_rosters(const RosterSettings& settings, const Army& army, std::vector<Message>& errors) {
  const auto is_unit = [&](const Force& force) { return settings.unit_kinds.contains(force.type); };
  for (const Force& banner : army.forces) {
    const bool is_valid =
        !is_unit(banner) && banner.cost == 0 && banner.full_models == 1 && std::ranges::all_of(banner.units, is_unit);
    if (!banner.units.empty() && !is_valid) errors.push_back({"banner-unsound"_msg, {{"force", banner.name}}});
  }
}

void describe_force(const RosterSettings& settings, const Force& force, Value& document) {
  if (!force.units.empty()) {
    document.set("stance", make_message_argument({is_depot(force) ? "stance-depot"_msg : "stance-banner"_msg,
                                                  {{"points", force.get_points()}}}));
    if (const auto reason = get_halt_reason(settings, force)) add_message(document, "details", *reason);
    return;
  }
  if (!settings.unit_kinds.contains(force.type)) return;
  const UnitKind& kind = settings.get_kind(force);
  std::vector<std::string> labels;
  if (!kind.is_character && !kind.is_always_baggage) labels.push_back(force.slot);
  if (force.type != settings.default_kind) labels.push_back(force.type);
  labels.append_range(force.traits);
  if (!get_roster_entry(force).monster.empty()) labels.push_back(get_roster_entry(force).monster);
  document.set("strength", make_message_argument({"unit-strength"_msg,
                                                  {{"sort", join(labels, ", ")},
                                                   {"alone", force.full_models == 1},
                                                   {"models", force.models},
                                                   {"cost", force.cost},
                                                   {"uneven", force.cost_fraction.has_value()},
                                                   {"least", get_roster_entry(force).min_models},
                                                   {"points", force.get_points()}}}));
}

void declare_kinds(CampaignBuilder& builder, const RosterSettings& settings) {
  Tables& tables = builder->tables;
  builder.require_one_of(get_keys(settings.unit_kinds), settings.default_kind, "usual_kind");
  builder.require_setting(settings.further_bands.from > 0, "further_bands", "setting-zero"_msg);
  for (const auto& [name, kind] : settings.unit_kinds)
    builder.require_setting(kind.models_per_pick != 0, "unit_kinds." + name + ".models_per_pick", "setting-zero"_msg);
  builder.deserializer.throw_if_errors();
  for (const auto& kind : settings.unit_kinds) tables.types[kind.first];
  tables.types[settings.force_type];
  tables.slots = {"core", "special", "rare"};
  tables.force_defaults = {settings.force_type, "core", 1, 0};
  tables.unit_defaults = {settings.default_kind, "core", 1, std::nullopt};
}

void declare_rosters(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<RosterSettings>();
  declare_kinds(builder, settings);
  builder.get_hooks<SetupKeys>().unit_keys.add_keys<RosterEntrySpec>(read_roster_entry);
  builder.get_hooks<SetupKeys>().force_keys.add_keys<RosterEntrySpec>(read_roster_entry);
  builder->army_checks.emplace_back(
      [&](const Army& army, std::vector<Message>& errors) { validate_rosters(settings, army, errors); });
  builder->steps["rosters"] = [&](TurnContext& turn) {
    for (const PlayerId player_id : turn.world.get_active_players()) normalize_rosters(settings, turn, player_id);
  };
  builder->rules.name_providers["unit"] = [](const View& view) {
    return get_all_units(view.army) | std::views::transform(&Force::name) | std::ranges::to<std::vector>();
  };
  builder->rules.force_detail_writers.emplace_back(
      [&](const Force& force, Value& document) { describe_force(settings, force, document); });
  declare_lists(builder);
  declare_starting_lists(builder);
}

const Mechanic rosters_mechanic("rosters", declare_rosters);

}  // namespace

const UnitKind& RosterSettings::get_kind(const Force& unit) const {
  const auto found = unit_kinds.find(unit.type);
  return found != unit_kinds.end() ? found->second : unit_kinds.at(default_kind);
}

Points sum_points(const UnitList& units) {
  Points total = 0;
  for (const Force* unit : units) total += unit->get_points();
  return total;
}

UnitList get_all_units(const Army& army) {
  UnitList units;
  for (const Force& banner : army.forces) {
    if (is_loose_unit(banner)) units.push_back(&banner);
    for (const Force& unit : banner.units) units.push_back(&unit);
  }
  for (const Force& unit : army.state.get<UnitsOnOrder>().units) units.push_back(&unit);
  for (const Force& unit : army.state.get<UnitsAway>().units) units.push_back(&unit);
  return units;
}

Force& require_parent_banner(Army& army, const std::string& unit) {
  for (Force& banner : army.forces) {
    if (find_by(banner.units, &Force::name, unit) != nullptr) return banner;
  }
  reject_order("force-gone"_msg, {{"force", unit}});
}

void require_not_in_battle(const View& view, const Force& banner) {
  if (view.find_battle_at(banner.location) != nullptr)
    reject_order("banner-in-battle"_msg, {{"force", banner.name}, {"at", view.get_map().get_name(banner.location)}});
}

void require_unused_name(const Army& army, const std::string& name) {
  require_new_name(army, name);
  if (is_name_taken(army, name)) reject_order("name-in-use"_msg, {{"name", name}});
}

bool has_character(const RosterSettings& settings, const Force& banner) {
  return std::ranges::any_of(
      banner.units, [&](const Force& unit) { return unit.models > 0 && settings.get_kind(unit).is_character; });
}

std::optional<Message> get_halt_reason(const RosterSettings& settings, const Force& banner) {
  const Value arguments{{"force", banner.name}, {"least", settings.new_banner_points}};
  if (is_depot(banner) && !can_become_banner(settings, banner)) return Message{"depot-waits"_msg, arguments};
  if (!has_character(settings, banner)) return Message{"banner-leaderless"_msg, arguments};
  return std::nullopt;
}

bool is_depot(const Force& banner) { return banner.state.get<DepotMark>().is_depot; }

void convert_to_banner(Force& depot) { depot.state.get_mutable<DepotMark>().is_depot = false; }

std::string assign_to_banner(const Campaign& campaign, const Map& map, Army& army, Force unit) {
  const PlaceId place = std::exchange(unit.location, no_place);
  Force* banner = find_by(army.forces, &Force::location, place);
  if (banner == nullptr) {
    // A place's name alone would also be the name of a battle there.
    std::string name;
    for (int number = 1; name.empty() || is_name_taken(army, name) || name == unit.name; ++number)
      name = map.get_name(place) + " " + std::to_string(number);
    banner = &army.forces.emplace_back(make_force_with_defaults(campaign.tables, name));
    banner->location = place;
    banner->state.get_mutable<DepotMark>().is_depot = true;
  }
  banner->units.push_back(std::move(unit));
  return banner->name;
}

std::vector<Message> get_unit_errors(const Campaign& campaign, const Army& army, const Force& unit) {
  const auto& settings = campaign.get_settings<RosterSettings>();
  const UnitKind& kind = settings.get_kind(unit);
  std::vector<Message> errors;
  if (unit.cost < 1 && !unit.cost_fraction) errors.push_back({"costs-nothing"_msg});
  if (kind.is_character && unit.models > 1) errors.push_back({"character-not-alone"_msg, {{"force", unit.name}}});
  if (kind.cost && (unit.cost != kind.cost || unit.cost_fraction))
    errors.push_back({"cost-is-fixed"_msg, {{"kind", unit.type}, {"cost", *kind.cost}}});
  for (Message& error : get_chart_errors(settings, get_all_units(army), &unit)) errors.push_back(std::move(error));
  for (const auto& check : campaign.get_hooks<RosterHooks>().unit_checks) check(army, unit, errors);
  return errors;
}

}  // namespace fieldpost
