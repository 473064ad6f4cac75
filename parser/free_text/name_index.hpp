#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "parser/free_text/tokens.hpp"

namespace fieldpost::free_text {

// How well some tokens match a name, best first.
enum class MatchQuality { exact, partial, inexact };

struct NameMatch {
  std::size_t end = 0;  // the index after the last token
  std::string kind;
  std::string name;
  MatchQuality quality = MatchQuality::exact;
  bool is_whole = true;
};

// Finds known names, their parts and their misspellings among tokens.
class NameIndex {
 public:
  // Makes `text` refer to `name`. A match is never better than `quality`.
  void add_name(const std::string& kind, const std::string& name, std::string_view text, MatchQuality quality);

  // Returns the matches that start at `tokens[begin]`. `is_unknown[i]` says whether `tokens[i]`
  // is in no thesaurus, and so may be a misspelling or an abbreviation.
  std::vector<NameMatch> find_matches(std::span<const Token> tokens, std::size_t begin,
                                      const std::vector<bool>& is_unknown) const;

 private:
  struct Entry {
    std::string kind;
    std::string name;
    std::vector<Token> tokens;  // without punctuation
    bool has_punctuation = false;
    MatchQuality quality = MatchQuality::exact;
  };
  // An entry's index, and the index of one of its tokens.
  using Posting = std::pair<std::size_t, std::size_t>;

  std::set<Posting> find_postings(const Token& token, bool is_unknown) const;

  std::vector<Entry> entries_;
  std::map<std::string, std::vector<Posting>> postings_by_stem_;
  // Whole names without spaces, and their initials in upper case.
  std::multimap<std::string, std::size_t> entries_by_contraction_;
};

}  // namespace fieldpost::free_text
