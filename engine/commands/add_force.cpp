#include "engine/commands/add_force.hpp"

#include "base/text.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {
namespace {

// Returns the keys that mechanics add to a force or a unit in a setup, excluding those of `ForceSetup`.
std::vector<SetupKey> get_mechanic_keys(const Campaign& campaign) {
  const auto& extra_keys = campaign.get_hooks<SetupKeys>();
  std::vector<SetupKey> keys;
  for (const auto* extension : {&extra_keys.force_keys, &extra_keys.unit_keys}) {
    for (const SetupKey& key : extension->get_keys()) {
      if (!std::ranges::contains(record_keys<ForceSetup>, key.name) &&
          find_by(keys, &SetupKey::name, key.name) == nullptr) {
        keys.push_back(key);
      }
    }
  }
  return keys;
}

std::string to_keyword(const SetupKey& key) {
  std::string keyword(key.name);
  std::ranges::replace(keyword, '_', '-');
  return keyword;
}

Field make_key_field(const SetupKey& key) {
  if (key.kind == Value::Kind::boolean) return field::make_flag(to_keyword(key));
  if (key.kind == Value::Kind::number) return field::mark_optional(field::make_number(to_keyword(key)));
  const Field name_field = field::mark_optional(field::make_new_name(to_keyword(key), std::string(key.name)));
  return key.kind == Value::Kind::text ? name_field : field::mark_list(name_field);
}

// Parses entries such as "Power fist 25" into a map from name to number.
Value parse_numbered_entries(const Order& order, const std::string& keyword) {
  Value entries;
  for (const std::string& entry : order.get_list(keyword)) {
    const std::size_t space_index = entry.rfind(' ');
    const auto number = parse_number(std::string_view(entry).substr(space_index + 1));
    if (space_index == std::string::npos || !number || *number < 0 || *number > max_number)
      reject_order("entry-needs-number"_msg, {{"field", keyword}, {"entry", entry}});
    entries.set(entry.substr(0, space_index), *number);
  }
  return entries;
}

// Passes the mechanics' keys to the functions that read them from a setup.
void apply_mechanic_keys(TurnContext& turn, PlayerId owner, const Order& order, Force& force) {
  Value entry;
  for (const SetupKey& key : get_mechanic_keys(turn.campaign)) {
    const std::string keyword = to_keyword(key);
    if (!order.has_field(keyword)) continue;
    entry.set(key.name, key.kind == Value::Kind::map ? parse_numbered_entries(order, keyword) : order.fields[keyword]);
  }
  if (entry.get_members().empty() && !order.has_field("in")) return;
  const auto& extra_keys = turn.campaign.get_hooks<SetupKeys>();
  Deserializer deserializer;
  (order.has_field("in") ? extra_keys.unit_keys : extra_keys.force_keys)
      .read_keys({turn.campaign, turn.world, deserializer}, entry, {}, owner, force);
  deserializer.throw_if_errors();
}

void apply_play_fields(const Order& order, Force& force) {
  force.full_models = order.get_number("size", force.models);
  force.full_wounds = order.get_number("full-wounds", force.wounds);
  force.experience = order.get_number("experience");
  force.immobile_turns = order.get_number("immobile");
  force.advances = order.get_list("advances");
  const Value wargear = parse_numbered_entries(order, "wargear");
  for (const auto& [name, cost] : wargear.get_members()) force.wargear[name] = static_cast<int>(cost.get_number());
}

// Returns a force, or a unit if `order` has `in`, with the defaults of `tables`.
Force make_default_force(const Tables& tables, const Order& order) {
  const ForceDefaults defaults =
      (order.has_field("in") ? tables.unit_defaults : tables.force_defaults).value_or(ForceDefaults());
  if (order.has_field("in") && order.has_field("at"))
    reject_order("unit-goes-with-force"_msg, {{"unit", order.get_text("force")}});
  if (!order.has_field("in") && !order.has_field("at")) reject_order("add-needs-field"_msg, {{"field", "at"}});
  if (!defaults.cost && !order.has_field("cost") && !order.has_field("points"))
    reject_order("cost-missing"_msg, {{"force", order.get_text("force")}});
  return {.name = order.get_text("force"),
          .type = defaults.type.value_or(""),
          .slot = defaults.slot.value_or(""),
          .models = defaults.models.value_or(0),
          .cost = defaults.cost.value_or(0)};
}

}  // namespace

Verb make_add_verb(const Campaign& campaign) {
  Verb verb{"add", field::make_name("", "player"), {field::make_new_name("force", "force")}};
  for (Field force_field : make_force_fields(campaign.tables)) {
    // A unit has no location of its own.
    if (force_field.keyword == "at" && campaign.tables.unit_defaults) force_field.required = false;
    verb.fields.push_back(std::move(force_field));
  }
  if (campaign.tables.unit_defaults) verb.fields.push_back(field::mark_optional(field::make_name("in", "force")));
  for (const char* keyword : {"size", "full-wounds", "experience", "immobile"})
    verb.fields.push_back(field::mark_optional(field::make_number(keyword)));
  for (const char* keyword : {"wargear", "advances"})
    verb.fields.push_back(field::mark_optional(field::mark_list(field::make_new_name(keyword, keyword))));
  for (const SetupKey& key : get_mechanic_keys(campaign)) verb.fields.push_back(make_key_field(key));
  verb.fields.push_back(field::make_prose("because"));
  return verb;
}

void add_force_to_army(TurnContext& turn, PlayerId owner, const Order& order) {
  Army& army = turn.get_army(owner);
  Force force = make_default_force(turn.campaign.tables, order);
  require_new_name(army, force.name);
  apply_force_fields(turn.get_map(), army, order, force);
  apply_play_fields(order, force);
  apply_mechanic_keys(turn, owner, order, force);
  if (!order.has_field("in")) return army.forces.push_back(std::move(force));
  const auto parent = std::ranges::find(army.forces, fold_case(order.get_text("in")),
                                        [](const Force& candidate) { return fold_case(candidate.name); });
  if (parent == army.forces.end())
    reject_order("not-their-force"_msg, {{"player", order.subject}, {"force", order.get_text("in")}});
  parent->units.push_back(std::move(force));
}

}  // namespace fieldpost
