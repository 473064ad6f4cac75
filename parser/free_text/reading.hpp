#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "parser/free_text/frame.hpp"

namespace fieldpost::free_text {

// One interpretation of a clause as an order.
struct Reading {
  const Frame* frame = nullptr;
  std::vector<std::vector<std::string>> values;  // by slot
  std::vector<std::size_t> missing_slots;
  std::vector<std::string> candidates;  // the valid values of the only missing slot, if few
  std::string invalid_text;             // what was typed for the first missing slot
  std::vector<std::size_t> unread_tokens;
  std::vector<std::size_t> filler_tokens;
  std::size_t verb_token = 0;  // the first token that says what is to be done
  int score = 0;
  int prose_score = 0;  // the part of `score` that is no evidence of an order
  bool is_guess = false;
  bool has_verb_word = false;      // as opposed to a verb that is implied or inherited
  bool has_value = false;          // one that is written, other than prose
  bool has_named_subject = false;  // as opposed to "everyone"
  bool is_valid = true;            // by the rules
  std::string key;                 // equal for readings that have the same effect

  // Returns one command for each subject, with `blank_marker` for each missing value.
  std::vector<Command> make_commands() const;
  // Returns it in the documented syntax.
  std::string format_orders() const;
  // Returns a copy that has `value` in the missing slot `slot_index`.
  Reading fill_slot(std::size_t slot_index, const std::string& value) const;
};

}  // namespace fieldpost::free_text
