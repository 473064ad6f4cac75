#include "parser/plain_order.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "parser/cutting.hpp"
#include "parser/quoting.hpp"

namespace fieldpost::parsing {
namespace {

constexpr std::size_t prefix_word_count = 6;

// After a verb, these begin a sentence and not a name: "Tell me more", "Move along".
bool is_stop_word(std::string_view key) {
  static constexpr auto words = std::to_array<std::string_view>(
      {"about", "again", "all",    "along", "are",  "as",   "away",  "but",  "for",  "from", "he",
       "her",   "him",   "i",      "if",    "is",   "it",   "looks", "me",   "now",  "of",   "on",
       "out",   "over",  "please", "she",   "so",   "that", "them",  "they", "this", "to",   "up",
       "us",    "was",   "we",     "were",  "what", "when", "will",  "with", "you",  "your"});
  return std::ranges::find(words, key) != words.end();
}

bool has_unexpected_words(const Draft& draft) {
  return std::ranges::any_of(draft.entries, [](const DraftEntry& entry) { return entry.field == nullptr; });
}

bool has_keyword(const Draft& draft) {
  return std::ranges::any_of(draft.entries, [](const DraftEntry& entry) {
    return entry.field != nullptr && !entry.field->keyword.empty() && entry.unknown_keyword.empty();
  });
}

// Whether the invalid order in `outcome` is more likely a sentence that starts with a verb. `first` is the index in
// `words` after the verb.
bool is_ordinary_sentence(const ParseOutcome& outcome, const Words& words, std::size_t first) {
  if (outcome.get_score() > 0 || words.is_end(first) || words.is_punctuation(first, ':')) return false;
  const Field& subject = outcome.draft.verb->subject;
  if (subject.type == Field::Type::prose || outcome.draft.entries.empty()) return false;
  if (is_stop_word(words[first].key)) return true;
  if (has_keyword(outcome.draft)) return false;
  if (subject.type == Field::Type::none) return true;
  return !subject.required && !words.is_end(first + 1);
}

// Reads "5 Terminators" as a name and its number of models, unless `draft` gives that number.
Draft split_count(Draft draft) {
  const Verb& verb = *draft.verb;
  const auto models = std::ranges::find(verb.fields, "models", &Field::keyword);
  if (verb.subject.type != Field::Type::new_name || models == verb.fields.end() || draft.entries.empty() ||
      draft.entries.front().field != &verb.subject || draft.entries.front().values.size() != 1 ||
      std::ranges::contains(draft.entries, &*models, &DraftEntry::field))
    return draft;
  std::string& name = draft.entries.front().values.front();
  if (const std::size_t length = find_count_prefix(name); length > 0) {
    std::string count = name.substr(0, name.find_first_not_of("0123456789"));
    name.erase(0, length);
    draft.entries.insert(draft.entries.begin() + 1, {&*models, {std::move(count)}});
  }
  return draft;
}

ParseOutcome parse_with_verbs(const std::vector<VerbMatch>& matches, const Words& words, Lexicon& lexicon) {
  std::vector<ParseOutcome> outcomes;
  outcomes.reserve(matches.size());
  for (const auto& [verb, length] : matches) {
    outcomes.push_back(validate_draft(split_count(segment_order(*verb, words, length, lexicon)), lexicon));
  }
  return select_best_outcome(std::move(outcomes));
}

// Whether the rest of a line whose first word is a near miss looks like that verb's order.
bool is_likely_order(const ParseOutcome& outcome, const Words& words, const Lexicon& lexicon) {
  if (outcome.field_score > 0) return true;
  // Without a recognised field, "Well Ana, ..." and the signature "Ron" would be false positives.
  const std::string& input_text = words[0].key;
  const std::string& verb_name = outcome.draft.verb->name;
  if (input_text.ends_with('?')) return false;
  if (input_text.front() != verb_name.front() && !std::ranges::is_permutation(input_text, verb_name)) return false;
  if (outcome.subject_score > 0) return !has_unexpected_words(outcome.draft);
  return words.is_end(1) && outcome.is_valid() && input_text.size() > 3 && !lexicon.is_any_name(input_text);
}

std::optional<ParseOutcome> parse_misspelt_order(std::string_view text, const Words& prefix, Lexicon& lexicon) {
  if (text.size() > max_order_bytes || prefix.size() == 0 || prefix[0].key.empty()) return {};
  std::vector<VerbMatch> matches;
  for (const std::size_t length : {1, 2}) {
    if (length > prefix.size() || !matches.empty()) break;
    const std::string verb_name = lexicon.suggest_verb(prefix.get_text(0, length));
    if (verb_name.empty()) continue;
    for (const Verb* verb : lexicon.find_verbs(verb_name)) matches.push_back({verb, length});
  }
  if (matches.empty()) return std::nullopt;
  const Words words(text);
  // The first half of a hyphenated verb is a near miss of it, whatever the second half is.
  const std::size_t match_count = matches.size();
  for (std::size_t index = 0; index < match_count; ++index) {
    const Verb* verb = matches[index].verb;
    if (words.size() > 1 && verb->name.find('-') != std::string::npos) matches.push_back({verb, 2});
  }
  const ParseOutcome outcome = parse_with_verbs(matches, words, lexicon);
  if (!is_likely_order(outcome, words, lexicon)) return std::nullopt;
  return make_unknown_verb_error(words.get_text(0, matches.front().length), lexicon);
}

}  // namespace

std::optional<ParseOutcome> parse_plain_order(std::string_view text, Lexicon& lexicon) {
  const Words prefix(text, prefix_word_count);
  const std::vector<VerbMatch> matches = lexicon.match_leading_verbs(prefix);
  if (matches.empty()) return parse_misspelt_order(text, prefix, lexicon);
  const auto& [verb, length] = matches.front();
  if (text.size() > max_order_bytes) return make_rejection(verb, {"order-too-long"_msg});
  const Words words(text);
  ParseOutcome outcome = parse_with_verbs(matches, words, lexicon);
  if (!outcome.is_valid() && is_ordinary_sentence(outcome, words, length)) return std::nullopt;
  return outcome;
}

bool is_valid_order(std::string_view text, Lexicon& lexicon) {
  if (lexicon.match_leading_verbs(Words(text, prefix_word_count)).empty()) return false;
  const auto outcome = parse_plain_order(text, lexicon);
  return outcome && outcome->is_valid();
}

ParseOutcome make_unknown_verb_error(std::string_view input_text, const Lexicon& lexicon) {
  return make_rejection(nullptr, {"unknown-verb"_msg, {{"typed", truncate_text(input_text, max_name_length)}}},
                        lexicon.suggest_verb(input_text));
}

}  // namespace fieldpost::parsing
