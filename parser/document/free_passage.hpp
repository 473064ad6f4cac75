#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "parser/free_text/reader.hpp"
#include "parser/plain_order.hpp"

namespace fieldpost::parsing {

// What the free-text reader found in a passage, besides accepted orders.
struct FreeTextResult {
  std::optional<Proposal> proposal;
  std::optional<LineKind> kind;  // set if the passage is, or is also, something other than orders
  bool has_negated_order = false;
};

// Gives the free-text reader those passages of one mail that the documented syntax does not account for. Passages must
// be given in order, since a heading or a valediction affects the lines after it.
class FreePassageParser {
 public:
  FreePassageParser(Lines lines, Lexicon& lexicon, free_text::FreeTextReader& reader)
      : lines_(lines), lexicon_(lexicon), reader_(reader) {}

  // `passage` starts at `lines[first]`. Replaces its orders if free text reads better, and may extend it.
  FreeTextResult revise_passage(std::size_t first, Passage& passage);

  // Whether "everyone" was resolved before all of the mail's other subjects were known.
  bool needs_next_pass() const { return uses_group_ && has_new_subject_; }

 private:
  std::size_t find_paragraph_end(std::size_t first);
  std::string join_lines(std::size_t first, std::size_t end) const;
  void update_context(std::size_t first);
  free_text::Interpretation read_text(std::size_t first, std::size_t end);
  FreeTextResult revise_chat(std::size_t first, Passage& passage);
  FreeTextResult revise_valid_order(std::size_t first, Passage& passage);
  FreeTextResult revise_invalid_order(std::size_t first, Passage& passage);
  FreeTextResult apply_interpretation(free_text::Interpretation interpretation, std::size_t first, Passage& passage);
  void record_new_names(const ParseOutcome& outcome);
  void record_documented_order(const ParseOutcome& outcome);

  Lines lines_;
  Lexicon& lexicon_;
  free_text::FreeTextReader& reader_;
  std::size_t previous_end_ = 0;
  std::string_view heading_;     // a line such as "Losses:" above the current one
  std::size_t message_end_ = 0;  // the index after the last message to another player; 0 if none
  bool is_in_signature_ = false;
  bool is_under_modal_ = false;  // an earlier line has opened a negation, a condition or a plan
  bool is_revised_ = false;      // the current passage's orders come from the free-text reader
  bool uses_group_ = false;
  bool has_new_subject_ = false;
};

}  // namespace fieldpost::parsing
