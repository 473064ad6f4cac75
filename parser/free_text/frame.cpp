#include "parser/free_text/frame.hpp"

#include <algorithm>
#include <set>

namespace fieldpost::free_text {
namespace {

bool has_any_hint(const Thesauri& thesauri, const std::string& hint, const std::string& item) {
  return std::ranges::any_of(thesauri, [&](const Thesaurus* thesaurus) { return thesaurus->has_hint(hint, item); });
}

Slot::Type get_slot_type(const Field& field) {
  switch (field.type) {
    case Field::Type::name:
      return Slot::Type::name;
    case Field::Type::new_name:
      return Slot::Type::new_name;
    case Field::Type::number:
      return Slot::Type::number;
    case Field::Type::choice:
      return Slot::Type::choice;
    case Field::Type::flag:
      return Slot::Type::flag;
    case Field::Type::prose:
      return Slot::Type::prose;
    case Field::Type::none:
      break;
  }
  return Slot::Type::unused;
}

Slot make_slot(const Verb& verb, const Field& field, const Thesauri& thesauri) {
  const bool is_subject = &field == &verb.subject;
  Slot slot{.field = &field,
            .key = is_subject ? "subject" : std::string(get_field_key(field)),
            .type = get_slot_type(field),
            .kind = field.kind,
            .is_subject = is_subject};
  if (slot.type == Slot::Type::unused) return slot;
  const auto has_hint = [&](const std::string& hint) {
    return has_any_hint(thesauri, hint, verb.name + "." + slot.key) || has_any_hint(thesauri, hint, slot.key);
  };
  slot.is_required = field.required || has_hint("required");
  slot.is_list = field.is_list && slot.type != Slot::Type::prose;
  if (slot.type == Slot::Type::prose || slot.type == Slot::Type::new_name) {
    if (has_hint("dates")) slot.type = Slot::Type::dates;
    if (has_hint("contacts")) slot.type = Slot::Type::contact;
    if (has_hint("time_zones")) slot.type = Slot::Type::time_zone;
    if (field.kind == "score") slot.type = Slot::Type::score;
    if (has_hint("unused")) slot.type = Slot::Type::unused;
    if (has_hint("battles")) {
      slot.type = Slot::Type::name;
      slot.kind = "battle";
    }
  }
  if (slot.type == Slot::Type::number && has_hint("queue_items")) slot.kind = "item";
  slot.is_implied = slot.is_required && has_any_hint(thesauri, "implied_kinds", slot.kind);
  slot.accepts_player = has_hint("contacts_or_players");
  slot.is_period = has_hint("periods");
  slot.suggests_verb = has_hint("suggests_verb");
  slot.implies_verb = has_hint("implies_verb");
  slot.repairs_rejection = has_hint("repairs_rejection");
  slot.defaults_to_origin = has_hint("defaults_to_origin");

  const auto has_same_type = [&](const Field& other) { return other.type == field.type && other.kind == field.kind; };
  if (has_hint("keyword_required")) {
    slot.keyword = Slot::Keyword::required;
  } else if (!slot.is_required && !field.keyword.empty() && slot.type != Slot::Type::choice &&
             slot.type != Slot::Type::score && !has_hint("keyword_optional")) {
    const bool is_distinct = slot.type == Slot::Type::name || (std::ranges::count_if(verb.fields, has_same_type) == 1 &&
                                                               slot.type != Slot::Type::new_name);
    slot.keyword = is_distinct ? Slot::Keyword::expected : Slot::Keyword::required;
  }
  return slot;
}

}  // namespace

Frame make_frame(const Verb& verb, const Thesauri& thesauri, bool is_referee) {
  Frame frame{.verb = &verb,
              .slots = {make_slot(verb, verb.subject, thesauri)},
              .needs_confirmation = has_any_hint(thesauri, "confirm_first", verb.name) ||
                                    (is_referee && has_any_hint(thesauri, "referee_confirms_first", verb.name)),
              .is_report = has_any_hint(thesauri, "reports", verb.name),
              .allows_past_tense = has_any_hint(thesauri, "past_tense", verb.name),
              .is_objection = has_any_hint(thesauri, "objections", verb.name),
              .is_documented_only = has_any_hint(thesauri, "documented_only", verb.name),
              .is_query = has_any_hint(thesauri, "queries", verb.name)};
  for (const Field& field : verb.fields) {
    if (frame.slots.size() == max_slot_count) break;
    frame.slots.push_back(make_slot(verb, field, thesauri));
    if (has_any_hint(thesauri, "sequence_numbers", field.keyword)) frame.is_repeatable = true;
  }
  return frame;
}

Thesaurus make_declared_words(std::span<const Verb> verbs) {
  std::set<std::string> words;
  for (const Verb& verb : verbs) {
    words.insert(verb.name);
    words.insert_range(verb.subject.choices);
    for (const Field& field : verb.fields) {
      words.insert(field.keyword);
      words.insert_range(field.choices);
    }
  }
  Thesaurus thesaurus;
  for (const std::string& word : words) {
    thesaurus.add_synonym(word, word);
    std::string joined = word;
    if (std::erase(joined, '-') > 0) thesaurus.add_synonym(word, joined);
  }
  return thesaurus;
}

}  // namespace fieldpost::free_text
