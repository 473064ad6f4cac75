// Per-player resources, visible only to their owner and the referee.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/victory/victory.hpp"
#include "engine/rules/referee_edits.hpp"
#include "engine/scripting/definitions.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::scripting {
namespace {

struct ResourceSettings {
  std::map<std::string, Resource> resources;
  FIELDPOST_RECORD("resources", resources)
};

struct InitialResources {
  Value resources;
  FIELDPOST_RECORD("resources", resources)
};

std::string get_resource_counter_name(const std::string& name) { return "resource " + name; }

Points get_resource_income(const Resource& resource, const Map& map, const Army& army) {
  Points total = resource.income.value_or(0);
  for (const Holding& holding : army.holdings) {
    const auto found = resource.income_by_terrain.find(map.get_terrain(holding.location));
    if (found != resource.income_by_terrain.end()) total += found->second;
  }
  return total;
}

void add_resource_income(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    Army& army = turn.get_army(player_id);
    for (const auto& [name, resource] : get_house_rules(turn.campaign).resources)
      add_amounts(turn.campaign, army, {{name, get_resource_income(resource, turn.get_map(), army)}});
  }
}

void add_resource_panel(const Campaign& campaign, const View& view, Value& document) {
  Value amounts;
  std::vector<Message> lines;
  for (const auto& [name, resource] : get_house_rules(campaign).resources) {
    const Points amount = get_amount(campaign, view.army, name);
    amounts.set(name, amount);
    lines.push_back({"house-resource"_msg,
                     {{"resource", name},
                      {"amount", amount},
                      {"most", resource.max_amount.value_or(0)},
                      {"income", get_resource_income(resource, view.get_map(), view.army)}}});
  }
  document.set("resources", std::move(amounts));
  add_panel(document, {"house-resources"_msg}, lines);
}

void add_referee_resource_panel(const Campaign& campaign, const World& world, Value& document) {
  std::vector<Message> lines;
  for (const PlayerId player_id : world.get_active_players()) {
    Amounts amounts;
    for (const auto& entry : get_house_rules(campaign).resources)
      amounts[entry.first] = get_amount(campaign, world.get_player(player_id).army, entry.first);
    lines.push_back(
        make_literal_message(world.public_state.get_player_name(player_id) + ": " + format_amounts(amounts)));
  }
  add_panel(document, {"house-resources"_msg}, lines);
}

void set_initial_resources(const SetupContext& setup_context, PlayerId player_id, const InitialResources& config) {
  const auto& resources = get_house_rules(setup_context.campaign).resources;
  auto& counters = setup_context.world.get_player(player_id).army.counters;
  for (const auto& [name, resource] : resources)
    counters[get_resource_counter_name(name)] = resource.initial_amount.value_or(0);
  std::map<std::string, int> quantities;
  if (!config.resources.has_kind(Value::Kind::null))
    setup_context.deserializer.read_value(config.resources, "resources", quantities);
  for (const auto& [input_text, quantity] : quantities) {
    const int line = config.resources[input_text].line;
    const std::string name =
        setup_context.deserializer.match_choice("resources", input_text, get_keys(resources), line);
    if (name.empty()) continue;
    const int max_amount = resources.at(name).max_amount.value_or(max_number);
    if (quantity > max_amount)
      setup_context.deserializer.add_error(line, {"house-over-most"_msg, {{"resource", name}, {"most", max_amount}}});
    counters[get_resource_counter_name(name)] = quantity;
  }
}

// Applies the resource fields of a `set` as a separate edit, and passes the rest to `base_handler`.
Message set_resources(const decltype(RefereeCommand::execute)& base_handler, TurnContext& turn, const Order& order) {
  const auto& resources = get_house_rules(turn.campaign).resources;
  Order resource_order = make_order(order.verb, order.subject);
  Order remaining_order = resource_order;
  for (const auto& [key, value] : order.fields.get_members()) {
    if (key == "because" || resources.contains(key)) resource_order.fields.set(key, value);
    if (!resources.contains(key)) remaining_order.fields.set(key, value);
  }
  if (remaining_order.fields == order.fields) return base_handler(turn, order);
  const PlayerId player_id = turn.world.public_state.find_player(order.subject);
  if (turn.world.is_eliminated(player_id)) reject_order("player-is-out"_msg, {{"player", order.subject}});
  const Message base_receipt =
      remaining_order.fields.get_members().size() > 1 ? base_handler(turn, remaining_order) : Message();
  NumberEdits edits(resource_order);
  for (const auto& [name, resource] : resources) {
    if (!order.has_field(name)) continue;
    const int max_amount = resource.max_amount.value_or(max_number);
    int& quantity = turn.get_army(player_id).counters[get_resource_counter_name(name)];
    quantity = edits.resolve_value(name, quantity);
    if (quantity > max_amount) reject_order("house-over-most"_msg, {{"resource", name}, {"most", max_amount}});
  }
  return edits.add_to_receipt({record_edit(turn, {player_id}, resource_order).key, base_receipt.arguments});
}

}  // namespace

std::vector<std::string> get_resource_names(const Campaign& campaign) {
  std::vector<std::string> names = get_keys(get_house_rules(campaign).resources);
  if (campaign.tables.currency) names.emplace_back("treasury");
  return names;
}

Amounts read_amounts(CampaignBuilder& builder, std::string_view key, const Value& config) {
  const Campaign& campaign = builder.get_campaign();
  std::map<std::string, int> raw_amounts;
  if (!config.has_kind(Value::Kind::null)) builder.deserializer.read_value(config, key, raw_amounts);
  Amounts amounts;
  if (!raw_amounts.empty() && get_resource_names(campaign).empty()) {
    builder.deserializer.add_error(config.line,
                                   {"house-no-resources"_msg, {{"key", key}, {"name", raw_amounts.begin()->first}}});
    return amounts;
  }
  for (const auto& [name, number] : raw_amounts)
    amounts[builder.deserializer.match_choice(key, name, get_resource_names(campaign), config[name].line)] = number;
  return amounts;
}

Points get_amount(const Campaign& campaign, const Army& army, const std::string& resource) {
  if (resource == "treasury") return army.treasury;
  // A player who joined late, or a resource that was added in play, has no counter yet, so `initial_amount` applies.
  const auto found = army.counters.find(get_resource_counter_name(resource));
  return found != army.counters.end() ? found->second
                                      : get_house_rules(campaign).resources.at(resource).initial_amount.value_or(0);
}

void add_amounts(const Campaign& campaign, Army& army, const Amounts& amounts, Points multiplier) {
  for (const auto& [name, change] : amounts) {
    const Points new_amount = std::max<Points>(get_amount(campaign, army, name) + change * multiplier, 0);
    if (name == "treasury") {
      army.treasury = new_amount;
    } else {
      const int max_amount = get_house_rules(campaign).resources.at(name).max_amount.value_or(max_number);
      army.counters[get_resource_counter_name(name)] = static_cast<int>(std::min<Points>(new_amount, max_amount));
    }
  }
}

std::string format_amounts(const Amounts& amounts, Points multiplier) {
  std::vector<std::string> parts;
  for (const auto& [name, number] : amounts) parts.push_back(std::to_string(number * multiplier) + " " + name);
  return join(parts, ", ");
}

void add_resource_set_fields(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  if (get_house_rules(campaign).resources.empty()) return;
  auto& set_command = const_cast<RefereeCommand&>(builder->get_referee_command("set"));
  for (const auto& [name, resource] : get_house_rules(campaign).resources) {
    // A resource must not share its name with a field of `set`, or with a mechanic's score such as "points", which
    // `ranked_by` would select.
    if (find_by(set_command.verb.fields, &Field::keyword, name) != nullptr ||
        builder.get_hooks<VictoryHooks>().scores.at(name).phrase_key != "house-score"_msg)
      builder.deserializer.add_error(resource.line, {"house-name-taken"_msg, {{"name", name}}});
    // The reason takes the rest of the line, so it stays last.
    set_command.verb.fields.insert(set_command.verb.fields.end() - 1,
                                   field::mark_optional(field::make_number_or_delta(name)));
  }
  set_command.execute = [base_handler = set_command.execute](TurnContext& turn, const Order& order) {
    return set_resources(base_handler, turn, order);
  };
}

}  // namespace fieldpost::scripting

void fieldpost::declare_resources(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  using namespace scripting;
  const auto& resources = builder.load_settings<ResourceSettings>().resources;
  if (resources.empty()) return;
  builder.get_hooks<HouseRules>().resources = resources;
  for (const auto& [name, resource] : resources) {
    validate_keyword(builder.deserializer, name, resource.line);
    for (const auto& income_entry : resource.income_by_terrain) {
      if (builder->tables.terrain.contains(income_entry.first)) continue;
      builder.deserializer.add_error(resource.line, {"house-no-terrain"_msg, {{"terrain", income_entry.first}}},
                                     find_closest(income_entry.first, get_keys(builder->tables.terrain)));
    }
    if (resource.max_amount && resource.initial_amount > resource.max_amount) {
      builder.deserializer.add_error(resource.line,
                                     {"house-over-most"_msg, {{"resource", name}, {"most", *resource.max_amount}}});
    }
    builder.get_hooks<VictoryHooks>().scores[name] = {
        "house-score"_msg,
        [&campaign, resource_name = name](const World& world, PlayerId player_id) {
          return get_amount(campaign, world.get_player(player_id).army, resource_name);
        },
        {"goal-resource"_msg, {{"resource", name}}}};
  }
  builder->steps["resources"] = add_resource_income;
  builder.get_hooks<SetupKeys>().player_keys.add_keys<InitialResources>(set_initial_resources);
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { add_resource_panel(campaign, view, document); });
  builder->referee_section_writers.emplace_back(
      [&](const World& world, Value& document) { add_referee_resource_panel(campaign, world, document); });
}
