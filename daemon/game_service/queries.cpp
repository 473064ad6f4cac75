#include "daemon/game_service/queries.hpp"

#include "daemon/games/campaign_files.hpp"
#include "daemon/mail_format/player_mail.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/presentation/json.hpp"
#include "daemon/templating/markdown_escape.hpp"
#include "engine/turn/overview.hpp"

namespace fieldpost {

HandlerResult make_help_document(const CommandContext& context, const Command& /*command*/) {
  const Game& game = context.game;
  const PlayerId player_id = context.principal.player_id;
  if (player_id != referee)
    return {.document = player_mail::make_help_mail({game.get_rules(), make_view(game.get_world(), player_id)})};
  return {.document = MailSpec{
              "message", "referee-help", {{"verbs", describe_verbs(game.get_campaign().referee_verbs, "power")}}}};
}

HandlerResult make_rules_document(const CommandContext& context, const Command& /*command*/) {
  const Game& game = context.game;
  const PlayerId player_id = context.principal.player_id;
  const std::string text =
      remove_markdown_escapes(render_rulebook(game.get_campaign_snapshot().files, game.get_rules()));
  if (player_id == referee) return {.document = MailSpec{"message", "rulebook", {{"rulebook", text}}}};
  return {.document =
              player_mail::make_rulebook_mail({game.get_rules(), make_view(game.get_world(), player_id)}, text)};
}

HandlerResult make_standings_document(const CommandContext& context, const Command& /*command*/) {
  return {.document = make_standings_mail(context.game, context.principal.player_id)};
}

HandlerResult make_report_document(const CommandContext& context, const Command& command) {
  const Game& game = context.game;
  const PlayerId player_id = context.principal.player_id;
  if (player_id == referee)
    return {.document = MailSpec{"report", "overview", make_overview(game.get_campaign(), game.get_world())}};
  MailSpec report = make_report(game, player_id);
  if (command.fields["json"].get_bool()) {
    const Value document = player_mail::make_full_document({game.get_rules(), make_view(game.get_world(), player_id)});
    report.attachments.push_back(
        {"view.json", "application/json", to_json(document, game.get_templates(), game.make_render_context())});
  }
  return {.document = std::move(report)};
}

}  // namespace fieldpost
