#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "base/value.hpp"

namespace fieldpost {

// The key of a phrase in templates/phrases. Write a literal one as `"key"_msg`, which the build checks.
struct MessageKey : std::string {
  MessageKey() = default;
  // For a `key` that is loaded or computed at run time.
  explicit MessageKey(std::string key) : std::string(std::move(key)) {}
};

inline MessageKey operator""_msg(const char* key, std::size_t size) { return MessageKey({key, size}); }

// A message for a user, before rendering: `key` selects a sentence in templates/phrases, and `arguments` are
// substituted into it.
struct Message {
  MessageKey key;
  Value arguments;

  bool operator==(const Message&) const = default;
};

// Why a line of a mail or a file was rejected.
struct Diagnostic {
  Message cause;
  int line = 0;            // 1-based; 0 if the error is not on one line
  std::string suggestion;  // what was probably meant
  std::string clause;      // the violated rule, such as "H7"
  std::string text;        // the line as it was typed
  std::string file;
};

// Thrown when a whole document is rejected.
class ValidationError : public std::exception {
 public:
  explicit ValidationError(std::vector<Diagnostic> errors) : diagnostics(std::move(errors)) {}
  explicit ValidationError(Diagnostic diagnostic) { diagnostics.push_back(std::move(diagnostic)); }
  const char* what() const noexcept override { return diagnostics.front().cause.key.c_str(); }

  std::vector<Diagnostic> diagnostics;  // never empty
};

}  // namespace fieldpost
