#include "base/containers.hpp"
#include "daemon/cli/reference/reference.hpp"
#include "daemon/presentation/json.hpp"
#include "engine/model/order.hpp"

namespace fieldpost::reference {
namespace {

using Kind = Schema::Kind;
using Names = std::vector<std::string>;

// `rules:` is merged into a campaign key by key, so only the items of a list must be complete.
enum class Completeness { complete, partial };

Value make_object_schema(const std::vector<Key>& keys, Completeness completeness);

Value make_part_reference(const std::string& part) { return {{"$ref", "#/definitions/" + part}}; }

Names get_json_types(std::span<const Kind> kinds) {
  switch (kinds.front()) {
    case Kind::flag:
      return {"boolean", "string"};
    case Kind::number:
      return {"integer"};
    case Kind::text:
      return {"string", "number"};
    case Kind::duration:
      return {"string"};
    case Kind::list: {
      // A scalar is accepted as a list of one item.
      Names types{"array"};
      if (kinds[1] == Kind::text || kinds[1] == Kind::duration) types.emplace_back("string");
      if (kinds[1] == Kind::number) types.emplace_back("integer");
      return types;
    }
    default:
      return {"object"};
  }
}

Value make_value_schema(const Key& key, std::span<const Kind> kinds, Completeness completeness) {
  const Kind kind = kinds.front();
  if (kind == Kind::any) return Value::Members();
  if (kind == Kind::record)
    return key.part.empty() ? make_object_schema(key.keys, completeness) : make_part_reference(key.part);
  Value schema{{"type", get_json_types(kinds)}};
  if (kind == Kind::flag) schema.set("pattern", "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff|[Tt]rue|[Ff]alse)$");
  if (kind == Kind::number) schema = merge_values(schema, {{"minimum", 0}, {"maximum", max_number}});
  if (kind == Kind::duration) schema.set("pattern", "^[0-9]+ *([Mm]inute|[Hh]our|[Dd]ay|[Ww]eek)s?$");
  if (kind == Kind::list) schema.set("items", make_value_schema(key, kinds.subspan(1), Completeness::complete));
  if (kind == Kind::table) schema.set("additionalProperties", make_value_schema(key, kinds.subspan(1), completeness));
  return schema;
}

// Mechanics may share a key, and declare different types for it.
Value make_property_schema(const std::vector<Key>& keys, const std::string& name, Completeness completeness) {
  Value::Items alternatives;
  for (const Key& key : keys) {
    if (key.name != name) continue;
    Value alternative =
        merge_values({{"description", key.description}}, make_value_schema(key, key.kinds, completeness));
    // A key with a null value counts as omitted.
    if (alternative.find("type") != nullptr && !key.is_required) {
      Value types = alternative["type"];
      types.push_back("null");
      alternative.set("type", std::move(types));
    }
    append_unique(alternatives, alternative);
  }
  return alternatives.size() == 1 ? alternatives.front() : Value{{"anyOf", alternatives}};
}

Names get_required_names(const std::vector<Key>& keys) {
  Names names;
  for (const Key& key : keys) {
    if (key.is_required) append_unique(names, key.name);
  }
  return names;
}

Value make_object_schema(const std::vector<Key>& keys, Completeness completeness) {
  Value properties = Value::Members();
  for (const Key& key : keys) properties.set(key.name, make_property_schema(keys, key.name, completeness));
  Value schema{{"type", Names{"object"}}, {"additionalProperties", false}, {"properties", std::move(properties)}};
  if (completeness == Completeness::complete) schema.set("required", get_required_names(keys));
  return schema;
}

std::vector<Key> get_part_keys(const MechanicDeclarations& mechanic_declarations, const std::string& part) {
  const auto found = mechanic_declarations.keys.find(part);
  return found == mechanic_declarations.keys.end() ? std::vector<Key>() : found->second;
}

// Returns `keys` plus every mechanic's keys for `part`, which are made optional.
std::vector<Key> add_mechanic_keys(std::vector<Key> keys, const Declarations& declarations, const std::string& part) {
  for (const MechanicDeclarations& mechanic : declarations.mechanics) {
    for (Key& key : get_part_keys(mechanic, part)) {
      key.is_required = false;
      keys.push_back(std::move(key));
    }
  }
  return keys;
}

Value make_settings_schema(const Declarations& declarations, Completeness completeness) {
  Names mechanics;
  Value descriptions;
  Names steps = declarations.common.steps;
  for (const MechanicDeclarations& mechanic : declarations.mechanics) {
    mechanics.push_back(mechanic.mechanic);
    descriptions.push_back(make_message_argument(mechanic.description));
    for (const std::string& step : mechanic.steps) append_unique(steps, step);
  }
  // A campaign's own tables and scripts are steps too, so these are examples and not an enum.
  const Value step_list_schema{{"items", {{"examples", steps}}}};
  const Value mechanic_list_schema{{"items", {{"enum", mechanics}, {"enumDescriptions", descriptions}}}};
  return merge_values(
      make_object_schema(add_mechanic_keys(get_part_keys(declarations.common, "settings"), declarations, "settings"),
                         completeness),
      {{"properties",
        {{"mechanics", mechanic_list_schema}, {"turn", step_list_schema}, {"refresh", step_list_schema}}}});
}

std::string format_schema(const std::string& title, const Value& schema) {
  const Value header{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  return to_json(merge_values(header, schema), *Templates::get_default(), {});
}

}  // namespace

std::string format_campaign_schema(const Declarations& declarations) {
  Value conditions;
  for (const MechanicDeclarations& mechanic : declarations.mechanics) {
    const Names required_names = get_required_names(get_part_keys(mechanic, "settings"));
    if (required_names.empty()) continue;
    const Value contains_mechanic{{"type", "array"}, {"contains", {{"const", mechanic.mechanic}}}};
    conditions.push_back(
        {{"if", {{"required", Names{"mechanics"}}, {"properties", {{"mechanics", contains_mechanic}}}}},
         {"then", {{"required", required_names}}}});
  }
  Value schema = make_settings_schema(declarations, Completeness::complete);
  schema.set("allOf", std::move(conditions));
  return format_schema("A fieldpost campaign", schema);
}

std::string format_setup_schema(const Declarations& declarations) {
  const auto make_part_schema = [&](std::vector<Key> base_keys, const std::string& part) {
    return make_object_schema(add_mechanic_keys(std::move(base_keys), declarations, part), Completeness::complete);
  };
  const auto get_base_keys = [&](const std::string& part) { return get_part_keys(declarations.common, part); };
  std::vector<Key> unit_keys = get_base_keys("force");
  std::erase_if(unit_keys, [](const Key& key) { return key.name == "at" || key.name == "units"; });

  // The engine reads these as untyped values, so their declarations have no schema.
  const Value terrain_schema{{"additionalProperties", {{"type", "string"}}}};
  const Value details_schema{{"additionalProperties", make_part_reference("hex")}};
  Value rules_schema = make_settings_schema(declarations, Completeness::partial);
  rules_schema.set("type", Names{"object", "null"});
  const Value map_schema{{"properties", {{"terrain", terrain_schema}, {"details", details_schema}}}};
  return format_schema("A fieldpost game's setup",
                       merge_values(make_part_schema(get_base_keys("game"), "game"),
                                    {{"properties", {{"rules", rules_schema}, {"map", map_schema}}},
                                     {"definitions",
                                      {{"place", make_part_schema(get_base_keys("place"), "place")},
                                       {"hex", make_part_schema({}, "place")},
                                       {"player", make_part_schema(get_base_keys("player"), "player")},
                                       {"force", make_part_schema(get_base_keys("force"), "force")},
                                       {"unit", make_part_schema(unit_keys, "unit")}}}}));
}

}  // namespace fieldpost::reference
