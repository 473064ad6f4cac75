#include "parser/yaml_order.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "parser/cutting.hpp"
#include "parser/field_value.hpp"

namespace fieldpost::parsing {
namespace {

// Adds the scalar `text` to `draft`. For a list field it may hold comma-separated values.
void add_scalar(Draft& draft, const std::string& text, Lexicon& lexicon) {
  DraftEntry& entry = draft.entries.back();
  const Field* field = entry.field;
  if (field == nullptr || !field->is_list || field->type == Field::Type::prose || text.size() > max_order_bytes ||
      read_value(*field, text, lexicon)) {
    return entry.values.push_back(text);
  }
  const Verb list_verb{.subject = *field};
  const Draft segmented_draft = segment_order(list_verb, Words(text), 0, lexicon);
  if (segmented_draft.entries.size() != 1 || segmented_draft.entries.front().field == nullptr ||
      text.find('#') != std::string::npos) {
    return entry.values.push_back(text);
  }
  draft.is_ambiguous = draft.is_ambiguous || segmented_draft.is_ambiguous;
  for (const std::string& value : segmented_draft.entries.front().values) entry.values.push_back(value);
}

bool is_flat(const Value& value) {
  return !value.has_kind(Value::Kind::map) &&
         std::ranges::all_of(value.get_items(), [](const Value& item) { return item.has_kind(Value::Kind::text); });
}

bool is_empty_subject(const Verb& verb, const Value& value, const Lexicon& lexicon) {
  if (value.has_kind(Value::Kind::null)) return true;
  if (verb.subject.type != Field::Type::none) return false;
  return read_value({.type = Field::Type::flag}, value.get_text(), lexicon) == Value(true);
}

ParseOutcome parse_order_map(const Verb& verb, const Value::Member& verb_member, const Value& item, Lexicon& lexicon) {
  Draft draft{&verb};
  for (const Value::Member& member : item.get_members()) {
    const auto& [key, value] = member;
    if (!is_flat(value))
      return make_rejection(&verb, {"yaml-nested-value"_msg, {{"typed", truncate_text(key, max_name_length)}}});
    if (&member == &verb_member) {
      if (is_empty_subject(verb, value, lexicon)) continue;
      draft.entries.push_back({&verb.subject});
    } else if (const Field* field = find_field(verb, key)) {
      // `via:` or `via: []` leaves an optional field out.
      const bool is_empty = value.get_text().empty() && value.get_items().empty();
      if (is_empty && field->type != Field::Type::flag) continue;
      draft.entries.push_back({field});
    } else {
      draft.entries.push_back({suggest_keyword(verb, key), {}, key});
    }
    if (value.has_kind(Value::Kind::text)) add_scalar(draft, value.get_text(), lexicon);
    for (const Value& element : value.get_items()) draft.entries.back().values.push_back(element.get_text());
  }
  return validate_draft(std::move(draft), lexicon);
}

}  // namespace

const Field* find_field(const Verb& verb, std::string_view key) {
  const Words words(key);
  for (const Field& field : verb.fields) {
    const std::size_t length =
        field.keyword.empty() ? words.match_keyword(0, get_field_key(field)) : words.match_keyword(0, field);
    if (length > 0 && length == words.size()) return &field;
  }
  return nullptr;
}

ParseOutcome parse_order_item(const Value& item, Lexicon& lexicon) {
  constexpr std::size_t max_keys = 64;
  if (item.has_kind(Value::Kind::text)) {
    const std::string text = item.get_text();
    if (auto outcome = parse_plain_order(text, lexicon)) return std::move(*outcome);
    return make_unknown_verb_error(text, lexicon);
  }
  if (item.get_members().empty()) return make_rejection(nullptr, {"yaml-not-an-order"_msg});
  if (item.get_members().size() > max_keys) return make_rejection(nullptr, {"order-too-long"_msg});
  // A program that sorts its keys does not put the verb first.
  std::vector<ParseOutcome> outcomes;
  for (const Value::Member& member : item.get_members()) {
    for (const Verb* verb : lexicon.find_verbs(member.first)) {
      outcomes.push_back(parse_order_map(*verb, member, item, lexicon));
    }
  }
  if (outcomes.empty()) return make_unknown_verb_error(item.get_members().front().first, lexicon);
  return select_best_outcome(std::move(outcomes));
}

}  // namespace fieldpost::parsing
