#include "daemon/simulation/example_mail.hpp"

#include "daemon/mail_format/gazette.hpp"
#include "daemon/mail_format/player_mail.hpp"
#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

std::vector<MailSpec> make_player_mail_specs(const Rules& rules, const View& view, const std::vector<Notice>& notices) {
  const player_mail::Source source{rules, view};
  std::vector<MailSpec> mail_specs{player_mail::make_report(source)};
  if (auto gazette_spec = make_gazette(rules, *view.public_state)) mail_specs.push_back(std::move(*gazette_spec));
  if (is_army_list_pending(view.army)) {
    mail_specs.push_back(player_mail::make_invitation(source, "", false));
    mail_specs.back().template_name = "list-invitation";
  }
  for (const Notice& notice : notices) {
    if (notice.kind == "battle") {
      mail_specs.push_back(player_mail::make_battle_mail(source, notice.battle, {notice.message}));
    } else if (notice.kind == "forfeit") {
      // The question is not part of an example's `mail`, so a placeholder is used.
      mail_specs.push_back(
          player_mail::make_forfeit_mail(source, {{{.prompt = notice.message}, {}, {notice.message}}}));
    } else {
      mail_specs.push_back(player_mail::make_message_mail(source, "message", {notice.message}));
    }
  }
  // Each battle's mail in its current state, and its sheet before any result was reported.
  View unreported_view = view;
  for (Battle& battle : unreported_view.battles) {
    mail_specs.push_back(player_mail::make_battle_mail(source, battle.name, {}));
    battle.claims.clear();
    battle.verdict.reset();
    battle.find_side(view.player_id)->is_absent = false;
    mail_specs.push_back(player_mail::make_battle_mail({rules, unreported_view}, battle.name, {}));
  }
  return mail_specs;
}

}  // namespace

MailRenderer make_mail_renderer(const Templates& templates) {
  return {.render_mail =
              [&](const Rules& rules, const View& view, const std::vector<Notice>& notices) {
                std::string text;
                for (const MailSpec& mail_spec : make_player_mail_specs(rules, view, notices))
                  text += templates.render_file(mail_spec.template_name + ".txt", mail_spec.model, {.rules = &rules});
                return text;
              },
          .render_message_text =
              [&](const Rules& rules, const Message& message) {
                return templates.render_message(message, {.rules = &rules});
              }};
}

}  // namespace fieldpost
