#include "daemon/mail_format/mail_spec.hpp"

#include "daemon/mail_format/quote_guard.hpp"

namespace fieldpost {
namespace {

// Returns the enclosure of `mail_spec` rendered with the template that has `extension`, or "" if there is none.
std::string render_enclosure(const MailSpec& mail_spec, const std::string& extension, const Templates& templates,
                             const RenderContext& render_context) {
  if (!mail_spec.enclosure) return "";
  Value model = mail_spec.enclosure->model;
  for (const char* key : {"game", "map"}) model.set(key, mail_spec.model[key]);
  return templates.render_file(mail_spec.enclosure->template_name + extension, model, render_context);
}

// Returns the offset at which the content of the page `html` ends, whether or not it uses parts/bottom.html.
std::size_t find_content_end(const std::string& html, const std::string& page_bottom) {
  const std::size_t bottom_offset = page_bottom.empty() ? std::string::npos : html.rfind(page_bottom);
  return std::min({bottom_offset, html.rfind("</body>"), html.size()});
}

}  // namespace

RenderedMail render_mail(const MailSpec& mail_spec, const Templates& templates, const RenderContext& render_context,
                         std::span<const Verb> verbs, bool with_html) {
  const std::string text = templates.render_file(mail_spec.template_name + ".txt", mail_spec.model, render_context) +
                           render_enclosure(mail_spec, ".txt", templates, render_context);
  const std::size_t subject_end = std::min(text.find('\n'), text.size());
  RenderedMail rendered_mail{text.substr(0, subject_end),
                             guard_text(std::string_view(text).substr(subject_end), verbs)};
  if (!with_html || !templates.has_file(mail_spec.template_name + ".html")) return rendered_mail;
  std::string html = templates.render_file(mail_spec.template_name + ".html", mail_spec.model, render_context);
  if (mail_spec.enclosure) {
    html.insert(find_content_end(html, templates.render_file("parts/bottom.html", mail_spec.model, render_context)),
                render_enclosure(mail_spec, ".html", templates, render_context));
  }
  rendered_mail.html = guard_html(html, verbs);
  return rendered_mail;
}

}  // namespace fieldpost
