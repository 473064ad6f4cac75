// Builds an army from the lines of a list, and maps its errors back to the lines.

#include "base/text.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/mechanics/forces/first_lists/first_lists.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {
namespace {

// Returns `line` as an entry of a setup.
Value make_setup_entry(const Order& line) {
  Value entry{{"name", line.subject}};
  for (const auto& [key, value] : line.fields.get_members()) {
    if (key != "in") entry.set(key, value.get_items().size() == 1 ? value.get_items().front() : value);
  }
  entry.line = line.line;
  return entry;
}

// Compares keys and text arguments only, because counts change from line to line.
bool has_similar_error(const std::vector<Message>& errors, const Message& target) {
  return std::ranges::any_of(errors, [&](const Message& error) {
    return error.key == target.key &&
           !std::ranges::any_of(error.arguments.get_members(), [&](const Value::Member& argument) {
             return argument.second.has_kind(Value::Kind::text) && argument.second != target.arguments[argument.first];
           });
  });
}

std::vector<Message> validate_lines(const TurnContext& turn, PlayerId player_id, const std::vector<Order>& lines) {
  try {
    return validate_list(turn, player_id, build_listed_army(turn, player_id, lines));
  } catch (const ValidationError& validation_error) {
    return {validation_error.diagnostics.front().cause};
  }
}

// Returns the index in `new_lines` from which one of the list's errors persists, and that error.
std::optional<std::pair<std::size_t, Message>> find_offending_line(const TurnContext& turn, PlayerId player_id,
                                                                   std::vector<Order> lines,
                                                                   const std::vector<Order>& new_lines) {
  std::erase_if(lines, [&](const Order& existing_line) {
    return std::ranges::any_of(
        new_lines, [&](const Order& line) { return fold_case(line.subject) == fold_case(existing_line.subject); });
  });
  lines.append_range(new_lines);
  std::vector<Message> errors = validate_lines(turn, player_id, lines);
  std::optional<std::pair<std::size_t, Message>> offending_line;
  for (std::size_t index = new_lines.size(); index > 0 && !errors.empty(); --index) {
    lines.pop_back();
    const std::vector<Message> previous_errors = validate_lines(turn, player_id, lines);
    std::erase_if(errors, [&](const Message& error) {
      if (has_similar_error(previous_errors, error)) return false;
      offending_line = {index - 1, error};
      return true;
    });
  }
  return offending_line;
}

// If forces have rosters, an incomplete list lacks units.
Order make_sample_unit(const ForceDefaults& defaults, const Army& army) {
  std::string name;
  for (int number = 1; name.empty() || army.find_force_or_unit(name) != nullptr; ++number)
    name = defaults.type.value_or("unit") + "-" + std::to_string(number);
  Order line = make_order("enlist", name, {{"models", 20}, {"cost", 10}});
  if (const Force* force = find_by(army.forces, &Force::cost, 0)) line.fields.set("in", force->name);
  return line;
}

}  // namespace

Verb make_enlist_verb(const Campaign& campaign) {
  Verb verb{"enlist", field::make_new_name("", "listed"), make_force_fields(campaign.tables)};
  // A line that amends a listed force gives only what changes.
  for (Field& field : verb.fields) field.required = false;
  if (campaign.tables.unit_defaults) verb.fields.push_back(field::mark_optional(field::make_name("in", "listed")));
  if (find_by(campaign.get_hooks<SetupKeys>().force_keys.get_keys(), &SetupKey::name, "upgrades") != nullptr)
    verb.fields.push_back(field::mark_optional(field::make_number("upgrades")));
  for (const std::string& key : campaign.get_settings<FirstListSettings>().list_keys)
    verb.fields.push_back(field::mark_optional(field::mark_list(field::make_new_name(key, key))));
  return verb;
}

std::vector<std::string> get_required_list_fields(const Tables& tables) {
  // A unit and a force have their own defaults, so list validation reports what is missing.
  if (tables.unit_defaults) return {};
  std::vector<std::string> keywords;
  for (const Field& field : make_force_fields(tables)) {
    if (field.required && field.keyword != "at") keywords.push_back(field.keyword);
  }
  return keywords;
}

Value merge_list_fields(const Value& fields, const Value& changes, const Verb& verb) {
  const bool has_new_cost = changes.find("cost") != nullptr || changes.find("points") != nullptr;
  Value merged;
  for (const Field& field : verb.fields) {
    const Value* value = changes.find(field.keyword);
    const bool is_replaced = has_new_cost && (field.keyword == "cost" || field.keyword == "points");
    if (value == nullptr && !is_replaced) value = fields.find(field.keyword);
    if (value != nullptr) merged.set(field.keyword, *value);
  }
  return merged;
}

Army build_listed_army(const TurnContext& turn, PlayerId player_id, const std::vector<Order>& lines) {
  Army army = turn.get_army(player_id);
  const PlaceId start = army.state.get<NewPlayerState>().start_place;
  Deserializer deserializer;
  std::vector<ForceSetup> forces;
  for (const Order& line : lines) {
    if (!line.has_field("in")) deserializer.read_value(make_setup_entry(line), "enlist", forces.emplace_back());
  }
  for (const Order& line : lines) {
    if (!line.has_field("in")) continue;
    ForceSetup* force = find_by(forces, &ForceSetup::name, line.get_text("in"));
    if (force == nullptr) reject_order("force-gone"_msg, {{"force", line.get_text("in")}});
    deserializer.read_value(make_setup_entry(line), "enlist", force->units.emplace_back());
  }
  for (ForceSetup& force : forces) {
    if (!force.location) force.location = turn.get_map().get_name(start);
    army.forces.push_back(build_force({turn.campaign, turn.world, deserializer}, player_id, force));
  }
  deserializer.throw_if_errors();
  return army;
}

std::vector<Message> validate_list(const TurnContext& turn, PlayerId player_id, const Army& army) {
  std::vector<Message> errors;
  for (const auto& check : turn.campaign.army_checks) check(army, errors);
  for (const auto& check : turn.campaign.initial_list_checks) check(army, errors);
  if (errors.empty() && army.forces.empty()) errors.push_back({"list-empty"_msg});
  for (Message& error : errors) error.arguments.set("player", turn.get_player_name(player_id));
  return errors;
}

void amend_list(TurnContext& turn, PlayerId player_id) {
  Receipt& receipt = turn.input_result.receipt;
  const std::vector<Order> existing_lines = turn.get_army(player_id).state.get<NewPlayerState>().army_list;
  const auto reject_line = [&](const Order& line, Message reason) {
    receipt.add_rejection(line, std::move(reason));
    std::erase_if(receipt.accepted, [&](const OrderResult& order_result) {
      return order_result.order.verb == line.verb && order_result.order.subject == line.subject;
    });
  };
  std::vector<Order> new_lines;
  for (const OrderResult& order_result : receipt.accepted) {
    if (order_result.order.verb == "enlist") new_lines.push_back(order_result.order);
  }
  // A unit follows its force, whatever the order of their lines.
  std::ranges::stable_partition(new_lines, [](const Order& line) { return !line.has_field("in"); });
  std::size_t line_count = existing_lines.size();
  std::erase_if(new_lines, [&](const Order& line) {
    const bool is_new = !std::ranges::any_of(existing_lines, [&](const Order& existing_line) {
      return fold_case(existing_line.subject) == fold_case(line.subject);
    });
    if (!is_new || ++line_count <= max_list_lines) return false;
    reject_line(line, {"list-too-long"_msg, {{"most", max_list_lines}}});
    return true;
  });
  while (const auto offending_line = find_offending_line(turn, player_id, existing_lines, new_lines)) {
    reject_line(new_lines[offending_line->first], offending_line->second);
    new_lines.erase(new_lines.begin() + static_cast<std::ptrdiff_t>(offending_line->first));
  }
  NewPlayerState& newcomer = turn.get_army(player_id).state.get_mutable<NewPlayerState>();
  for (Order& line : new_lines) {
    std::erase_if(newcomer.army_list, [&](const Order& existing_line) {
      return fold_case(existing_line.subject) == fold_case(line.subject);
    });
    line.line = 0;
    newcomer.army_list.push_back(std::move(line));
    newcomer.is_submitted = false;
  }
}

Order make_sample_line(const TurnContext& turn, PlayerId player_id, Army army) {
  const Tables& tables = turn.campaign.tables;
  if (tables.unit_defaults) return make_sample_unit(*tables.unit_defaults, army);
  Force force = make_force_with_defaults(tables, "");
  for (const Message& error : validate_list(turn, player_id, army)) {
    if (force.slot.empty()) force.slot = error.arguments["slot"].get_text();
  }
  if (force.slot.empty() && !tables.slots.empty()) force.slot = tables.slots.front();
  for (const auto& [name, type] : tables.types) {
    if (force.type.empty() || (type.is_transportable && !tables.types.at(force.type).is_transportable))
      force.type = name;
  }
  force.location = army.state.get<NewPlayerState>().start_place;
  force.models = force.full_models = 1;
  force.cost = 50;
  force.name = (force.slot.empty() ? force.type : force.slot) + "-" + std::to_string(army.forces.size() + 1);
  Order line = make_order("enlist", force.name, {{"models", force.models}, {"cost", force.cost}});
  if (!force.type.empty()) line.fields.set("type", force.type);
  if (!force.slot.empty()) line.fields.set("slot", force.slot);
  army.forces.push_back(std::move(force));
  const std::size_t base_error_count = validate_list(turn, player_id, army).size();
  for (const std::string& trait : tables.traits) {
    army.forces.back().traits = {trait};
    if (validate_list(turn, player_id, army).size() < base_error_count) line.fields.set("traits", Value::Items{trait});
  }
  constexpr int sample_wounds = 3;
  if (omits_character_wounds(turn.campaign.rules, line)) line.fields.set("wounds", sample_wounds);
  return line;
}

}  // namespace fieldpost
