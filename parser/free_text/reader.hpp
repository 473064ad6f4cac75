#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "parser/free_text/interpretation.hpp"

namespace fieldpost::free_text {

// Longer text, and any text after the work limit has been reached, is classified but not searched
// for orders.
inline constexpr std::size_t max_line_tokens = 120;
// In search steps per letter. An ordinary line takes a few thousand.
inline constexpr std::size_t max_search_work = 6'000'000;

// Reads the lines of one letter that are not in the documented syntax. It builds its indexes on
// first use, so a letter without such lines costs nothing.
class FreeTextReader {
 public:
  // `verbs` and `knowledge` must outlive the reader. `campaign_wording` extends the default thesaurus.
  FreeTextReader(std::span<const Verb> verbs, const SenderKnowledge& knowledge, const Value& campaign_wording);
  ~FreeTextReader();

  // `text` is one line, or the lines of one wrapped paragraph.
  Interpretation read_line(std::string_view text);

  // See is_text_plausible().
  bool has_implausible_text(const Command& command, const Verb& verb, std::string_view line);
  bool needs_confirmation(const Verb& verb) const;
  // Whether `text` starts with a condition, and so qualifies the line before it.
  bool starts_with_condition(std::string_view text) const;
  // Whether `text` has a negation, a condition or a deferral.
  bool has_modal(std::string_view text) const;

  // Makes a name that the letter has introduced known to its other lines.
  void add_name(const std::string& kind, const std::string& name, const std::string& text);
  // Records that the letter has an order `verb` for `subject`, which "everyone" then leaves out. Returns
  // false if that was already known.
  bool add_subject(const std::string& verb, const std::string& subject);

  // Resets the work limit for another pass over the same letter.
  void start_pass() { work_ = 0; }

  // Returns `text`, which must outlive the result, with the sender's names found in it.
  AnnotatedLine annotate_line(std::string_view text);

 private:
  struct Indexes;

  Indexes& get_indexes();
  Thesauri get_base_thesauri() const;
  void propose_objection(std::string_view text, Interpretation& interpretation);

  std::span<const Verb> verbs_;
  const SenderKnowledge& knowledge_;
  Thesaurus campaign_thesaurus_;
  std::unique_ptr<Indexes> indexes_;
  std::map<const Verb*, Frame> base_frames_;        // for orders in the documented syntax, which need no index
  std::set<std::array<std::string, 3>> new_names_;  // the arguments of add_name()
  OrderKeys named_subjects_;
  std::size_t work_ = 0;
};

}  // namespace fieldpost::free_text
