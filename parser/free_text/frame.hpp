#pragma once

#include <string>
#include <vector>

#include "parser/free_text/thesaurus.hpp"
#include "parser/verb.hpp"

namespace fieldpost::free_text {

// A verb's subject or one of its fields, with the thesauri's hints applied.
struct Slot {
  enum class Type { name, new_name, number, choice, flag, prose, dates, contact, time_zone, score, unused };

  const Field* field = nullptr;
  std::string key;  // the field's key, or "subject"
  Type type = Type::unused;
  std::string kind;  // of the names that it takes, or that identify its number
  bool is_subject = false;
  bool is_required = false;
  bool is_list = false;
  bool accepts_player = false;  // in place of an address
  bool is_period = false;       // its dates are a span of days
  bool is_implied = false;      // it need not be given when only one value is possible
  bool implies_verb = false;    // a value with its keyword, or a choice, identifies the verb
  bool suggests_verb = false;   // any value is enough to propose the verb
  // If the rules reject an order without it, a choice is asked for, and a number is taken to be 1.
  bool repairs_rejection = false;
  bool defaults_to_origin = false;  // if it is missing, the subject's place is proposed
  // What it takes to assign a value that has no keyword.
  enum class Keyword { optional, expected, required } keyword = Keyword::optional;
};

// A verb's declaration, as the free-text reader uses it. The subject is the first slot.
struct Frame {
  const Verb* verb = nullptr;
  std::vector<Slot> slots;
  bool needs_confirmation = false;  // it is irreversible, or others see it
  bool is_report = false;           // it describes the past
  bool allows_past_tense = false;
  bool is_objection = false;        // it is proposed for a line that objects
  bool is_documented_only = false;  // it is read in the documented syntax alone
  bool is_query = false;            // it only requests information
  bool is_repeatable = false;       // one subject may have several in a row
};

// A search path has one bit for each slot. Further fields can be given in the documented syntax.
inline constexpr std::size_t max_slot_count = 64;

// `verb` must outlive the result.
Frame make_frame(const Verb& verb, const Thesauri& thesauri, bool is_referee);

// Returns a thesaurus in which each verb, keyword and choice of `verbs` is a synonym of itself.
Thesaurus make_declared_words(std::span<const Verb> verbs);

}  // namespace fieldpost::free_text
