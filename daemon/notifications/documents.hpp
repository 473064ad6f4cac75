#pragma once

#include "daemon/games/unit_of_work.hpp"
#include "daemon/mail_format/mail_spec.hpp"
#include "daemon/presentation/line_results.hpp"
#include "engine/mechanics/victory/standings.hpp"

namespace fieldpost {

// The contents of invitations, reports and receipts. Nothing here queues mail.

// Renders `mail_spec` in the format and time zone of `recipient`.
RenderedMail render_mail_for(const Game& game, const Contact& recipient, MailSpec mail_spec);

// Returns `invitation` with a request and a form for the player's army list, if one is outstanding.
MailSpec add_army_list_request(const Game& game, MailSpec invitation);

MailSpec make_invitation(const Game& game, PlayerId player_id, const PublicStandings& standings);

// Returns the reply to `standings`.
MailSpec make_standings_mail(const Game& game, PlayerId player_id);

// Returns the gazette of the last turn with the public map and the table, or nullopt if there is no news.
std::optional<MailSpec> make_gazette(const Game& game, const PublicStandings& standings);

// Returns the report for `player_id` on `world`, which is the game's current or an earlier state and must outlive the
// result. Its map is rendered only if `draw_map` is called.
MailSpec make_report(const Game& game, const World& world, PlayerId player_id, const PublicStandings& standings);

inline MailSpec make_report(const Game& game, const World& world, PlayerId player_id) {
  return make_report(game, world, player_id, PublicStandings(game.get_campaign(), world));
}

inline MailSpec make_report(const Game& game, PlayerId player_id) {
  return make_report(game, game.get_world(), player_id);
}

MailSpec make_receipt(UnitOfWork& unit_of_work, const Game& game, const Contact& sender,
                      const LineResults& line_results);

}  // namespace fieldpost
