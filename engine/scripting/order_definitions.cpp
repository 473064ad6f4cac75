// Reads `new_orders` into verbs, which are then parsed and explained like any other.

#include <set>

#include "base/text.hpp"
#include "engine/scripting/definitions.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost::scripting {
namespace {

struct OrderConfig {
  std::string help;
  Value subject;
  Value fields;  // in the order written
  Value costs;
  Value cost_multiplier_field;
  Value gains;
  Value dice_table;
  Value default_ruling;
  bool blocks_turn = false;
  int line = 0;
  FIELDPOST_RECORD("help", help, "subject", subject, "fields", fields, "costs", costs, "costs_per",
                   cost_multiplier_field, "gives", gains, "rolls", dice_table, "if_referee_silent", default_ruling,
                   "holds_turn", blocks_turn)
};

struct CustomOrderSettings {
  std::map<std::string, OrderConfig> new_orders;
  FIELDPOST_RECORD("new_orders", new_orders)
};

struct OptionalFieldConfig {
  Value optional;
  FIELDPOST_RECORD("optional", optional)
};

Field read_choice_field(Deserializer& deserializer, const std::string& keyword, const Value& config) {
  std::vector<std::string> choices;
  deserializer.read_value(config, keyword, choices);
  if (choices.empty()) deserializer.add_error(config.line, {"setting-empty"_msg, {{"key", keyword}}});
  std::set<std::string> seen_choices;
  for (std::string& choice : choices) {
    choice = normalize_name(choice);
    if (find_name_error(choice) || choice.find_first_of(",;:#\"") != std::string::npos) {
      deserializer.add_error(config.line, {"house-choice-unfit"_msg, {{"choice", choice}}});
    } else if (!seen_choices.insert(fold_case(choice)).second) {
      deserializer.add_error(config.line, {"name-twice"_msg, {{"name", choice}}});
    }
  }
  return field::make_choice(keyword, std::move(choices));
}

// Returns the field `keyword` that `config` declares: `place`, `optional place`, `[fast, slow]` or `{optional: [fast,
// slow]}`.
Field read_field(Deserializer& deserializer, const std::string& keyword, const Value& config) {
  if (config.has_kind(Value::Kind::list)) return read_choice_field(deserializer, keyword, config);
  if (config.has_kind(Value::Kind::map)) {
    OptionalFieldConfig optional_config;
    deserializer.read_value(config, keyword, optional_config);
    deserializer.throw_if_errors();
    return field::mark_optional(read_field(deserializer, keyword, optional_config.optional));
  }
  constexpr std::string_view optional_prefix = "optional ";
  const std::string text = fold_case(config.get_text());
  const bool is_optional = text.starts_with(optional_prefix);
  const std::vector<std::string> kinds =
      keyword.empty() ? std::vector<std::string>{"force", "place", "player"}
                      : std::vector<std::string>{"force", "place", "player", "number", "name", "flag", "text"};
  const std::string kind = deserializer.match_choice(
      keyword.empty() ? "subject" : keyword, text.substr(is_optional ? optional_prefix.size() : 0), kinds, config.line);
  if (kind == "flag") return field::make_flag(keyword);
  const Field field_spec = kind == "number" ? field::make_number(keyword)
                           : kind == "name" ? field::make_new_name(keyword, "name")
                           : kind == "text" ? field::mark_list(field::make_prose(keyword))
                                            : field::make_name(keyword, kind);
  return is_optional ? field::mark_optional(field_spec) : field_spec;
}

Verb read_verb(Deserializer& deserializer, const std::string& name, const OrderConfig& config) {
  Verb verb{name};
  if (!config.subject.has_kind(Value::Kind::null)) verb.subject = read_field(deserializer, "", config.subject);
  if (!config.fields.has_kind(Value::Kind::null) && !config.fields.has_kind(Value::Kind::map))
    deserializer.add_error(config.fields.line, {"expected-map"_msg, {{"key", "fields"}}});
  bool has_prose = false;
  for (const auto& [keyword, field_config] : config.fields.get_members()) {
    if (!validate_keyword(deserializer, keyword, field_config.line)) continue;
    if (keyword == name || keyword == "verb" || keyword == "subject")
      deserializer.add_error(field_config.line, {"house-name-taken"_msg, {{"name", keyword}}});
    if (has_prose) deserializer.add_error(field_config.line, {"house-text-not-last"_msg});
    verb.fields.push_back(read_field(deserializer, keyword, field_config));
    has_prose = verb.fields.back().type == Field::Type::prose;
  }
  return verb;
}

std::string read_optional_choice(Deserializer& deserializer, std::string_view key, const Value& config,
                                 const std::vector<std::string>& choices) {
  return config.has_kind(Value::Kind::null) ? ""
                                            : deserializer.match_choice(key, config.get_text(), choices, config.line);
}

CustomOrder read_custom_order(CampaignBuilder& builder, const std::string& name, const OrderConfig& config) {
  const Campaign& campaign = builder.get_campaign();
  Deserializer& deserializer = builder.deserializer;
  CustomOrder order{read_verb(deserializer, name, config)};
  std::vector<std::string> number_keywords;
  for (const Field& field_spec : order.verb.fields) {
    if (field_spec.type == Field::Type::number) number_keywords.push_back(field_spec.keyword);
  }
  order.costs = read_amounts(builder, "costs", config.costs);
  order.cost_multiplier_field =
      read_optional_choice(deserializer, "costs_per", config.cost_multiplier_field, number_keywords);
  order.gains = read_amounts(builder, "gives", config.gains);
  order.dice_table =
      read_optional_choice(deserializer, "rolls", config.dice_table, get_keys(get_house_rules(campaign).tables));
  order.default_ruling = parse_enum<TimeoutRuling>(
      read_optional_choice(deserializer, "if_referee_silent", config.default_ruling, list_enum_names<TimeoutRuling>()));
  order.blocks_turn = config.blocks_turn;
  const bool needs_ruling = !config.default_ruling.has_kind(Value::Kind::null);
  if (order.blocks_turn && !needs_ruling) deserializer.add_error(config.line, {"house-holds-for-nobody"_msg});
  // A script's step may read an order that has no handler of its own.
  if (!needs_ruling && order.gains.empty() && config.dice_table.has_kind(Value::Kind::null) &&
      get_house_rules(campaign).scripts.empty())
    deserializer.add_error(config.line, {"house-order-idle"_msg, {{"verb", name}}});
  order.verb.help = {"house-order-help"_msg,
                     {{"help", normalize_name(config.help)},
                      {"costs", format_amounts(order.costs)},
                      {"gives", format_amounts(order.gains)},
                      {"per", order.cost_multiplier_field},
                      {"allowed", order.default_ruling == TimeoutRuling::allow},
                      {"refused", order.default_ruling == TimeoutRuling::refuse}}};
  return order;
}

std::string remove_hyphens(std::string word) {
  std::erase(word, '-');
  return word;
}

}  // namespace

void read_custom_orders(CampaignBuilder& builder) {
  std::set<std::string> used_names;
  for (const OrderRule& rule : builder->rules.orders) used_names.insert(remove_hyphens(rule.verb.name));
  for (const auto& [name, config] : builder.load_settings<CustomOrderSettings>().new_orders) {
    if (!validate_keyword(builder.deserializer, name, config.line)) continue;
    if (!used_names.insert(remove_hyphens(name)).second || name == "orders") {
      builder.deserializer.add_error(config.line, {"house-name-taken"_msg, {{"name", name}}});
    } else {
      builder.get_hooks<HouseRules>().orders[name] = read_custom_order(builder, name, config);
    }
  }
}

}  // namespace fieldpost::scripting
