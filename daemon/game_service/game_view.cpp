#include "daemon/game_service/game_view.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/games/game_map.hpp"
#include "daemon/mail_format/attachments.hpp"
#include "daemon/mail_format/player_mail.hpp"
#include "daemon/mime/message_parser.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/presentation/json.hpp"
#include "engine/turn/overview.hpp"

namespace fieldpost {

GameView::GameView(AppContext& app, const Principal& principal, RowId game_id, std::optional<int> turn)
    : unit_of_work_(app, Transaction::Access::read),
      game_(unit_of_work_.get_game(game_id)),
      earlier_world_(turn.transform([this](int number) { return game_.load_opening_world(number); })),
      world_(earlier_world_ ? *earlier_world_ : game_.get_world()),
      player_id_(principal.player_name ? require_player(world_, *principal.player_name) : principal.player_id) {}

std::string GameView::render_json() const {
  const Value document = player_id_ == referee
                             ? make_overview(game_.get_campaign(), world_)
                             : player_mail::make_full_document({game_.get_rules(), make_view(world_, player_id_)});
  return to_json(document, game_.get_templates(), game_.make_render_context());
}

std::string GameView::render_text() {
  MailSpec report = player_id_ == referee ? MailSpec{"report", "overview", make_overview(game_.get_campaign(), world_)}
                                          : make_report(game_, world_, player_id_);
  if (world_.public_state.is_over) report.model.set("secret", world_.dice.secret);
  return render_mail_for(game_, get_contact(unit_of_work_, game_, player_id_), std::move(report)).text;
}

std::string GameView::render_html() {
  Contact viewer = get_contact(unit_of_work_, game_, player_id_);
  viewer.format = "html";
  MailSpec report = make_report(game_, world_, player_id_);
  report.model.set("game", game_.row.name);
  add_attachments({game_.get_templates(), game_.make_render_context(viewer), true, unit_of_work_.app.config.address,
                   unit_of_work_.get_time()},
                  report);
  std::string page = render_mail_for(game_, viewer, report).html;
  for (const mail::Attachment& attachment : report.attachments) {
    if (attachment.content_id.empty()) continue;
    std::string base64_data = mail::encode_base64_lines(attachment.bytes);
    std::erase_if(base64_data, is_space);
    boost::replace_all(page, "\"cid:" + attachment.content_id,
                       "\"data:" + attachment.content_type + ";base64," + base64_data);
  }
  return page;
}

std::string GameView::render_map(ImageFormat format) const {
  return render_game_map(game_, world_, player_id_, format);
}

}  // namespace fieldpost
