#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "daemon/mime/message_writer.hpp"
#include "daemon/templating/templates.hpp"

namespace fieldpost {

// The attachments to render once the recipient is known.
struct AttachmentOptions {
  bool order_form = false;
  bool calendar = false;
  bool battle_sheet = false;
};

// Content that follows a mail's own, in place of a second mail.
struct Enclosure {
  std::string template_name;  // templates/NAME.txt and NAME.html, which have no subject and no page frame
  Value model;                // the keys `game` and `map` are taken from the mail's model
};

// One mail to one recipient, before rendering.
struct MailSpec {
  std::string kind;           // X-Fieldpost-Kind
  std::string template_name;  // templates/NAME.txt, whose first line is the subject, and NAME.html
  Value model;
  std::vector<mail::Attachment> attachments;
  AttachmentOptions attachment_options;
  // Returns the map as PNG. The HTML shows it if the model's `map` is set to its URL.
  std::function<std::string()> draw_map;
  std::optional<Enclosure> enclosure;
};

struct RenderedMail {
  std::string subject;
  std::string text;
  std::string html;
};

// Renders `mail_spec`. No line of the result starts with one of `verbs`, so a reply that quotes it without quote marks
// contains no orders.
RenderedMail render_mail(const MailSpec& mail_spec, const Templates& templates, const RenderContext& render_context,
                         std::span<const Verb> verbs, bool with_html);

}  // namespace fieldpost
