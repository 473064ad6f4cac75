#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/value.hpp"

namespace fieldpost {

// A parsed Mustache template. It renders directly from a `Value`, because the library's renderer needs a copy of the
// model, which would dominate the cost of a report.
class CompiledTemplate {
 public:
  // Formats a tagged time or message as text.
  using ValueFormatter = std::function<std::string(const Value&)>;

  // How {{name}} is escaped. {{{name}}} never is.
  enum class Escaping { none, html, markdown };

  // Throws `ValidationError` if `text` is not valid Mustache. Its partials must already be expanded.
  CompiledTemplate(const std::string& text, Escaping escaping = Escaping::none);

  std::string render_model(const Value& model, const ValueFormatter& format_value) const;

  struct Node {
    enum class Kind { text, plural, escaped, raw, section, inverted };
    Kind kind = Kind::text;
    std::string text;  // the literal text, or a tag's name
    std::vector<Node> children;
  };

 private:
  std::vector<Node> nodes_;
  Escaping escaping_;
};

}  // namespace fieldpost
