// Checks the army list with which a force takes the table: its points, its faction and its allies.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/rules/faction_names.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct TableListSettings {
  std::map<std::string, int> force_points;    // by type, for a force that has no cost of its own
  std::map<std::string, int> allies_percent;  // by type; a type without an entry may have any factions
  std::map<std::string, std::vector<std::string>> faction_allies;  // a faction without an entry may have any allies
  FIELDPOST_RECORD("force_points", force_points, "allies_percent", allies_percent, "faction_allies", faction_allies)
};

struct TableList {
  int points = 0;
  std::optional<std::string> faction;
  std::optional<int> allied_points;  // the part of `points` that is not of `faction`
  std::vector<std::string> ally_factions;
  int line = 0;
  FIELDPOST_RECORD("points", points, "faction", faction, "allies", allied_points, "ally_factions", ally_factions)
};

struct TableListSetup {
  std::optional<TableList> list;
  FIELDPOST_RECORD("muster", list)
};

// List builders qualify a faction's name: "Order - Empire of Man".
bool names_faction(std::string_view name, std::string_view faction) {
  return resembles_faction(name, faction) || resembles_faction(faction, name);
}

std::optional<Message> find_barred_ally(const TableListSettings& settings, const std::string& faction,
                                        const std::vector<std::string>& list_factions, Value arguments) {
  for (const auto& [name, allies] : settings.faction_allies) {
    if (make_faction_key(name) != make_faction_key(faction)) continue;
    for (const std::string& other : list_factions) {
      const auto names_other = [&](const std::string& ally) { return names_faction(other, ally); };
      if (names_other(faction) || std::ranges::any_of(allies, names_other)) continue;
      return Message{"muster-barred-ally"_msg,
                     merge_values(std::move(arguments), {{"other", other}, {"allowed", join(allies, ", ")}})};
    }
  }
  return std::nullopt;
}

std::optional<Message> find_table_list_error(const TableListSettings& settings, const Army& army, const Force& force,
                                             const TableList& list) {
  const auto default_size = settings.force_points.find(force.type);
  const Points size = force.get_points() == 0 && default_size != settings.force_points.end() ? default_size->second
                                                                                             : force.get_points();
  const std::string& faction = force.faction.empty() ? army.faction : force.faction;
  const int allied_points = list.allied_points.value_or(0);
  Value arguments{{"force", force.name},     {"points", list.points}, {"size", size},
                  {"allies", allied_points}, {"faction", faction},    {"other", list.faction.value_or("")}};
  if (list.points < 1 || allied_points > list.points) return Message{"muster-out-of-range"_msg, arguments};
  if (list.points > size) return Message{"muster-too-large"_msg, arguments};
  const auto percent_entry = settings.allies_percent.find(force.type);
  if (percent_entry == settings.allies_percent.end()) return std::nullopt;
  const int percent = force.slot == garrison_slot ? 0 : percent_entry->second;
  if (percent < 100 && list.faction && !faction.empty() && !names_faction(*list.faction, faction))
    return Message{"muster-wrong-faction"_msg, arguments};
  if (Points{allied_points} * 100 > size * percent) {
    return Message{percent == 0 ? "muster-without-allies"_msg : "muster-too-many-allies"_msg,
                   merge_values(arguments, {{"percent", percent}, {"most", size * percent / 100}})};
  }
  std::vector<std::string> list_factions = list.ally_factions;
  if (list.faction) list_factions.push_back(*list.faction);
  auto error = find_barred_ally(settings, faction, list_factions, arguments);
  if (error && percent == 100) error->key = "muster-barred-faction"_msg;
  return error;
}

// Returns the player's troops in unsettled battles, as they take the table.
std::vector<const Force*> list_fielded_forces(const View& view) {
  std::vector<const Force*> forces;
  for (const Battle& battle : view.battles) {
    const Side* side = battle.find_side(view.player_id);
    if (battle.verdict || side == nullptr) continue;
    for (const Troop& troop : side->troops) {
      if (troop.force.get_points() > 0) forces.push_back(&troop.force);
    }
  }
  return forces;
}

// Returns the fielded forces, then the army's other forces that have points.
std::vector<const Force*> list_muster_candidates(const View& view) {
  std::vector<const Force*> forces = list_fielded_forces(view);
  for (const Force& force : view.army.forces) {
    const auto has_same_name = [&](const Force* other) { return other->name == force.name; };
    if (force.get_points() > 0 && !std::ranges::any_of(forces, has_same_name)) forces.push_back(&force);
  }
  return forces;
}

std::vector<std::string> list_force_names(const std::vector<const Force*>& forces) {
  return forces | std::views::transform(&Force::name) | std::ranges::to<std::vector>();
}

const Force& require_mustered_force(const View& view, const Order& order) {
  std::vector<const Force*> forces = list_fielded_forces(view);
  if (forces.empty() || !order.subject.empty()) forces = list_muster_candidates(view);
  if (!order.subject.empty()) std::erase_if(forces, [&](const Force* force) { return force->name != order.subject; });
  if (forces.size() == 1) return *forces.front();
  if (forces.empty()) reject_order("muster-without-force"_msg);
  reject_order("muster-which-force"_msg, {{"names", join(list_force_names(forces), ", ")},
                                          {"force", forces.front()->name},
                                          {"points", order.get_number("points")}});
}

Value get_muster_arguments(const Order& order) {
  return {{"force", order.subject},
          {"points", order.get_number("points")},
          {"has_allies", order.get_number("allies") > 0},
          {"allies", order.get_number("allies")}};
}

Message dry_run_muster(const TableListSettings& settings, const View& view, Order& order) {
  const Force& force = require_mustered_force(view, order);
  TableList list{.points = order.get_number("points"),
                 .allied_points = order.get_number("allies"),
                 .ally_factions = order.get_list("ally-factions")};
  if (order.has_field("faction")) list.faction = order.get_text("faction");
  if (const auto error = find_table_list_error(settings, view.army, force, list))
    reject_order(error->key, error->arguments);
  order.subject = force.name;
  return {"muster-legal"_msg, get_muster_arguments(order)};
}

// Shows on the sheet of the force's battle that its list was checked.
void record_muster(TurnContext& turn, PlayerId player_id, const Order& order) {
  for (const std::string& name : turn.world.get_player(player_id).battles) {
    Battle& battle = turn.world.battles.at(name);
    Side* side = battle.find_side(player_id);
    if (battle.verdict || side == nullptr || side->find_troop(order.subject) == nullptr) continue;
    std::erase_if(side->modifiers, [&](const Message& modifier) {
      return modifier.key == "muster-checked"_msg && modifier.arguments["force"].get_text() == order.subject;
    });
    side->modifiers.push_back({"muster-checked"_msg, get_muster_arguments(order)});
  }
}

std::vector<Order> make_sample_musters(const View& view) {
  std::vector<Order> samples;
  for (const Force* force : list_muster_candidates(view))
    samples.push_back(make_order("muster", force->name, {{"points", force->get_points()}}));
  return samples;
}

void declare_table_lists(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<TableListSettings>();
  using field::mark_optional;
  builder.add_order({.verb = {"muster",
                              mark_optional(field::make_name("", "mustered")),
                              {field::make_number("points"), mark_optional(field::make_new_name("faction", "faction")),
                               mark_optional(field::make_number("allies")),
                               mark_optional(field::mark_list(field::make_new_name("ally-factions", "faction")))}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::reporting,
                     .conflict_group = "muster",
                     .bot_probability_percent = 2,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_muster(settings, view, order); },
                     .make_samples = make_sample_musters},
                    record_muster);
  builder->rules.name_providers["mustered"] = [](const View& view) {
    return list_force_names(list_muster_candidates(view));
  };
  builder.get_hooks<SetupKeys>().force_keys.add_keys<TableListSetup>(
      [&](const SetupContext& setup_context, PlayerId player_id, Force& force, const TableListSetup& setup) {
        if (!setup.list) return;
        if (auto error =
                find_table_list_error(settings, setup_context.world.get_player(player_id).army, force, *setup.list))
          setup_context.deserializer.add_error(setup.list->line, std::move(*error));
      });
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle&, Value& document) {
    add_message(document, "table_rules", {"rules-of-mustering"_msg});
  });
}

const Mechanic table_lists_mechanic("musters", declare_table_lists, {"table_battles"});

}  // namespace
}  // namespace fieldpost
