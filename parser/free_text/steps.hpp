#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "parser/free_text/annotation.hpp"
#include "parser/free_text/frame.hpp"

namespace fieldpost::free_text {

// A value as it was written, which may depend on the rest of the order.
struct Reference {
  enum class Type : std::uint8_t {
    literal,
    sender,    // "me"
    opponent,  // "him"
    all,
    rest,      // "everyone else"
    excluded,  // "except `text`"
    bearing,   // `text` is in degrees
    location,  // the place of the force `text`
  };

  Type type = Type::literal;
  std::string text;
  int distance = 1;  // for a bearing
};

// One role that the tokens [begin, end) can have in an order with a given verb.
struct Step {
  enum class Role : std::uint8_t {
    filler,
    unknown,
    context,  // a name that is no value of the order, but may be implied by one
    verb,
    keyword,
    value,
  };

  Role role = Role::filler;
  std::size_t begin = 0;
  std::size_t end = 0;
  int score = 0;
  int slot = -1;  // of a keyword or value
  Reference value;
  const Phrase* phrase = nullptr;
  Phrase::Side value_side = Phrase::Side::either;  // of a keyword
  bool is_guess = false;
  bool is_weak = false;    // as a sign of the verb
  bool is_player = false;  // for a context
  bool is_past_tense = false;
  bool identifies_verb = false;
  bool needs_keyword = false;     // it is a value only beside its keyword
  bool includes_keyword = false;  // a flag, or a synonym that sets a field
};

// By first token.
using StepTable = std::vector<std::vector<Step>>;

// Whether `line` has a word that identifies the verb of `frame`.
bool mentions_verb(const AnnotatedLine& line, const Frame& frame);

StepTable make_steps(const AnnotatedLine& line, const Frame& frame);

}  // namespace fieldpost::free_text
