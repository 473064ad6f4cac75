#include "daemon/mail_format/player_mail.hpp"

#include <set>

#include "base/text.hpp"
#include "daemon/presentation/player_models.hpp"

namespace fieldpost::player_mail {
namespace {

Value list_battles(const Source& source) {
  Value::Items items;
  for (const Battle& battle : source.view.battles) {
    items.push_back(make_document(source.rules, *source.view.public_state, battle, source.view.player_id));
  }
  return items;
}

bool awaits_deadline(const View& view) {
  const PublicState& public_state = *view.public_state;
  return !public_state.is_over && !public_state.paused && !public_state.players[to_index(view.player_id)].is_eliminated;
}

}  // namespace

Value list_distinct_messages(const std::vector<Message>& messages) {
  std::vector<Message> distinct;
  for (const Message& message : messages) append_unique(distinct, message);
  Value::Items items;
  for (const Message& message : distinct) items.push_back(make_message_argument(message));
  return items;
}

Value make_full_document(const Source& source) {
  Value model = make_document(source.rules, source.view);
  model.set("news", make_document(source.view.public_state->news, source.view.public_state->get_last_closed_turn()));
  return model;
}

MailSpec make_invitation(const Source& source, const std::string& dice_commitment, bool is_seeded) {
  Value model = make_document(source.rules, source.view);
  model.set("summary", source.rules.settings["summary"]);
  model.set("player_count", source.view.public_state->players.size());
  model.set("commitment", dice_commitment);
  model.set("seeded", is_seeded);
  return {"invitation", "invitation", std::move(model)};
}

MailSpec make_report(const Source& source) {
  const PublicState& public_state = *source.view.public_state;
  Value model = make_report_model(source.rules, source.view);
  const bool is_playing = !public_state.is_over && !model["out"].get_bool();
  return {.kind = "report",
          .template_name = "report",
          .model = std::move(model),
          .attachment_options = {.order_form = is_playing && !public_state.phase,
                                 .calendar = awaits_deadline(source.view)}};
}

MailSpec make_receipt(const Source& source, const LineResults& line_results) {
  Value model = make_summary(source.rules, source.view);
  add_orders(source.rules, source.view, model);
  add_line_results(source.rules, line_results, model);
  model.set("battles", list_battles(source));
  // Orders that this mail has just given are not listed a second time.
  std::set<std::string> accepted_lines;
  for (const LineResults::AcceptedLine& accepted_line : line_results.accepted)
    accepted_lines.insert(accepted_line.line);
  Value::Items earlier_plans;
  for (const Value& plan : model["plans"].get_items()) {
    if (!accepted_lines.contains(plan["line"].get_text())) earlier_plans.push_back(plan);
  }
  model.set("fresh_plans", model["plans"].get_items().size() - earlier_plans.size());
  model.set("plans", std::move(earlier_plans));
  return {"receipt", "receipt", std::move(model)};
}

MailSpec make_confirmation_request(const Source& source, const LineResults& line_results, const Message& reason) {
  Value model = make_summary(source.rules, source.view);
  add_line_results(source.rules, line_results, model);
  model.set("why_kept", make_message_argument(reason));
  return {"confirm", "confirm", std::move(model)};
}

MailSpec make_reminder(const Source& source, const std::vector<Message>& pending_mails) {
  Value model = make_summary(source.rules, source.view);
  model.set("notes", list_distinct_messages(pending_mails));
  return {"reminder", "reminder", std::move(model)};
}

MailSpec make_battle_mail(const Source& source, const std::string& battle_name, const std::vector<Message>& messages) {
  Value model = make_summary(source.rules, source.view);
  model.set("name", battle_name);
  model.set("notes", list_distinct_messages(messages));
  bool is_pending = false;
  if (const Battle* open_battle = find_by(source.view.battles, &Battle::name, battle_name)) {
    is_pending =
        model.set("battle", make_battle_sheet_model(source.rules, source.view, *open_battle))["to_fight"].get_bool();
  }
  return {"battle", "battle", std::move(model), {}, {.battle_sheet = is_pending}};
}

MailSpec make_forfeit_mail(const Source& source, const std::vector<MissedDeadline>& missed_deadlines) {
  Value model = make_summary(source.rules, source.view);
  Value::Items items;
  for (const MissedDeadline& missed_deadline : missed_deadlines) {
    items.push_back({{"asks", make_message_argument(missed_deadline.question.prompt)},
                     {"due", make_time_argument(missed_deadline.deadline)},
                     {"done", list_distinct_messages(missed_deadline.default_actions)}});
  }
  model.set("misses", std::move(items));
  return {"forfeit", "forfeit", std::move(model)};
}

MailSpec make_message_mail(const Source& source, const std::string& kind, const std::vector<Message>& messages) {
  Value model = make_summary(source.rules, source.view);
  model.set("notes", list_distinct_messages(messages));
  const bool has_new_deadline = std::ranges::any_of(messages, [](const Message& message) {
    return message.key == "deadline-moved"_msg || message.key == "resumed"_msg;
  });
  return {kind, kind, std::move(model), {}, {.calendar = has_new_deadline && awaits_deadline(source.view)}};
}

MailSpec make_help_mail(const Source& source) {
  Value model = make_summary(source.rules, source.view);
  model.set("verbs", describe_verbs(source.rules.verbs, "verb"));
  return {"message", "help", std::move(model)};
}

MailSpec make_rulebook_mail(const Source& source, const std::string& rulebook_text) {
  Value model = make_summary(source.rules, source.view);
  model.set("rulebook", rulebook_text);
  return {"message", "rulebook", std::move(model)};
}

}  // namespace fieldpost::player_mail
