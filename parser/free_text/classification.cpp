#include "parser/free_text/classification.hpp"

#include <algorithm>
#include <ranges>

namespace fieldpost::free_text {
namespace {

constexpr std::string_view sentence_terminators = ".!?;";

// Whether a question word starts a clause at `index`.
bool starts_question(const AnnotatedLine& line, std::size_t index) {
  if (!line.has_class(index, WordClass::question)) return false;
  return index == 0 || line[index - 1].is_punctuation() || line.has_class(index - 1, WordClass::greeting) ||
         line.has_class(index - 1, WordClass::courtesy) || line.has_class(index - 1, WordClass::conjunction);
}

// Whether the sentence of the token at `index` starts like "Should Iron Fists move", which asks without a mark.
bool starts_with_auxiliary(const AnnotatedLine& line, std::size_t index) {
  while (index > 0 && !line[index - 1].is_one_of(sentence_terminators)) --index;
  return index + 1 < line.size() && line.has_class(index, WordClass::auxiliary) &&
         (line.is_value(index + 1) || line.has_class(index + 1, WordClass::all) ||
          line.has_class(index + 1, WordClass::opponent));
}

bool is_player_name(const AnnotatedLine& line, std::size_t index) {
  for (std::size_t begin = index - std::min<std::size_t>(index, 3); begin <= index; ++begin) {
    for (const Mention& mention : line.get_mentions(begin)) {
      if (mention.kind == "player" && mention.end > index && !mention.is_common_word) return true;
    }
  }
  return false;
}

// A capitalized word that resembles nothing in the game, as in a signature.
bool is_unknown_name(const AnnotatedLine& line, std::size_t index) {
  const std::string_view text = line.get_text(index, index + 1);
  return line[index].is_capitalized && line.is_unknown(index) && !line.is_value(index) &&
         line.get_mentions(index).empty() && line[index].key.find_first_of("0123456789") == std::string::npos &&
         std::ranges::any_of(text, [](char byte) { return byte >= 'a' && byte <= 'z'; });
}

}  // namespace

Mood get_mood(const AnnotatedLine& line, std::size_t index) {
  std::size_t end = index;
  while (end < line.size() && !line[end].is_one_of(sentence_terminators)) ++end;
  const bool has_question_mark = end < line.size() && line[end].is_one_of("?");
  for (std::size_t first = index + 1; first-- > 0;) {
    if (first < index && line[first].is_one_of(sentence_terminators)) break;
    // Within a sentence, "..., which is" and "..., was a draw" ask nothing.
    const bool starts_sentence = first == 0 || line[first - 1].is_one_of(sentence_terminators);
    if (!starts_question(line, first) || !(has_question_mark || starts_sentence)) continue;
    // "Could the smith make spears, please?"
    const bool is_request = first + 3 < end && line.has_class(first + 3, end, WordClass::request);
    return is_request ? Mood::request : Mood::question;
  }
  return has_question_mark || starts_with_auxiliary(line, index) ? Mood::request : Mood::statement;
}

std::optional<LineKind> classify_formula(const AnnotatedLine& line) {
  using enum WordClass;
  bool has_formula = false;
  bool has_other_word = false;
  bool has_unknown_name = false;
  for (std::size_t index = 0; index < line.size(); ++index) {
    if (line[index].is_one_of("?") && !line.has_class(index - 1, courtesy)) return std::nullopt;
    if (line[index].is_punctuation()) continue;
    if (line.has_class(index, greeting) || line.has_class(index, courtesy) || line.has_class(index, affirmation) ||
        line.has_class(index, denial) || is_player_name(line, index)) {
      has_formula = true;
    } else if (line.is_filler(index) && !line.is_value(index)) {
      has_other_word = true;
    } else if (is_unknown_name(line, index)) {
      has_unknown_name = true;
    } else {
      return std::nullopt;
    }
  }
  if (has_unknown_name && (line.has_class(0, line.size(), affirmation) || line.has_class(0, line.size(), denial)))
    return std::nullopt;
  const bool says_yes = line.has_class(0, line.size(), affirmation);
  const bool says_no = line.has_class(0, line.size(), denial);
  if ((says_yes && says_no) || (has_other_word && !has_formula)) return std::nullopt;
  // "Ok, hang on" does not say yes.
  if (says_yes) return has_other_word ? std::nullopt : std::optional(LineKind::affirmation);
  if (says_no) return has_other_word ? std::nullopt : std::optional(LineKind::denial);
  return LineKind::ignorable;
}

LineKind classify_text(const AnnotatedLine& line) {
  if (const auto kind = classify_formula(line)) return *kind;
  if (line.has_class(0, line.size(), WordClass::objection)) return LineKind::objection;
  // "No, he lost 5."
  if (line.has_class(0, WordClass::denial) && line.size() > 1 && line[1].is_punctuation()) return LineKind::objection;
  const auto is_question = [&](std::size_t index) {
    return line[index].is_one_of("?") || (starts_question(line, index) && get_mood(line, index) == Mood::question);
  };
  return std::ranges::any_of(std::views::iota(std::size_t{0}, line.size()), is_question) ? LineKind::question
                                                                                         : LineKind::prose;
}

}  // namespace fieldpost::free_text
