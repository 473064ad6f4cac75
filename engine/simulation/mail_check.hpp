#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/turn/input.hpp"

// Prevents a worked example from passing because of text that no template includes in a mail.
namespace fieldpost {

// The engine has no templates, so the caller supplies the rendering.
struct MailRenderer {
  // Returns the text of all mail that is made from `view` and the player's `notices`.
  std::function<std::string(const Rules&, const View& view, const std::vector<Notice>& notices)> render_mail;
  std::function<std::string(const Rules&, const Message&)> render_message_text;
};

// Returns a player's `document` without the messages and script panel lines that their mail lacks.
Value remove_unmailed_text(const MailRenderer& renderer, const Rules& rules, const View& view,
                           const std::vector<Notice>& notices, const Value& document);

}  // namespace fieldpost
