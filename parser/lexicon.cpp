#include "parser/lexicon.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace fieldpost::parsing {

std::vector<VerbMatch> Lexicon::match_leading_verbs(const Words& words) const {
  std::vector<VerbMatch> matches;
  for (const Verb& verb : verbs_) {
    const std::size_t length = words.match_keyword(0, verb.name);
    if (length == 0) continue;
    const auto is_shorter = [&](const VerbMatch& other) { return other.length < length; };
    matches.insert(std::ranges::find_if(matches, is_shorter), {&verb, length});
  }
  return matches;
}

std::vector<const Verb*> Lexicon::find_verbs(std::string_view input_text) const {
  const Words words(input_text);
  std::vector<const Verb*> matching_verbs;
  for (const auto& [verb, length] : match_leading_verbs(words)) {
    if (length == words.size()) matching_verbs.push_back(verb);
  }
  return matching_verbs;
}

std::string Lexicon::suggest_verb(std::string_view input_text) const {
  std::vector<std::string> names;
  names.reserve(verbs_.size());
  for (const Verb& verb : verbs_) names.push_back(verb.name);
  return find_closest(input_text, names);
}

std::optional<std::string> Lexicon::find_name(const std::string& kind, const std::string& folded_name) const {
  if (auto name = vocabulary_.find(kind, folded_name)) return name;
  for (const auto* name_map : {&declared_names_, &previous_declared_names_}) {
    if (name_map->empty()) continue;
    if (const auto name = name_map->find({kind, folded_name}); name != name_map->end()) return name->second;
  }
  return std::nullopt;
}

bool Lexicon::is_any_name(std::string_view input_text) const {
  const std::string folded_name = fold_case(input_text);
  const auto has_name = [&](const Field& field) {
    return field.type == Field::Type::name && find_name(field.kind, folded_name);
  };
  return std::ranges::any_of(
      verbs_, [&](const Verb& verb) { return has_name(verb.subject) || std::ranges::any_of(verb.fields, has_name); });
}

std::string Lexicon::suggest_name(const std::string& kind, std::string_view input_text) {
  // Thousands of errors on a large map must not block the inbox, so later ones get no suggestion.
  constexpr std::size_t max_comparisons = 1'000'000;
  KindAndName key(kind, input_text);
  if (const auto cached = suggestions_.find(key); cached != suggestions_.end()) return cached->second;
  if (comparison_count_ > max_comparisons) return {};
  const auto [candidates, is_first_use] = candidates_.try_emplace(kind);
  if (is_first_use) candidates->second = vocabulary_.get_candidates(kind);
  comparison_count_ += candidates->second.size() + 1;
  return suggestions_[std::move(key)] = find_closest(input_text, candidates->second);
}

void Lexicon::declare_name(const std::string& kind, const std::string& name) { add_alias(kind, name, name); }

void Lexicon::add_alias(const std::string& kind, const std::string& alias, const std::string& name) {
  declared_names_.try_emplace({kind, fold_case(alias)}, name);
}

void Lexicon::add_work(std::size_t work) {
  constexpr std::size_t max_work = 300'000'000;
  work_ += work;
  if (work_ > max_work) throw WorkLimitExceeded();
}

bool Lexicon::start_next_pass() {
  const bool has_changed = declared_names_ != previous_declared_names_;
  previous_declared_names_ = std::exchange(declared_names_, {});
  return has_changed;
}

}  // namespace fieldpost::parsing
