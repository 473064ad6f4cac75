#include "engine/view/order_detection.hpp"

#include <array>
#include <set>

#include "base/text.hpp"

namespace fieldpost {
namespace {

using WordList = std::vector<std::string>;

// Splits the folded `text` at ASCII characters other than letters and digits.
WordList split_folded_words(std::string_view text) {
  WordList words(1);
  for (const char byte : fold_case(text)) {
    const bool in_word =
        static_cast<unsigned char>(byte) >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
    if (in_word) {
      words.back() += byte;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// Names of any number of words, matched without regard to case or punctuation.
class NameIndex {
 public:
  void add_name(std::string_view name) {
    const WordList words = split_folded_words(name);
    max_word_count_ = std::max(max_word_count_, words.size());
    names_.insert(join(words, " "));
  }

  // Whether a name starts at `words[index]`.
  bool matches_at(const WordList& words, std::size_t index) const {
    std::string phrase;
    for (std::size_t end = index; end < std::min(words.size(), index + max_word_count_); ++end) {
      if (end > index) phrase += ' ';
      phrase += words[end];
      if (names_.contains(phrase)) return true;
    }
    return false;
  }

  bool occurs_in(const WordList& words) const {
    for (std::size_t index = 0; index < words.size(); ++index) {
      if (matches_at(words, index)) return true;
    }
    return false;
  }

 private:
  std::set<std::string> names_;
  std::size_t max_word_count_ = 0;
};

class OrderDetector {
 public:
  OrderDetector(const Rules& rules, const View& view, const ParsedOrders& parsed)
      : map_(view.get_map()), signature_(split_folded_words(view.get_player_name())) {
    std::set<std::string> ordered_subjects;
    for (const Command& command : parsed.commands) ordered_subjects.insert(command.subject);
    for (const Order& order : view.orders) ordered_subjects.insert(order.subject);
    for (const char* kind : std::array{"force", "unit", "hero", "battle"}) {
      const auto provider = rules.name_providers.find(kind);
      if (provider == rules.name_providers.end()) continue;
      for (const std::string& name : provider->second(view)) {
        subjects_.add_name(name);
        if (!ordered_subjects.contains(name)) subjects_without_order_.add_name(name);
      }
    }
    for (const Site& site : map_.sites) sites_.add_name(site.name);
    for (const OrderRule& rule : rules.orders) {
      if (rule.effect == OrderRule::Effect::standing) verbs_.add_name(rule.verb.name);
    }
  }

  bool is_likely_order(std::string_view line, bool is_echoed) const {
    if (line.starts_with('>')) return false;
    const WordList words = split_folded_words(line);
    // A sample line may have been edited with its echo mark intact, or left unedited beside the order.
    if (is_echoed) return subjects_without_order_.occurs_in(words);
    if (words == signature_) return false;
    return subjects_.occurs_in(words) || verbs_.matches_at(words, 0) || mentions_place(words);
  }

 private:
  // A place that starts the line or follows "of" is treated as part of a signature.
  bool mentions_place(const WordList& words) const {
    for (std::size_t index = 1; index < words.size(); ++index) {
      if (words[index - 1] == "of") continue;
      if (map_.is_grid() ? map_.find_place(words[index]).has_value() : sites_.matches_at(words, index)) return true;
    }
    return false;
  }

  const Map& map_;
  WordList signature_;
  NameIndex subjects_;
  NameIndex subjects_without_order_;
  NameIndex sites_;
  NameIndex verbs_;
};

}  // namespace

bool detect_possible_order(const Rules& rules, const View& view, std::string_view text, const ParsedOrders& parsed) {
  const auto is_ignorable = [](const SkippedLine& skipped) {
    return skipped.kind == LineKind::ignorable && !skipped.is_echoed;
  };
  if (std::ranges::all_of(parsed.skipped, is_ignorable)) return false;
  const OrderDetector detector(rules, view, parsed);
  // `SkippedLine::text` is truncated.
  const std::vector<std::string_view> lines = split_lines(text);
  return std::ranges::any_of(parsed.skipped, [&](const SkippedLine& skipped) {
    if (is_ignorable(skipped)) return false;
    return detector.is_likely_order(trim(lines.at(skipped.line - 1)), skipped.is_echoed);
  });
}

}  // namespace fieldpost
