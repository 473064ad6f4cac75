#include "daemon/authorization/referees.hpp"

#include "daemon/games/contacts.hpp"
#include "daemon/store/access_grants.hpp"
#include "engine/commands/access/parties.hpp"

namespace fieldpost {

std::vector<PlayerId> list_referee_players(AppContext& app, RowId game) {
  std::vector<PlayerId> player_ids = list_referee_player_ids(app.store, game);
  for (const PlayerId player_id : list_accessible_players(app.store, game, app.config.referee))
    append_unique(player_ids, player_id);
  return player_ids;
}

Referees::Referees(AppContext& app, const Game& game)
    : first_player_ids(list_referee_players(app, game.get_id())),
      world_(&game.get_world()),
      campaign_(&game.get_campaign()),
      is_game_over_(game.get_world().public_state.is_over) {
  for (const AccessGrant& access_grant : list_player_grants(app.store, game.get_id(), referee)) {
    if (access_grant.state != GrantState::active) continue;
    second_referee = make_grantee_contact(load_contact(app.store, game.get_id(), referee), access_grant);
    second_player_ids = list_accessible_players(app.store, game.get_id(), access_grant.address);
  }
}

bool Referees::is_allied_with_any(const std::vector<PlayerId>& player_ids, PlayerId player_id) const {
  return player_id != no_player && player_id != referee && std::ranges::any_of(player_ids, [&](PlayerId other_id) {
           return world_->public_state.are_allied(other_id, player_id);
         });
}

RefereeRole Referees::get_responsible_role(const std::vector<PlayerId>& parties) const {
  if (!std::ranges::any_of(parties,
                           [&](PlayerId player_id) { return is_allied_with_any(first_player_ids, player_id); }))
    return RefereeRole::first;
  const bool is_second_involved = std::ranges::any_of(
      parties, [&](PlayerId player_id) { return is_allied_with_any(second_player_ids, player_id); });
  return second_referee && !is_second_involved ? RefereeRole::second : RefereeRole::neither;
}

RefereeRole Referees::get_neutral_role() const {
  if (first_player_ids.empty()) return RefereeRole::first;
  return second_referee && second_player_ids.empty() ? RefereeRole::second : RefereeRole::neither;
}

RefereeRole Referees::get_responsible_role(const Question& question) const {
  if (first_player_ids.empty() || is_unaddressed(question)) return get_neutral_role();
  // Only a referee who controls no player may see the preview.
  if (question.kind == "preview")
    return get_neutral_role() == RefereeRole::second ? RefereeRole::second : RefereeRole::first;
  // A purchase is secret, so a referee who plays gets it only as a last resort, and not while they can react to it.
  if (question.kind == "purchase") {
    const bool is_pending = question.turn > world_->public_state.get_last_closed_turn();
    if (is_pending || get_neutral_role() != RefereeRole::neither) return get_neutral_role();
  }
  return get_responsible_role(get_question_parties(*campaign_, *world_, question));
}

std::vector<Message> Referees::get_changes_since(const Referees& previous) const {
  std::vector<Message> messages;
  const bool was_unrestricted = previous.world_ != nullptr && previous.first_player_ids.empty();
  for (const PlayerId player_id : first_player_ids) {
    if (std::ranges::contains(previous.first_player_ids, player_id)) continue;
    messages.push_back({"referee-also-plays"_msg,
                        {{"player", world_->public_state.get_player_name(player_id)}, {"midway", was_unrestricted}}});
  }
  if (first_player_ids.empty() && !previous.first_player_ids.empty()) messages.push_back({"referee-stops-playing"_msg});
  if (second_referee && (!previous.second_referee || previous.second_referee->address != second_referee->address ||
                         (!first_player_ids.empty() && previous.second_player_ids != second_player_ids))) {
    const PlayerId player_id = second_player_ids.empty() ? no_player : second_player_ids.front();
    messages.push_back({"second-seated"_msg, {{"player", world_->public_state.get_player_name(player_id)}}});
  }
  return messages;
}

void mark_referee_player(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id) {
  Contact contact = load_contact(unit_of_work.store, game.get_id(), player_id);
  contact.is_referee = 1;
  save_contact(unit_of_work.store, contact);
}

}  // namespace fieldpost
