#pragma once

#include <string>
#include <vector>

#include "daemon/mail_format/mail_spec.hpp"

namespace fieldpost {

// The recipient's settings, the reply address and the time, for rendering attachments.
struct AttachmentContext {
  const Templates& templates;
  RenderContext render_context;
  bool use_html = false;
  std::string address;  // the game's address, without a token
  Time now;
};

// Attaches the result of `mail_spec.draw_map`, and sets the key `map` of its model to its URL.
void attach_map(MailSpec& mail_spec);

// Attaches the map, order form, calendar entry and battle sheet that `mail_spec` requests, and sets the keys of its
// model with which templates reference them.
void add_attachments(const AttachmentContext& context, MailSpec& mail_spec);

}  // namespace fieldpost
