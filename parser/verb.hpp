#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace fieldpost {

struct Field {
  enum class Type {
    none,      // as a subject: the verb has none
    name,      // a name of `kind` in the `Vocabulary`
    new_name,  // chosen by the sender; a subject's is added to `kind` for the rest of the mail
    number,    // 0 to max_number
    choice,    // one of `choices`
    flag,      // the keyword alone
    prose,     // the rest of the line, as typed
  };

  std::string keyword;  // "" for a subject, or for prose that follows the subject directly
  Type type = Type::none;
  std::string kind;
  std::vector<std::string> choices;
  bool required = false;
  bool is_list = false;  // accepts comma-separated values
  // For a number: one with a sign is a delta, and its value is the text "+50" or "-50".
  bool accepts_delta = false;
  // For a new name: throughout the mail it is an alias of the command's subject.
  bool aliases_subject = false;
};

inline constexpr int max_number = 1'000'000;
inline constexpr int max_name_length = 60;
inline constexpr int max_prose_length = 4'000;
inline constexpr std::string_view line_break_mark = "↵";

// Returns the key of `field` in `Command::fields` and in YAML.
std::string_view get_field_key(const Field& field);

// A verb's declaration, from which plain text, YAML, help and the order form are all derived.
struct Verb {
  std::string name;  // may be hyphenated, and is then also read as two words or as one
  Field subject;
  std::vector<Field> fields;
  Message help;  // overrides the help phrase that is named after the verb
};

// One verb applied to one subject, with names and choices spelled as they are declared.
struct Command {
  std::string verb;
  std::string subject;
  // By keyword, in declaration order: text, a number, true, or a list if the field `is_list`. Prose without a keyword
  // is under "text".
  Value fields;
  int line = 0;  // commands that came from one list of subjects share it
};

// The names known to the sender of a mail.
class Vocabulary {
 public:
  virtual ~Vocabulary() = default;
  // Returns the canonical spelling of the name of `kind` whose `fold_case` is `folded_name`, or nullopt.
  virtual std::optional<std::string> find(std::string_view kind, std::string_view folded_name) const = 0;
  // Returns the names of `kind` to use for spelling suggestions.
  virtual std::vector<std::string> get_candidates(std::string_view kind) const = 0;
};

// Returns one line that parses back to `command`: "move Iron Fists to C4 style advance". A line break in prose is
// written as `line_break_mark`.
std::string format_command(const Command& command, const Verb& verb);

// Like the overload above, but also quotes the names in `command` if one of `names` could be parsed as part of an order
// ("Hawks models 7").
std::string format_command(const Command& command, const Verb& verb, const Vocabulary& names);

// Returns `command` as a YAML order: {move: Iron Fists, to: C4, style: advance}, or "ready".
Value to_document(const Command& command);

// Returns the syntax of `verb`: "move FORCE to PLACE [via PLACE, ...] style blitz|advance|recon".
std::string format_usage(const Verb& verb);

// Returns the phrase key that says why `name` is invalid in an order, or nullopt if it is valid.
std::optional<MessageKey> find_name_error(std::string_view name);

}  // namespace fieldpost
