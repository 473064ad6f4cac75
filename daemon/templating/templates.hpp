#pragma once

#include <cctz/time_zone.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/view/rules.hpp"

namespace fieldpost {

// The recipient-specific settings for rendering.
struct RenderContext {
  cctz::time_zone zone;
  const Rules* rules = nullptr;  // for citing clauses
};

// The embedded templates and phrases, with a game's overrides applied. In a template an empty text, an empty list and
// null are false, and has_KEY is true if KEY is a non-zero number or a non-empty list. KEY_in_capitals is KEY in upper
// case. "(s)" renders as "s" unless the last number rendered was 1. HTML and Markdown templates escape their values.
// HTML templates take the styles of their fp- classes from parts/mail.css.
class Templates {
 public:
  using Files = std::map<std::string, std::string>;  // by path below templates/

  // An invalid entry of `overrides` is ignored, and listed in `get_errors()` after `earlier_errors`.
  explicit Templates(const Files& overrides, std::vector<Message> earlier_errors = {});
  ~Templates();

  // Returns the templates without overrides.
  static std::shared_ptr<const Templates> get_default();

  const std::vector<Message>& get_errors() const;
  bool has_file(const std::string& file) const;

  std::string render_file(const std::string& file, const Value& model, const RenderContext& render_context) const;
  // Renders the Markdown template `text`, which is not one of the files, such as a rulebook.
  std::string render_text(const std::string& text, const Value& model) const;
  std::string render_message(const Message& message, const RenderContext& render_context = {}) const;
  std::string format_time(Time time, const RenderContext& render_context) const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace fieldpost
