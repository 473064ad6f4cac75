// Units consist of figures from the `FigureList`, which defines their costs.

#include "engine/mechanics/forces/figures.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/rules/rulebook_values.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost::roads {
namespace {

struct FigureKeys {
  std::optional<std::string> figure;
  std::optional<std::string> home;
  int line = 0;
  FIELDPOST_RECORD("figure", figure, "home", home)
};

int parse_signed_points(const std::string& text) { return static_cast<int>(parse_number(text).value_or(0)); }

// Returns "" for a column, whose figures are in its units.
std::string get_figure_name(const FigureList& figure_list, const Force& unit) {
  const auto found =
      std::ranges::find_if(unit.traits, [&](const std::string& trait) { return figure_list.figures.contains(trait); });
  return found == unit.traits.end() ? "" : *found;
}

void apply_figure(const FigureList& figure_list, const std::string& name, Force& unit) {
  const Figure& figure = figure_list.figures.at(name);
  unit.type = figure.type;
  unit.slot = figure.rank;
  unit.set_cost(figure_list.get_cost(name));
  append_unique(unit.traits, name);
  for (const std::string& weapon : figure.equipment) append_unique(unit.traits, weapon);
  if (figure.leadership) append_unique(unit.traits, "leader");
}

void read_figure(const FigureList& figure_list, const SetupContext& setup_context, Force& unit,
                 const FigureKeys& keys) {
  if (!unit.units.empty()) {
    if (keys.figure) setup_context.deserializer.add_error(keys.line, {"figures-or-units"_msg, {{"force", unit.name}}});
    return;
  }
  if (!keys.figure) return setup_context.deserializer.add_error(keys.line, {"key-missing"_msg, {{"key", "figure"}}});
  const std::string name =
      setup_context.deserializer.match_choice("figure", *keys.figure, get_keys(figure_list.figures), keys.line);
  if (!name.empty()) apply_figure(figure_list, name, unit);
  if (keys.home) unit.state.get_mutable<HomePlace>().place = setup_context.resolve_place(*keys.home, keys.line);
}

// The referee adds a force by naming its figure among its traits.
void apply_figures_to_new_forces(const FigureList& figure_list, TurnContext& turn) {
  for (Player& player : turn.world.players) {
    for (Force& force : player.army.forces) {
      const std::string name = get_figure_name(figure_list, force);
      if (force.slot.empty() && !name.empty()) apply_figure(figure_list, name, force);
    }
  }
}

void validate_first_list(const FigureList& figure_list, const Army& army, std::vector<Message>& errors) {
  if (army.get_points() > figure_list.army_points)
    errors.push_back({"figures-over-points"_msg, {{"points", army.get_points()}, {"most", figure_list.army_points}}});
  for (const auto& [name, expected] : figure_list.retinue) {
    int count = 0;
    for (const Force& force : army.forces) {
      count += force.has_trait(name) ? force.models : 0;
      for (const Force& unit : force.units) count += unit.has_trait(name) ? unit.models : 0;
    }
    if (count != expected)
      errors.push_back({"figures-retinue"_msg, {{"figure", name}, {"count", count}, {"wanted", expected}}});
  }
}

void describe_unit(const FigureList& figure_list, const Force& unit, Value& document) {
  const std::string name = get_figure_name(figure_list, unit);
  if (name.empty()) return;
  const Figure& figure = figure_list.figures.at(name);
  std::vector<std::string> equipment = unit.traits;
  std::erase_if(equipment, [&](const std::string& trait) { return trait == name || trait == "leader"; });
  document.set("figure", name);
  document.set("strength", make_message_argument({"figures-strength"_msg,
                                                  {{"models", unit.models},
                                                   {"figure", name},
                                                   {"points", unit.get_points()},
                                                   {"armour", figure.armour + unit.cost - figure_list.get_cost(name)},
                                                   {"morale", figure.morale},
                                                   {"melee", figure.melee.value_or(0)},
                                                   {"missile", figure.missile.value_or(0)},
                                                   {"leadership", figure.leadership.value_or("")},
                                                   {"kit", join(equipment, ", ")}}}));
}

void validate_figure_list(CampaignBuilder& builder, const FigureList& figure_list) {
  const auto is_valid_signed_number = [](const std::string& text) {
    return std::abs(parse_number(text).value_or(max_number)) < max_number;
  };
  for (const auto& grade : figure_list.morale_points)
    builder.require_setting(is_valid_signed_number(grade.second), "morale_points", "figures-setting-points"_msg);
  for (const auto& rank : figure_list.rank_values)
    builder.require_setting(rank.second > 0, "rank_values", "setting-zero"_msg);
  for (const auto& entry : figure_list.figures) {
    const Figure& figure = entry.second;
    builder.require_one_of(get_keys(figure_list.rank_values), figure.rank, "figures");
    builder.require_one_of(get_keys(builder->tables.types), figure.type, "figures");
    builder.require_one_of(get_keys(figure_list.morale_points), figure.morale, "figures");
    builder.require_setting(is_valid_signed_number(figure.skill.value_or("0")), "figures",
                            "figures-setting-points"_msg);
  }
  for (const auto& entry : figure_list.retinue)
    builder.require_one_of(get_keys(figure_list.figures), entry.first, "retinue");
  builder.require_setting(!figure_list.figures.empty(), "figures", "setting-empty"_msg);
  builder.deserializer.throw_if_errors();
}

void declare_figures(CampaignBuilder& builder) {
  const auto& figure_list = builder.load_settings<FigureList>();
  validate_figure_list(builder, figure_list);
  Tables& tables = builder->tables;
  tables.force_defaults = tables.unit_defaults = {tables.types.begin()->first, "", 1, 0};
  for (const auto& entry : figure_list.figures) {
    append_unique(tables.traits, entry.first);
    for (const std::string& weapon : entry.second.equipment) append_unique(tables.traits, weapon);
  }
  const auto read_keys = [&](const SetupContext& setup_context, PlayerId, Force& unit, const FigureKeys& keys) {
    read_figure(figure_list, setup_context, unit, keys);
  };
  builder.get_hooks<SetupKeys>().unit_keys.add_keys<FigureKeys>(read_keys);
  builder.get_hooks<SetupKeys>().force_keys.add_keys<FigureKeys>(read_keys);
  builder.get_hooks<RulebookHooks>().value_writers.emplace_back([&](Value& settings) {
    Value costs;
    for (const std::string& name : get_keys(figure_list.figures))
      costs.set(name, {{"cost", figure_list.get_cost(name)}});
    settings.set("figures", merge_values(settings["figures"], costs));
  });
  builder->steps["figures"] = [&](TurnContext& turn) { apply_figures_to_new_forces(figure_list, turn); };
  builder->initial_list_checks.emplace_back(
      [&](const Army& army, std::vector<Message>& errors) { validate_first_list(figure_list, army, errors); });
  builder->rules.force_detail_writers.emplace_back(
      [&](const Force& unit, Value& document) { describe_unit(figure_list, unit, document); });
}

const Mechanic figures_mechanic("figures", declare_figures);

}  // namespace

int FigureList::get_cost(const std::string& figure) const {
  const Figure& definition = figures.at(figure);
  return std::max(1, definition.armour + parse_signed_points(definition.skill.value_or("0")) +
                         parse_signed_points(morale_points.at(definition.morale)));
}

Force FigureList::make_unit(const std::string& figure, int count) const {
  Force new_unit{.name = figure, .models = count, .full_models = count};
  apply_figure(*this, figure, new_unit);
  return new_unit;
}

}  // namespace fieldpost::roads
