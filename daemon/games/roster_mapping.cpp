#include "daemon/games/roster_mapping.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <set>

#include "base/text.hpp"
#include "daemon/games/campaign_files.hpp"
#include "daemon/platform/files.hpp"
#include "engine/mechanics/forces/army_lists.hpp"
#include "engine/mechanics/forces/first_lists/first_lists.hpp"
#include "engine/turn/setup.hpp"
#include "roster/terms.hpp"

namespace fieldpost {
namespace {

using ImportRules = std::vector<ImportRule>;

// Returns the words of `text`, folded and without a plural "s", with a space around each.
std::string normalize_words(std::string_view text) {
  const std::string folded = fold_case(text);
  std::string result = " ";
  for (std::string_view word : roster_terms::split_words(folded)) {
    if (word.size() > 2 && word.ends_with('s')) word.remove_suffix(1);
    result.append(word).push_back(' ');
  }
  return result;
}

// The texts of a unit, after `normalize_words`.
struct UnitTerms {
  explicit UnitTerms(const RosterUnit& unit) : name(normalize_words(unit.name)) {
    keywords.insert(normalize_words(unit.category));
    for (const std::string& keyword : unit.keywords) keywords.insert(normalize_words(keyword));
    for (const std::string& option : unit.options) options += normalize_words(option) + "|";
  }

  std::string name;
  std::set<std::string> keywords;
  std::string options;
};

bool matches_condition(const ImportCondition& condition, const RosterUnit& unit, const UnitTerms& terms,
                       const Value& fields) {
  const auto matches_any = [](const std::vector<std::string>& items, const auto& container) {
    return items.empty() || std::ranges::any_of(items, [&](const std::string& item) {
             return container.contains(normalize_words(item));
           });
  };
  return unit.models >= condition.min_models.value_or(0) && unit.models <= condition.max_models.value_or(unit.models) &&
         condition.has_category != unit.category.empty() && condition.is_general != !unit.is_general &&
         (condition.types.empty() || std::ranges::contains(condition.types, fields["type"].get_text())) &&
         (condition.traits.empty() ||
          std::ranges::any_of(
              fields["traits"].get_items(),
              [&](const Value& trait) { return std::ranges::contains(condition.traits, trait.get_text()); })) &&
         matches_any(condition.keywords, terms.keywords) && matches_any(condition.names, terms.name) &&
         matches_any(condition.options, terms.options);
}

// A stored game has its own copy of its campaign, which can predate `list_import`. Returns the rules of the built-in
// campaign with which `verb` has the most types, slots and traits in common.
ImportRules find_builtin_rules(const Verb& verb) {
  static const std::vector<ImportRules> rule_sets = [] {
    std::vector<ImportRules> sets;
    for (const std::string& name : list_builtin_campaigns()) {
      const Value settings = read_document(open_campaign(name).files.at("campaign.yaml"));
      if (const Value* rules = settings.find("list_import"))
        Deserializer().read_value(*rules, "list_import", sets.emplace_back());
    }
    return sets;
  }();
  const auto count_valid_rules = [&](const ImportRules& rules) {
    return std::ranges::count_if(rules, [&](const ImportRule& rule) { return !find_invalid_field(rule, verb); });
  };
  return std::ranges::max(rule_sets, {}, count_valid_rules);
}

// Sets `field` of `fields` to `value`, unless it is set; a list of choices accumulates. Returns whether it was unset.
bool assign_field(const Field& field, const Value& value, Value& fields) {
  const bool is_unset = fields.find(field.keyword) == nullptr;
  if (field.is_list && (is_unset || field.type == Field::Type::choice)) {
    Value::Items items = fields[field.keyword].get_items();
    for (const Value& item : value.has_kind(Value::Kind::list) ? value.get_items() : Value::Items(1, value))
      append_unique(items, item);
    fields.set(field.keyword, std::move(items));
  } else if (is_unset) {
    fields.set(field.keyword, value);
  }
  return is_unset;
}

bool has_character_trait(const Value& fields) {
  return is_character({.traits = Order{{.fields = fields}}.get_list("traits")});
}

MappedUnit map_unit(const RosterUnit& unit, RosterFormat format, const ImportRules& rules, const Verb& verb) {
  const UnitTerms terms(unit);
  MappedUnit mapped{
      {.verb = verb.name, .subject = unit.custom_name.empty() ? unit.name : unit.custom_name, .line = unit.line}};
  Value fields{{"models", unit.models}, {"points", unit.points}};
  if (!unit.faction.empty()) fields.set("faction", unit.faction);
  if (unit.wounds) fields.set("wounds", *unit.wounds);
  // A typed list can use the campaign's own terms. A list builder's "Daemon" need not mean the campaign's type.
  for (const Field& field : format == RosterFormat::plain_text ? verb.fields : std::vector<Field>()) {
    for (const std::string& choice : field.choices) {
      if (terms.keywords.contains(normalize_words(choice))) assign_field(field, choice, fields);
    }
  }
  for (const ImportRule& rule : rules) {
    if (rule.condition && !matches_condition(*rule.condition, unit, terms, fields)) continue;
    for (const auto& [key, value] : rule.fields.get_members()) {
      if (assign_field(*find_by(verb.fields, &Field::keyword, key), value, fields) && rule.is_assumed)
        mapped.assumed_keys.push_back(key);
    }
  }
  const bool is_character_unit = has_character_trait(fields);
  if (unit.is_model_count_assumed && !is_character_unit && !terms.keywords.contains(" vehicle "))
    mapped.assumed_keys.emplace_back("models");
  for (const Field& field : verb.fields) {
    // The wounds in a profile are those of one model, and matter only for a character.
    if (const Value* value = fields.find(field.keyword);
        value != nullptr && (field.keyword != "wounds" || is_character_unit))
      mapped.command.fields.set(field.keyword, *value);
  }
  return mapped;
}

// Makes each name valid, and numbers those that repeat: "Guard 1", "Guard 2".
void assign_unique_names(std::vector<MappedUnit>& units) {
  constexpr std::size_t suffix_length = 5;
  std::map<std::string, int> counts;
  for (MappedUnit& unit : units) {
    std::string& name = unit.command.subject;
    if (count_characters(name) > max_name_length - suffix_length) {
      name = truncate_text(name, max_name_length - suffix_length);
      name.resize(std::min(name.rfind(' '), name.size()));
    }
    if (find_setup_name_error(name))
      name = "Unit " + join(roster_terms::split_words(name) | std::ranges::to<std::vector<std::string>>(), " ");
    name = normalize_name(name);
    ++counts[fold_case(name)];
  }
  std::map<std::string, int> last_numbers;
  for (MappedUnit& unit : units) {
    const std::string name = unit.command.subject;
    if (counts.at(fold_case(name)) == 1) continue;
    do {
      unit.command.subject = std::format("{} {}", name, ++last_numbers[fold_case(name)]);
    } while (counts.contains(fold_case(unit.command.subject)));
  }
}

}  // namespace

bool supports_list_import(const Campaign& campaign) {
  return find_by(campaign.rules.verbs, &Verb::name, "enlist") != nullptr && accepts_lists(campaign);
}

std::vector<MappedUnit> map_roster_units(const Campaign& campaign, Roster roster, bool needs_general) {
  const Verb& verb = campaign.rules.get_order_rule("enlist").verb;
  const ImportRules& own_rules = campaign.get_settings<FirstListSettings>().import_rules;
  ImportRules rules = own_rules.empty() ? find_builtin_rules(verb) : own_rules;
  // A setup's `rules` or an amendment can remove a type, a slot or a trait that a rule gives.
  std::erase_if(rules, [&](const ImportRule& rule) { return find_invalid_field(rule, verb).has_value(); });
  std::vector<MappedUnit> units;
  std::vector<std::size_t> character_indices;
  for (const RosterUnit& unit : roster.units) {
    units.push_back(map_unit(unit, roster.format, rules, verb));
    if (has_character_trait(units.back().command.fields)) character_indices.push_back(units.size() - 1);
  }
  auto general = std::ranges::find_if(roster.units, &RosterUnit::is_general);
  if (general == roster.units.end() && needs_general && !character_indices.empty()) {
    const std::size_t index =
        std::ranges::max(character_indices, {}, [&](std::size_t candidate) { return roster.units[candidate].points; });
    general = roster.units.begin() + static_cast<std::ptrdiff_t>(index);
    general->is_general = true;
    units[index] = map_unit(*general, roster.format, rules, verb);
    if (character_indices.size() > 1) append_unique(units[index].assumed_keys, std::string("traits"));
  }
  assign_unique_names(units);
  // Of the lines that together exceed a limit, the last is rejected, and that must not be the general's.
  if (general != roster.units.end()) {
    const auto unit = units.begin() + (general - roster.units.begin());
    std::rotate(units.begin(), unit, unit + 1);
  }
  return units;
}

bool supports_muster(const Campaign& campaign) {
  return find_by(campaign.rules.verbs, &Verb::name, "muster") != nullptr;
}

Value make_muster_fields(const Roster& roster) {
  Value fields{{"points", roster.get_points()}};
  if (!roster.faction.empty()) fields.set("faction", roster.faction);
  Points allied_points = 0;
  std::vector<std::string> allied_factions;
  for (const RosterUnit& unit : roster.units) {
    if (unit.faction.empty()) continue;
    allied_points += unit.points;
    append_unique(allied_factions, unit.faction);
  }
  if (allied_points > 0) {
    fields.set("allies", allied_points);
    fields.set("ally-factions", allied_factions);
  }
  return fields;
}

std::string format_assumptions(const Campaign& campaign, const std::vector<MappedUnit>& units) {
  std::string lines;
  for (const MappedUnit& unit : units) {
    if (unit.assumed_keys.empty()) continue;
    Order order = make_order("enlist", unit.command.subject);
    for (const auto& [key, value] : unit.command.fields.get_members()) {
      if (std::ranges::contains(unit.assumed_keys, key)) order.fields.set(key, value);
    }
    lines += std::format("\n{} {}", echo_mark, campaign.rules.format_order(order));
  }
  return lines;
}

std::vector<Diagnostic> validate_import_rules(const Campaign& campaign) {
  if (find_by(campaign.rules.verbs, &Verb::name, "enlist") == nullptr) return {};
  std::vector<Diagnostic> errors;
  for (const ImportRule& rule : campaign.get_settings<FirstListSettings>().import_rules) {
    if (const auto field = find_invalid_field(rule, campaign.rules.get_order_rule("enlist").verb))
      errors.push_back({{"list-import-invalid"_msg, {{"field", *field}}}, rule.fields.line});
  }
  return errors;
}

std::vector<Diagnostic> validate_roster(const Roster& roster) {
  std::vector<Diagnostic> errors;
  for (const auto& [line, text] : roster.unread_lines)
    errors.push_back({{"roster-line-unread"_msg, {{"text", truncate_text(text, 120)}}}, line});
  if (roster.stated_points && *roster.stated_points != roster.get_points()) {
    errors.push_back(
        {{"roster-total-differs"_msg, {{"stated", *roster.stated_points}, {"points", roster.get_points()}}}});
  }
  return errors;
}

}  // namespace fieldpost
