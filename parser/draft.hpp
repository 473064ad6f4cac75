#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"
#include "parser/lexicon.hpp"

namespace fieldpost::parsing {

// The input for the subject or one field.
struct DraftEntry {
  const Field* field = nullptr;  // null for words that belong to no field
  std::vector<std::string> values;
  std::string unknown_keyword;  // as typed, if it is not a keyword of the verb
};

// An order that is segmented but not yet validated. Both plain text and YAML are parsed to this.
struct Draft {
  const Verb* verb = nullptr;
  std::vector<DraftEntry> entries;
  bool is_ambiguous = false;  // another segmentation has the same cost
};

// The result of validating a draft. An unfilled order form has no commands and no diagnostics.
struct ParseOutcome {
  Draft draft;
  std::vector<Command> commands;
  std::vector<Diagnostic> diagnostics;
  // Evidence that the text is an order and not chat: 2 per known value, 1 per near miss.
  int subject_score = 0;
  int field_score = 0;

  bool is_valid() const { return diagnostics.empty(); }
  int get_score() const { return subject_score + field_score; }
};

// Converts `draft` to commands or diagnostics, resolving names in `lexicon`. All orders are validated here.
ParseOutcome validate_draft(Draft draft, Lexicon& lexicon);

// Returns the likeliest of `outcomes`, which are for verbs that share a name.
ParseOutcome select_best_outcome(std::vector<ParseOutcome> outcomes);

// Returns an outcome that rejects a whole order with `cause`. `verb` is null if unknown.
ParseOutcome make_rejection(const Verb* verb, Message cause, std::string suggestion = {});

}  // namespace fieldpost::parsing
