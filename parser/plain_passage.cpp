// Finds where a plain-text order ends: mail clients wrap long lines, and prose spans lines.
#include <algorithm>

#include "base/text.hpp"
#include "parser/cutting.hpp"
#include "parser/footer.hpp"
#include "parser/plain_order.hpp"

namespace fieldpost::parsing {
namespace {

// Returns the last field of the order in `outcome` if it has `type`, or null.
const Field* find_trailing_field(const ParseOutcome& outcome, Field::Type type) {
  if (outcome.draft.entries.empty()) return nullptr;
  const DraftEntry& last_entry = outcome.draft.entries.back();
  return last_entry.field != nullptr && last_entry.field->type == type ? last_entry.field : nullptr;
}

const Field* find_leading_keyword(const Verb& verb, const Words& words) {
  const auto found =
      std::ranges::find_if(verb.fields, [&](const Field& field) { return words.match_keyword(0, field) > 0; });
  return found != verb.fields.end() ? &*found : nullptr;
}

// Whether `joined` has a new name that is in neither `first_line` nor `second_line`, or that is all that the second
// line starts with. Unless the first was wrapped, the two lines are then unrelated.
bool has_joined_name(const ParseOutcome& joined_outcome, std::string_view first_line, std::string_view second_line) {
  return std::ranges::any_of(joined_outcome.draft.entries, [&](const DraftEntry& entry) {
    return entry.field != nullptr && entry.field->type == Field::Type::new_name &&
           std::ranges::any_of(entry.values, [&](const std::string& name) {
             return !first_line.contains(name) && (!second_line.contains(name) || second_line.starts_with(name));
           });
  });
}

enum class Continuation { separate, remainder, ambiguous };

// Classifies `next_line` by comparing the previous order parsed without it (`unjoined_outcome`) and with it
// (`joined_outcome`).
Continuation classify_next_line(const ParseOutcome& unjoined_outcome, const ParseOutcome& joined_outcome,
                                const Line& next_line, bool is_adjacent, Lexicon& lexicon) {
  constexpr std::size_t short_line_word_count = 4;
  const Words words(next_line.content, short_line_word_count + 1);
  const Field* keyword = find_leading_keyword(*unjoined_outcome.draft.verb, words);
  if (is_valid_order(next_line.content, lexicon)) {
    return keyword != nullptr && joined_outcome.is_valid() && is_adjacent ? Continuation::ambiguous
                                                                          : Continuation::separate;
  }
  const bool improves_score = joined_outcome.get_score() > unjoined_outcome.get_score();
  if (keyword != nullptr) {
    const bool is_lower_case = next_line.content.front() >= 'a' && next_line.content.front() <= 'z';
    const bool is_unused = std::ranges::count(unjoined_outcome.draft.entries, keyword, &DraftEntry::field) == 0;
    if (improves_score || (is_unused && is_lower_case)) return Continuation::remainder;
    if (is_adjacent && (joined_outcome.is_valid() || (is_unused && words.size() < short_line_word_count))) {
      return Continuation::remainder;
    }
    return Continuation::separate;
  }
  if (!is_adjacent || !lexicon.match_leading_verbs(words).empty()) return Continuation::separate;
  if (!unjoined_outcome.is_valid()) {
    const bool is_continuation = joined_outcome.subject_score > unjoined_outcome.subject_score ||
                                 joined_outcome.diagnostics.size() <= unjoined_outcome.diagnostics.size();
    return joined_outcome.is_valid() || (improves_score && is_continuation) ? Continuation::remainder
                                                                            : Continuation::separate;
  }
  if (words.is_punctuation(0, ',')) return Continuation::remainder;
  if (improves_score && words.size() > 0 && suggest_keyword(*unjoined_outcome.draft.verb, words[0].key) != nullptr) {
    return Continuation::remainder;
  }
  const bool ends_in_free_text = find_trailing_field(joined_outcome, Field::Type::new_name) != nullptr ||
                                 find_trailing_field(joined_outcome, Field::Type::prose) != nullptr;
  if (!joined_outcome.is_valid() || ends_in_free_text) return Continuation::separate;
  return improves_score ? Continuation::remainder : Continuation::ambiguous;
}

// Appends the continuation lines of `prose` to `text`, and returns the index after them.
std::size_t append_prose_lines(std::string& text, const Field& prose, Lines lines, std::size_t end, Lexicon& lexicon) {
  for (; end < lines.size(); ++end) {
    const Line& line = lines[end];
    if (line.kind != Line::Kind::content && !line.input_text.starts_with('#')) break;
    if (!prose.is_list && (line.is_bulleted || !is_likely_wrapped(lines[end - 1]))) break;
    if (starts_footer(line, lines[end - 1])) break;
    // An invalid order ends it too, or the sender's plans would be sent to another player.
    const auto order = parse_plain_order(line.content, lexicon);
    if (order && (order->is_valid() || order->get_score() > 0)) break;
    if (order && order->draft.verb == nullptr && !Words(line.content, 3).is_end(2)) break;
    if (const auto key_value = split_key(line.content);
        key_value && (normalize_keyword(key_value->key) == "orders" || !lexicon.find_verbs(key_value->key).empty())) {
      break;
    }
    if (prose.is_list && lexicon.is_free_text_order && lexicon.is_free_text_order(line.content)) break;
    text += prose.is_list ? "\n" : " ";
    text += line.input_text;
  }
  return end;
}

// Whether `lines[index]` is a valid order that may also be wrapped prose: "tell Bob If you cannot play on Saturday,
// then I suggest that you just" / "concede F6."
bool may_continue_prose(Lines lines, std::size_t index, Lexicon& lexicon) {
  if (index == lines.size() || lines[index].kind != Line::Kind::content || lines[index].is_bulleted) return false;
  const Line& previous = lines[index - 1];
  if (!is_likely_wrapped(previous) ||
      std::string_view(".!?").find(previous.input_text.back()) != std::string_view::npos)
    return false;
  const auto order = parse_plain_order(lines[index].content, lexicon);
  return order && order->is_valid() && order->field_score == 0;
}

// Whether `lines[index]` is the last word of a wrapped sentence and not an order: "I will write again when I am" /
// "ready."
bool ends_wrapped_sentence(Lines lines, std::size_t index, Lexicon& lexicon) {
  if (index == 0 || lines[index].is_bulleted || !Words(lines[index].content, 3).is_end(1)) return false;
  const Line& previous = lines[index - 1];
  return previous.kind == Line::Kind::content && is_likely_wrapped(previous) && previous.input_text.back() >= 'a' &&
         previous.input_text.back() <= 'z' && !split_key(previous.content) && lines[index].content.ends_with('.') &&
         !parse_plain_order(previous.content, lexicon);
}

}  // namespace

Passage read_plain_passage(Lines lines, std::size_t first, Lexicon& lexicon) {
  constexpr int max_joins = 16;
  std::string text(lines[first].is_bulleted ? unquote(lines[first].content) : lines[first].content);
  std::size_t end = first + 1;
  auto outcome = parse_plain_order(text, lexicon);
  if (!outcome || ends_wrapped_sentence(lines, first, lexicon)) return {.end = end};

  for (int join_count = 0; outcome->draft.verb != nullptr; ++join_count) {
    const Verb* verb = outcome->draft.verb;
    if (const Field* prose = find_trailing_field(*outcome, Field::Type::prose)) {
      const std::size_t prose_end = append_prose_lines(text, *prose, lines, end, lexicon);
      if (prose_end > end) outcome = parse_plain_order(text, lexicon).value_or(*outcome);
      end = prose_end;
      if (prose->is_list && may_continue_prose(lines, end, lexicon)) {
        outcome = make_rejection(verb, {"ambiguous-line-break"_msg});
        ++end;
      }
      break;
    }
    const std::size_t index = find_next_text_line(lines, end - 1);
    if (index == lines.size() || lines[index].kind != Line::Kind::content || lines[index].is_bulleted) break;
    if (has_horizontal_rule(lines.subspan(end, index - end))) break;
    const Line& next_line = lines[index];
    // Under a complete order, three underscores are a rule and not a blank of the order form.
    if (next_line.input_text == "___" && outcome->is_valid() && !text.contains("___")) break;
    // Most lines are followed by another order, and need no second parse.
    const Words prefix(next_line.content, 4);
    if (find_leading_keyword(*verb, prefix) == nullptr && !lexicon.match_leading_verbs(prefix).empty()) break;

    // Drop a trailing comment: it would hide the remainder, and the first half would be accepted alone.
    const Words words(text);
    std::size_t word_count = 0;
    while (word_count < words.size() && !words.is_punctuation(word_count, '#')) ++word_count;
    std::string joined_text = std::string(words.get_text(0, word_count)) + " " + std::string(next_line.content);
    auto joined_outcome = parse_plain_order(joined_text, lexicon);
    if (!joined_outcome ||
        (!is_likely_wrapped(lines[end - 1]) && has_joined_name(*joined_outcome, text, next_line.content)))
      break;
    const Continuation continuation = classify_next_line(*outcome, *joined_outcome, next_line, index == end, lexicon);
    if (continuation == Continuation::separate) break;
    end = index + 1;
    if (continuation == Continuation::ambiguous || join_count == max_joins) {
      outcome = make_rejection(
          verb, {continuation == Continuation::ambiguous ? "ambiguous-line-break"_msg : "order-too-long"_msg});
      break;
    }
    text = std::move(joined_text);
    outcome = std::move(joined_outcome);
  }
  Passage passage{.end = end};
  passage.orders.push_back({lines[first].number, std::move(*outcome)});
  return passage;
}

}  // namespace fieldpost::parsing
