#include "parser/free_text/plausibility.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "parser/free_text/annotation.hpp"
#include "parser/free_text/period.hpp"

namespace fieldpost::free_text {
namespace {

template <class Predicate>
bool has_token(const AnnotatedLine& text, Predicate predicate) {
  return std::ranges::any_of(std::views::iota(std::size_t{0}, text.size()), predicate);
}

bool is_name_plausible(const AnnotatedLine& name, const Slot& slot, bool ends_line) {
  const auto is_lower_case = [&](std::size_t index) {
    return name[index].kind == Token::Kind::word && !name[index].is_capitalized;
  };
  // "a new army called Kites"
  const auto introduces_name = [&](std::size_t index) {
    return is_lower_case(index) && index > 0 && index + 1 < name.size() &&
           std::ranges::any_of(name.get_mentions(index), [](const Mention& mention) {
             return mention.is_synonym() && mention.phrase->word == "subject";
           });
  };
  const bool is_indefinite =
      slot.is_subject && name.size() > 1 && is_lower_case(0) && (name[0].key == "a" || name[0].key == "an");
  if (is_indefinite || has_token(name, introduces_name)) return false;
  std::size_t last = name.size() - 1;
  if (!ends_line || last == 0) return true;
  if (name[last].is_one_of("?")) return false;
  if (name[last].is_punctuation()) --last;
  const bool has_capitals = has_token(name, [&](std::size_t index) { return name[index].is_capitalized; });
  const bool is_trailing_filler = has_capitals && name.is_filler(last) && !name.has_class(last, WordClass::noun);
  return !is_lower_case(last) || !(name.has_class(last, WordClass::courtesy) || is_trailing_filler);
}

bool has_other_words_than_dates(const AnnotatedLine& text) {
  return has_token(text, [&](std::size_t index) {
    return text[index].kind == Token::Kind::word && !text.has_class(index, WordClass::date) &&
           !text.has_class(index, WordClass::date_link);
  });
}

bool is_slot_plausible(const Slot& slot, const Frame& frame, const std::string& value, std::string_view line,
                       const Thesauri& thesauri) {
  const AnnotatedLine text(value, thesauri);
  if (text.size() == 0) return true;
  switch (slot.type) {
    case Slot::Type::new_name:
      return std::ranges::any_of(tokenize(line), [](const Token& token) { return token.is_one_of("\""); }) ||
             is_name_plausible(text, slot, line.substr(0, line.find_last_not_of('.') + 1).ends_with(value));
    case Slot::Type::dates:
    case Slot::Type::unused:
      if (slot.is_period && normalize_period(value) != value) return false;
      // The dates that follow a named subject are for a person to read, and may be in any words.
      return frame.slots.front().type == Slot::Type::name || !has_other_words_than_dates(text);
    case Slot::Type::contact:
      return !value.contains('@') || !has_other_words_than_dates(text);
    case Slot::Type::score:
      return true;
    case Slot::Type::time_zone:
      return !value.contains('/') || !value.contains(' ');
    default:
      const bool follows_verb =
          slot.is_subject || (frame.slots.front().type == Slot::Type::unused && slot.field->keyword.empty());
      const bool follows_colon = line.substr(0, frame.verb->name.size() + 1).ends_with(':');
      return !follows_verb || follows_colon || text[0].is_capitalized || !text.has_class(0, WordClass::continuation);
  }
}

}  // namespace

bool has_lower_case_text(const Command& command, const Verb& verb) {
  const auto has_lower_case = [](const Field& field, const std::string& text) {
    if (text.empty()) return false;
    if (field.type == Field::Type::prose) return text.front() < 'A' || text.front() > 'Z';
    return field.type == Field::Type::new_name &&
           std::ranges::any_of(std::views::split(text, ' '), [](const auto& word) {
             return !word.empty() && word.front() >= 'a' && word.front() <= 'z';
           });
  };
  return has_lower_case(verb.subject, command.subject) || std::ranges::any_of(verb.fields, [&](const Field& field) {
           return has_lower_case(field, command.fields[get_field_key(field)].get_text());
         });
}

bool is_text_plausible(const Command& command, const Frame& frame, std::string_view line, const Thesauri& thesauri) {
  return std::ranges::all_of(frame.slots, [&](const Slot& slot) {
    const Field::Type type = slot.field->type;
    if ((type != Field::Type::prose && type != Field::Type::new_name) || slot.type == Slot::Type::name) return true;
    const std::string value = slot.is_subject ? command.subject : command.fields[slot.key].get_text();
    return is_slot_plausible(slot, frame, value, line, thesauri);
  });
}

}  // namespace fieldpost::free_text
