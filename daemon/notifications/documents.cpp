#include "daemon/notifications/documents.hpp"

#include "daemon/authorization/referee_view.hpp"
#include "daemon/games/game_map.hpp"
#include "daemon/mail_format/gazette.hpp"
#include "daemon/mail_format/player_mail.hpp"
#include "daemon/map_image/map_model.hpp"
#include "daemon/presentation/suggestions.hpp"
#include "engine/mechanics/victory/briefing.hpp"
#include "engine/model/describe.hpp"
#include "engine/turn/dice.hpp"
#include "engine/turn/overview.hpp"

namespace fieldpost {
namespace {

// Every player receives the table, so without a cap a turn's mail would be quadratic in the player count.
constexpr std::size_t max_report_row_count = 10;
constexpr std::size_t max_gazette_row_count = 20;

}  // namespace

RenderedMail render_mail_for(const Game& game, const Contact& recipient, MailSpec mail_spec) {
  mail_spec.model.set("game", game.row.name);
  const auto& verbs = recipient.player_id == referee ? game.get_campaign().referee_verbs : game.get_rules().verbs;
  return render_mail(mail_spec, game.get_templates(), game.make_render_context(recipient), verbs,
                     recipient.format == "html");
}

MailSpec add_army_list_request(const Game& game, MailSpec invitation) {
  const Value* first_list = invitation.model.find("first_list");
  if (first_list == nullptr || (*first_list)["lodged"].get_bool()) return invitation;
  invitation.template_name = "list-invitation";
  invitation.model.set("game", game.row.name);
  invitation.attachments.push_back(
      {game.row.name + "-list.txt", "text/plain",
       game.get_templates().render_file("list-form.txt", invitation.model, game.make_render_context())});
  return invitation;
}

MailSpec make_invitation(const Game& game, PlayerId player_id, const PublicStandings& standings) {
  const Campaign& campaign = game.get_campaign();
  const World& world = game.get_world();
  MailSpec invitation{"invitation", "referee-invitation"};
  if (player_id == referee) {
    invitation.model = make_referee_summary(campaign, world);
  } else {
    const View view = make_view(world, player_id);
    invitation = player_mail::make_invitation({campaign.rules, view}, compute_commitment(world.dice.secret),
                                              game.get_campaign_snapshot().is_seeded);
    invitation.model.set("suggestions", suggest_orders(campaign.rules, view, get_first_order_verbs(campaign)));
  }
  invitation.model.set("progress", standings.make_document(no_player, 0));
  invitation.model.set("turn_length",
                       DocumentConverter(world.public_state)(describe_turn_length(campaign, world.public_state)));
  invitation.model.set("terms", list_terms(campaign));
  return add_army_list_request(game, std::move(invitation));
}

MailSpec make_standings_mail(const Game& game, PlayerId player_id) {
  const World& world = game.get_world();
  Value model = make_header(game.get_rules(), world.public_state);
  model.set("standings", make_standings(world.public_state));
  model.set("progress", PublicStandings(game.get_campaign(), world).make_document(player_id, world.players.size()));
  return {"message", "standings", std::move(model)};
}

std::optional<MailSpec> make_gazette(const Game& game, const PublicStandings& standings) {
  std::optional<MailSpec> gazette = make_gazette(game.get_rules(), game.get_world().public_state);
  if (!gazette) return gazette;
  gazette->model.set("progress", standings.make_document(no_player, max_gazette_row_count));
  gazette->draw_map = [&game] {
    map_image::MapModel map_model = map_image::make_public_model(game.get_world().public_state);
    map_image::add_marks(map_model, game.get_rules(), nullptr);
    return map_image::draw_map_model(map_model, game.get_templates(), get_backdrop(game), ImageFormat::png);
  };
  return gazette;
}

MailSpec make_report(const Game& game, const World& world, PlayerId player_id, const PublicStandings& standings) {
  MailSpec report = player_id == referee
                        ? MailSpec{"report", "referee-report", make_referee_summary(game.get_campaign(), world)}
                        : player_mail::make_report({game.get_rules(), make_view(world, player_id)});
  report.model.set("progress", standings.make_document(player_id, max_report_row_count));
  if (world.public_state.is_over) report.model.set("secret", world.dice.secret);
  // The referee may also be a player, so gets the full map only on request.
  if (player_id != referee) {
    report.draw_map = [&game, &world, player_id] { return render_game_map(game, world, player_id, ImageFormat::png); };
  }
  return report;
}

MailSpec make_receipt(UnitOfWork& unit_of_work, const Game& game, const Contact& sender,
                      const LineResults& line_results) {
  if (sender.player_id != referee)
    return player_mail::make_receipt({game.get_rules(), make_view(game.get_world(), sender.player_id)}, line_results);
  Value model = make_queue_model(unit_of_work, game, get_referee_role(sender));
  add_line_results(game.get_rules(), line_results, model);
  return {"receipt", "referee-receipt", std::move(model)};
}

}  // namespace fieldpost
