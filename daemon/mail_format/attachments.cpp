#include "daemon/mail_format/attachments.hpp"

#include <format>

#include "daemon/mail_format/icalendar.hpp"
#include "daemon/mail_format/mailto_link.hpp"
#include "daemon/mail_format/quote_guard.hpp"
#include "daemon/presentation/order_form.hpp"

namespace fieldpost {
namespace {

constexpr std::chrono::hours default_alarm_offset{6};

std::string make_file_name(const Value& model, std::string_view suffix) {
  return std::format("{}-turn-{}-{}", model.at("game").get_text(), model.at("turn").get_number(), suffix);
}

void attach_order_form(const AttachmentContext& context, MailSpec& mail_spec) {
  Value& model = mail_spec.model;
  model.set("form", make_order_form(*context.render_context.rules, model["forces"]));
  model.set("address", context.address);
  mail_spec.attachments.push_back({make_file_name(model, "orders.txt"), "text/plain",
                                   context.templates.render_file("order-form.txt", model, context.render_context)});
  if (!context.use_html) return;
  model.set("form_link", make_mailto_link(context.address, context.templates.render_file("order-link.txt", model,
                                                                                         context.render_context)));
}

mail::Attachment make_calendar_attachment(const AttachmentContext& context, const Value& model) {
  const Value arguments{{"game", model.at("game")}, {"turn", model.at("turn")}, {"deadline", model["deadline"]}};
  const std::vector<Duration>& reminders = context.render_context.rules->reminders;
  const CalendarEvent deadline_event{
      .id = std::format("{}.{}.{}", model.at("game").get_text(), model.at("turn").get_number(), context.address),
      .created_at = context.now,
      .start_time = Time(Duration(model["deadline"]["$time"].get_number())),
      .alarm_offset = reminders.empty() ? default_alarm_offset : std::ranges::min(reminders),
      .summary = context.templates.render_message({"calendar-summary"_msg, arguments}, context.render_context),
      .description = context.templates.render_message({"calendar-description"_msg, arguments}, context.render_context)};
  return {make_file_name(model, "deadline.ics"), "text/calendar", to_icalendar(deadline_event)};
}

mail::Attachment make_battle_sheet(const AttachmentContext& context, const Value& model) {
  std::string place_name = model["name"].get_text();
  std::ranges::replace_if(
      place_name, [](char byte) { return std::string_view(" /\\:").find(byte) != std::string::npos; }, '-');
  return {make_file_name(model, "battle-" + place_name + ".html"), "text/html",
          guard_html(context.templates.render_file("battle-sheet.html", model, context.render_context),
                     context.render_context.rules->verbs)};
}

}  // namespace

void attach_map(MailSpec& mail_spec) {
  std::string png = mail_spec.draw_map();
  // Some clients show one image for all the mails of a thread that use the same id.
  const std::string id = std::format("map-{:x}@fieldpost", std::hash<std::string>()(png));
  mail_spec.model.set("map", "cid:" + id);
  mail_spec.attachments.push_back({make_file_name(mail_spec.model, "map.png"), "image/png", std::move(png), id});
}

void add_attachments(const AttachmentContext& context, MailSpec& mail_spec) {
  if (mail_spec.draw_map && context.use_html) attach_map(mail_spec);
  if (mail_spec.attachment_options.order_form) attach_order_form(context, mail_spec);
  if (mail_spec.attachment_options.calendar) {
    mail_spec.attachments.push_back(make_calendar_attachment(context, mail_spec.model));
    mail_spec.model.set("calendar_attached", true);
  }
  if (mail_spec.attachment_options.battle_sheet && context.use_html) {
    mail_spec.attachments.push_back(make_battle_sheet(context, mail_spec.model));
    mail_spec.model.set("sheet_attached", true);
  }
}

}  // namespace fieldpost
