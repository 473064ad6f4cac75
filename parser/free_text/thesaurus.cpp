#include "parser/free_text/thesaurus.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <stdexcept>

#include "base/text.hpp"
#include "base/yaml.hpp"

namespace fieldpost::free_text {
namespace {

// In the order of WordClass.
constexpr auto word_class_names = std::to_array<std::string_view>(
    {"filler",      "article",  "noun",      "courtesy", "greeting", "gratitude", "idiom",     "hedge",
     "conjunction", "negation", "condition", "deferral", "question", "auxiliary", "request",   "objection",
     "affirmation", "denial",   "self",      "opponent", "anaphor",  "all",       "rest",      "exception",
     "origin",      "past",     "future",    "increase", "decrease", "date",      "date_link", "continuation"});
static_assert(word_class_names.size() == static_cast<std::size_t>(WordClass::continuation) + 1);

// Returns the items of a YAML list, or of one comma-separated scalar, which is faster to parse.
std::vector<std::string> get_list_items(const Value& list) {
  std::vector<std::string> items;
  for (const Value& item : list.get_items()) items.push_back(item.get_text());
  const std::string text = list.get_text();
  for (const auto item : std::views::split(text, ',')) items.emplace_back(trim(std::string_view(item)));
  return items;
}

// Removes `separator` and what follows it from `text`, and returns what followed.
std::string split_off_suffix(std::string_view& text, char separator) {
  const std::size_t offset = text.find(separator);
  if (offset == std::string_view::npos) return {};
  std::string suffix(text.substr(offset + 1));
  text = text.substr(0, offset);
  return suffix;
}

}  // namespace

const Thesaurus& Thesaurus::get_default() {
  static const Thesaurus thesaurus(read_yaml(get_default_wording()));
  return thesaurus;
}

Thesaurus::Thesaurus(const Value& document) {
  for (const std::string& item : get_list_items(document["fillers"]))
    add_phrase({.tokens = tokenize(item), .word_class = WordClass::filler});
  for (const std::string& verb : get_list_items(document["confirm_first"])) hints_.emplace("confirm_first", verb);
  for (const auto& [name, list] : document["words"].get_members()) {
    const auto* const found = std::ranges::find(word_class_names, name);
    if (found == word_class_names.end()) throw std::logic_error("unknown word class " + name);
    for (const std::string& item : get_list_items(list)) {
      add_phrase({.tokens = tokenize(item), .word_class = static_cast<WordClass>(found - word_class_names.begin())});
    }
  }
  for (const auto& [meaning, list] : document["synonyms"].get_members()) {
    for (const std::string& pattern : get_list_items(list)) add_synonym(meaning, pattern);
  }
  const Value* hints = document.find("hints");
  if (hints == nullptr) return;
  for (const auto& [hint, list] : hints->get_members()) {
    for (const std::string& item : get_list_items(list)) hints_.emplace(hint, item);
  }
}

void Thesaurus::add_synonym(std::string_view meaning, std::string_view pattern) {
  Phrase phrase;
  phrase.value = split_off_suffix(meaning, '=');
  const std::string qualified_word = split_off_suffix(meaning, '.');
  if (!qualified_word.empty()) phrase.verb = meaning;
  phrase.word = qualified_word.empty() ? meaning : qualified_word;
  phrase.is_weak = pattern.ends_with('?');
  if (phrase.is_weak) pattern.remove_suffix(1);
  phrase.is_complement = pattern.contains('~');
  if (pattern.starts_with('_') || pattern.starts_with('~')) phrase.value_side = Phrase::Side::before;
  if (pattern.ends_with('_') || pattern.ends_with('~')) phrase.value_side = Phrase::Side::after;
  phrase.tokens = tokenize(pattern);
  add_phrase(std::move(phrase));
}

void Thesaurus::add_phrase(Phrase phrase) {
  if (phrase.tokens.empty()) return;
  const std::string stem = phrase.tokens.front().stem;
  if (!phrase.word_class && phrase.tokens.size() == 1) synonym_stems_[stem.front()].insert(stem);
  phrases_by_stem_[stem].push_back(std::move(phrase));
}

std::span<const Phrase> Thesaurus::find_phrases(const std::string& stem) const {
  const auto found = phrases_by_stem_.find(stem);
  return found == phrases_by_stem_.end() ? std::span<const Phrase>() : found->second;
}

std::vector<const Phrase*> Thesaurus::find_misspelt(const std::string& key) const {
  std::vector<const Phrase*> phrases;
  // The first two letters may have been swapped.
  for (const char initial : std::set(key.begin(), key.begin() + (key.size() > 1 ? 2 : 1))) {
    const auto stems = synonym_stems_.find(initial);
    if (stems == synonym_stems_.end()) continue;
    for (const std::string& stem : stems->second) {
      for (const Phrase& phrase : find_phrases(stem)) {
        if (phrase.word_class || phrase.tokens.size() > 1 || phrase.is_weak) continue;
        const std::string& target = phrase.tokens.front().key;
        // Too many real words are one letter away from a short one.
        if (target.size() < 4) continue;
        if (is_misspelling(key, target) || (key.size() > 4 && is_misspelling(key, target + 's')))
          phrases.push_back(&phrase);
      }
    }
  }
  return phrases;
}

}  // namespace fieldpost::free_text
