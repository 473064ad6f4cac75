#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parser/verb.hpp"
#include "parser/words.hpp"

namespace fieldpost::parsing {

struct VerbMatch {
  const Verb* verb = nullptr;
  std::size_t length = 0;  // in words
};

struct WorkLimitExceeded : std::exception {};

// The verbs and names that one mail can use, including the names that it declares itself.
class Lexicon {
 public:
  Lexicon(std::span<const Verb> verbs, const Vocabulary& vocabulary) : verbs_(verbs), vocabulary_(vocabulary) {}

  std::span<const Verb> get_verbs() const { return verbs_; }
  // Returns the verbs that `words` start with, longest first.
  std::vector<VerbMatch> match_leading_verbs(const Words& words) const;
  std::vector<const Verb*> find_verbs(std::string_view input_text) const;
  std::string suggest_verb(std::string_view input_text) const;

  std::optional<std::string> find_name(const std::string& kind, const std::string& folded_name) const;
  bool is_any_name(std::string_view input_text) const;
  std::string suggest_name(const std::string& kind, std::string_view input_text);

  void declare_name(const std::string& kind, const std::string& name);
  // Makes `find_name(kind, fold_case(alias))` return `name`, unless `alias` is already a known name.
  void add_alias(const std::string& kind, const std::string& alias, const std::string& name);
  // Starts another pass over the mail. Returns false if its result would equal the last pass's.
  bool start_next_pass();

  // If set, says whether a line is an order outside the documented syntax, and so ends a message.
  std::function<bool(std::string_view line)> is_free_text_order;

  // Adds `work`, in bytes compared. Throws `WorkLimitExceeded` far above what the largest real mail needs, so that a
  // megabyte of commas cannot block the inbox.
  void add_work(std::size_t work);

 private:
  using KindAndName = std::pair<std::string, std::string>;

  std::span<const Verb> verbs_;
  const Vocabulary& vocabulary_;
  std::map<KindAndName, std::string> declared_names_;
  std::map<KindAndName, std::string> previous_declared_names_;
  std::map<std::string, std::vector<std::string>> candidates_;
  std::map<KindAndName, std::string> suggestions_;
  std::size_t comparison_count_ = 0;
  std::size_t work_ = 0;
};

}  // namespace fieldpost::parsing
