#include "roster/unit_line.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "roster/terms.hpp"

namespace fieldpost::roster_text {
namespace {

bool is_upper_case(char byte) { return byte >= 'A' && byte <= 'Z'; }

// Splits `text` at each of `separators` that is outside brackets, and omits empty fields.
std::vector<std::string_view> split_fields(std::string_view text, std::initializer_list<std::string_view> separators) {
  std::vector<std::string_view> fields;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (text[offset] == '(' || text[offset] == '[') ++depth;
    if (text[offset] == ')' || text[offset] == ']') depth = std::max(depth - 1, 0);
    if (depth > 0 || offset < start) continue;
    for (const std::string_view separator : separators) {
      if (!text.substr(offset).starts_with(separator)) continue;
      fields.push_back(trim_separators(text.substr(start, offset - start)));
      start = offset + separator.size();
      break;
    }
  }
  fields.push_back(trim_separators(text.substr(start)));
  std::erase(fields, "");
  return fields;
}

// Returns N if `folded` is "N", or N with one of `prefixes` or `suffixes`.
std::optional<int> parse_quantity(std::string_view folded, std::initializer_list<std::string_view> prefixes,
                                  std::initializer_list<std::string_view> suffixes) {
  std::optional<std::int64_t> number;
  for (const std::string_view prefix : prefixes) {
    if (!number && folded.starts_with(prefix)) number = parse_number(folded.substr(prefix.size()));
  }
  for (const std::string_view suffix : suffixes) {
    if (!number && folded.ends_with(suffix)) number = parse_number(folded.substr(0, folded.size() - suffix.size()));
  }
  if (!number || *number < 1) return std::nullopt;
  return static_cast<int>(std::min<std::int64_t>(*number, max_roster_unit_models + 1));
}

// Applies `field` to `result` if it is a model count, wounds, a category or the general's mark.
bool apply_attribute(std::string_view field, UnitLine& result) {
  const std::string folded = fold_case(field);
  RosterUnit& unit = result.unit;
  if (const auto count = parse_quantity(folded, {"", "x", "×", "models"}, {"x", "models", "model"});
      count && !result.has_count) {
    unit.models = *count;
    result.has_count = true;
  } else if (const auto wounds = parse_quantity(folded, {"wounds", "w"}, {"wounds", "wound", "w"})) {
    unit.wounds = wounds;
  } else if (roster_terms::is_general_mark(folded)) {
    unit.is_general = true;
  } else if (!roster_terms::is_category(folded)) {
    return false;
  } else if (unit.category.empty()) {
    unit.category = field;
  } else {
    unit.keywords.emplace_back(field);
  }
  return true;
}

// Removes New Recruit's "Char1:", or a category as in "HQ:" or "[Leader]", from the start of
// `text`.
void consume_label(std::string_view& text, RosterUnit& unit) {
  const bool is_enclosed = text.starts_with('[');
  const std::size_t end = text.find(is_enclosed ? ']' : ':');
  if (end == std::string_view::npos || trim_separators(text.substr(end + 1)).empty()) return;
  const std::string_view label = text.substr(0, end).substr(is_enclosed ? 1 : 0);
  const bool is_reference =
      label.size() > 4 && label.find_first_of("0123456789 ") == 4 && label[4] != ' ' && parse_number(label.substr(4));
  const std::string folded = fold_case(label);
  if (is_reference) {
    if (folded.starts_with("char")) unit.category = "Character";
  } else if (is_enclosed || roster_terms::is_category(folded)) {
    unit.category = label;
  } else if (roster_terms::is_general_mark(folded)) {
    unit.is_general = true;
  } else if (folded != "leads") {
    return;
  }
  text = trim_separators(text.substr(end + 1));
}

// Removes attributes such as "*GENERAL*", "(HQ)", "[20]" and "x10" from the end of `name`.
void consume_name_suffixes(std::string_view& name, UnitLine& result) {
  for (;;) {
    const bool is_enclosed = name.ends_with(')') || name.ends_with(']');
    const std::size_t start = name.find_last_of(is_enclosed ? "([" : " ");
    if (start == std::string_view::npos || start == 0) return;
    std::string_view suffix = name.substr(start + 1);
    if (is_enclosed) {
      suffix.remove_suffix(1);
      UnitLine updated = result;
      if (!std::ranges::all_of(split_fields(suffix, {","}),
                               [&](auto field) { return apply_attribute(field, updated); }))
        return;
      result = std::move(updated);
    } else {
      const bool is_category = is_upper_case(name.front()) && result.unit.category.empty() &&
                               roster_terms::is_category(suffix) && name.substr(0, start).contains(' ');
      const bool is_marked = is_category || suffix.starts_with('*') || parse_quantity(suffix, {"x", "X", "×"}, {});
      if (!is_marked || !apply_attribute(trim_separators(suffix), result)) return;
    }
    name = trim_separators(name.substr(0, start));
  }
}

// Returns the name at the start of the comma-separated `text`, and appends the rest to `fields`.
// A title is part of the name, as in "Orm, the Unbowed" and "Orm, Lord of the Fens".
std::string_view split_name(std::string_view text, std::vector<std::string_view>& fields, bool is_typed) {
  std::vector<std::string_view> parts = split_fields(text, {","});
  if (parts.size() < 2) return text;
  const std::string_view second = parts[1];
  UnitLine ignored;
  const bool is_title = second.starts_with("the ") || second.starts_with("The ") ||
                        (is_typed && is_upper_case(second.front()) && !apply_attribute(second, ignored)) ||
                        std::ranges::any_of(std::initializer_list<std::string_view>{"Lord of", "Lady of", "King of",
                                                                                    "Queen of", "Prince of"},
                                            [&](auto title) { return second.starts_with(title); });
  fields.insert(fields.end(), parts.begin() + (is_title ? 2 : 1), parts.end());
  return is_title ? std::string_view(parts[0].begin(), second.end()) : parts[0];
}

// Parses a typed line, whose fields are in any order, and returns its name.
std::string_view parse_typed_fields(std::string_view text, UnitLine& result) {
  std::vector<std::string_view> fields =
      split_fields(text, {" - ", " – ", " — ", "–", "—", "|", ";", ": ", " / ", " @ ", " = "});
  if (fields.empty()) return {};
  // A name can also be a category, as in "Lord - hq - 90pts", so the first field is the default.
  auto name_field = std::ranges::find_if(fields, [](std::string_view field) {
    UnitLine ignored;
    return !apply_attribute(field, ignored);
  });
  if (name_field == fields.end() ||
      (is_upper_case(text.front()) && std::islower(static_cast<unsigned char>(name_field->front())) != 0))
    name_field = fields.begin();
  std::string_view name = *name_field;
  fields.erase(name_field);
  if (fields.empty()) name = split_name(name, fields, /*is_typed=*/true);
  if (const auto count = consume_count(name)) {
    result.unit.models = *count;
    result.has_count = true;
  }
  for (const std::string_view field : fields) {
    for (const std::string_view part : split_fields(field, {","})) {
      if (!apply_attribute(part, result)) result.unit.keywords.emplace_back(part);
    }
  }
  return name;
}

}  // namespace

std::optional<UnitLine> parse_unit_line(const TextLine& line, RosterFormat format) {
  UnitLine result{.unit = {.line = line.number}};
  RosterUnit& unit = result.unit;
  const PointsToken points = line.points.value_or(PointsToken{.prefix = line.text});
  const bool is_typed =
      format == RosterFormat::plain_text || (!points.is_enclosed() && format != RosterFormat::old_world_builder);
  const std::string text = is_typed ? points.prefix + " | " + points.suffix : points.prefix;
  std::string_view name = trim_separators(text);
  consume_label(name, unit);
  if (is_typed) {
    name = parse_typed_fields(name, result);
  } else {
    std::vector<std::string_view> options{points.suffix};
    if (points.notation == Notation::bare) name = split_name(name, options, /*is_typed=*/false);
    for (const std::string_view option : options) add_options(option, unit);
    if (const auto count = consume_count(name)) {
      unit.models = *count;
      result.has_count = true;
    }
  }
  consume_name_suffixes(name, result);
  unit.name = trim_separators(name);
  unit.points = points.value * (points.is_per_model ? unit.models : 1);
  const bool has_letter =
      std::ranges::any_of(unit.name, [](unsigned char byte) { return std::isalpha(byte) != 0 || byte >= 0x80; });
  if (!has_letter || (is_typed && consume_count(name))) return std::nullopt;
  return result;
}

void add_options(std::string_view text, RosterUnit& unit) {
  for (const std::string_view option : split_fields(text, {",", "·", ": "})) {
    unit.is_general = unit.is_general || roster_terms::is_general_mark(fold_case(option));
    unit.options.emplace_back(option);
  }
}

}  // namespace fieldpost::roster_text
