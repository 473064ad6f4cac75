#include "roster/battlescribe.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "base/containers.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "roster/terms.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_keywords_per_unit = 200;

[[noreturn]] void reject_nesting() {
  throw ValidationError(Diagnostic{.cause = {"roster-too-deep"_msg, {{"limit", max_roster_depth}}}});
}

[[noreturn]] void reject_syntax(std::string_view text, std::size_t offset, const char* syntax) {
  const auto line = static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
  throw ValidationError(Diagnostic{.cause = {"roster-syntax"_msg, {{"syntax", syntax}}}, .line = line});
}

// Builds the XML tree that is equivalent to a JSON document: an object or array becomes an
// element named after its key, and a scalar member becomes an attribute.
class JsonToXmlHandler final : public nlohmann::json::json_sax_t {
 public:
  JsonToXmlHandler(std::string_view text, pugi::xml_node root) : text_(text), node_(root) {}

  bool null() override { return true; }
  bool boolean(bool value) override { return add_attribute(value); }
  bool number_integer(number_integer_t value) override { return add_attribute(value); }
  bool number_unsigned(number_unsigned_t value) override { return add_attribute(value); }
  bool number_float(number_float_t, const string_t& source) override { return add_attribute(source.c_str()); }
  bool string(string_t& value) override { return add_attribute(value.c_str()); }
  bool binary(binary_t&) override { return true; }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t) override { return open_element(); }
  bool start_array(std::size_t) override { return open_element(); }
  bool end_object() override { return close_element(); }
  bool end_array() override { return close_element(); }
  bool parse_error(std::size_t offset, const std::string&, const nlohmann::json::exception&) override {
    reject_syntax(text_, offset, "JSON");
  }

 private:
  template <class Scalar>
  bool add_attribute(Scalar value) {
    if (!key_.empty()) node_.append_attribute(std::exchange(key_, {}).c_str()).set_value(value);
    return true;
  }
  bool open_element() {
    if (++depth_ > max_roster_depth) reject_nesting();
    node_ = node_.append_child(std::exchange(key_, {}).c_str());
    return true;
  }
  bool close_element() {
    --depth_;
    key_.clear();
    node_ = node_.parent();
    return true;
  }

  std::string_view text_;
  pugi::xml_node node_;
  std::string key_;
  int depth_ = 0;
};

struct DepthValidator final : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node&) override { return depth() < max_roster_depth; }
};

std::string get_name(pugi::xml_node node, const char* attribute = "name") {
  std::string name = normalize_name(node.attribute(attribute).value());
  if (name.ends_with(':')) name.pop_back();  // as in Horus Heresy's "Troops:"
  return name;
}

// Returns the value of `node`'s numeric `attribute`, or `default_value` if it has none.
double get_number(pugi::xml_node node, const char* attribute, double default_value) {
  if (!node.attribute(attribute)) return default_value;
  const std::string_view text = trim(node.attribute(attribute).value());
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || !(std::abs(value) <= max_roster_points)) {
    throw ValidationError(
        Diagnostic{.cause = {"roster-bad-number"_msg,
                             {{"name", truncate_text(get_name(node), 60)}, {"value", truncate_text(text, 20)}}}});
  }
  return value;
}

// Returns the points among the direct costs of `node`, which can also be power levels or others.
std::optional<double> find_points(pugi::xml_node node) {
  for (const pugi::xml_node cost : node.child("costs")) {
    if (roster_terms::is_points_word(fold_case(get_name(cost)))) return get_number(cost, "value", 0);
  }
  return std::nullopt;
}

std::optional<int> find_wounds(pugi::xml_node selection) {
  for (const pugi::xml_node profile : selection.child("profiles")) {
    for (const pugi::xml_node characteristic : profile.child("characteristics")) {
      const std::string_view name = characteristic.attribute("name").value();
      if (name != "W" && name != "Wounds" && name != "Health") continue;
      // The value is text in schema 2.02 and later, `$text` in JSON, and `value` before 2.02.
      const auto wounds = parse_number(characteristic.text().as_string(
          characteristic.attribute("$text").as_string(characteristic.attribute("value").value())));
      if (wounds && *wounds > 0 && *wounds < 1000) return static_cast<int>(*wounds);
    }
  }
  return std::nullopt;
}

struct SelectionTotals {
  double points = 0;
  double models = 0;
};

// Adds `selection` and all its descendants to `unit` and `totals`.
void accumulate_selection(pugi::xml_node selection, RosterUnit& unit, SelectionTotals& totals) {
  totals.points += find_points(selection).value_or(0);
  if (std::string_view(selection.attribute("type").value()) == "model")
    totals.models += get_number(selection, "number", 1);
  if (!unit.wounds) unit.wounds = find_wounds(selection);
  for (const pugi::xml_node category : selection.child("categories")) {
    if (unit.keywords.size() < max_keywords_per_unit) append_unique(unit.keywords, get_name(category));
  }
  for (const pugi::xml_node child : selection.child("selections")) {
    unit.options.push_back(get_name(child));
    unit.is_general = unit.is_general || roster_terms::is_general_mark(fold_case(unit.options.back()));
    accumulate_selection(child, unit, totals);
  }
}

void add_force_units(pugi::xml_node force, Roster& roster) {
  const std::string faction = roster_terms::get_faction_name(get_name(force, "catalogueName"));
  for (const pugi::xml_node selection : force.child("selections")) {
    RosterUnit unit{.name = get_name(selection), .custom_name = get_name(selection, "customName")};
    SelectionTotals totals;
    accumulate_selection(selection, unit, totals);
    unit.points = std::llround(totals.points);
    if (unit.points <= 0) continue;  // a configuration row, such as "Battle Size"
    unit.is_model_count_assumed = totals.models < 1;
    unit.models = static_cast<int>(std::clamp(totals.models, 1.0, max_roster_unit_models + 1.0));
    for (const pugi::xml_node category : selection.child("categories")) {
      if (category.attribute("primary").as_bool()) unit.category = get_name(category);
    }
    std::erase(unit.keywords, unit.category);
    if (roster.units.empty()) roster.faction = faction;
    if (faction != roster.faction) unit.faction = faction;
    roster.add_unit(std::move(unit));
  }
  for (const pugi::xml_node child : force.child("forces")) add_force_units(child, roster);
}

Roster make_roster(pugi::xml_node root, RosterFormat format) {
  if (!root) throw ValidationError(Diagnostic{.cause = {"roster-unknown-format"_msg}});
  Roster roster{.format = format, .title = get_name(root)};
  if (const auto points = find_points(root)) roster.stated_points = std::llround(*points);
  for (const pugi::xml_node force : root.child("forces")) add_force_units(force, roster);
  return roster;
}

}  // namespace

Roster parse_battlescribe_xml(std::string_view text) {
  // HTML, such as BattleScribe's printable export, would otherwise be reported as malformed XML.
  if (!text.contains("<roster")) throw ValidationError(Diagnostic{.cause = {"roster-unknown-format"_msg}});
  pugi::xml_document document;
  // pugixml expands no entity that a document defines, and loads no external one.
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) reject_syntax(text, static_cast<std::size_t>(result.offset), "XML");
  if (DepthValidator validator; !document.traverse(validator)) reject_nesting();
  return make_roster(document.child("roster"), RosterFormat::battlescribe);
}

Roster parse_new_recruit_json(std::string_view text) {
  pugi::xml_document document;
  JsonToXmlHandler handler(text, document);
  nlohmann::json::sax_parse(text, &handler);
  return make_roster(document.first_child().child("roster"), RosterFormat::new_recruit_json);
}

}  // namespace fieldpost
