#include "daemon/game_service/disclosure.hpp"

#include "daemon/config/daemon_control.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/notifications/outcome_mail.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost {
namespace {

template <class Callback>
void for_each_game_referee_plays(AppContext& app, Callback callback) {
  std::vector<GameRow> rows = list_games(app.store);
  std::erase_if(rows, [&](const GameRow& row) { return list_referee_players(app, row.id).empty(); });
  if (rows.empty()) return;
  UnitOfWork unit_of_work(app);
  for (const GameRow& row : rows) {
    try {
      const Game& game = unit_of_work.get_game(row.id);
      if (!game.get_world().public_state.is_over) callback(unit_of_work, game);
    } catch (const DamagedRecord&) {
      continue;  // `status` reports the damage, and the players cannot be loaded
    }
  }
  unit_of_work.commit();
  wake_daemon(app.data_directory);
}

}  // namespace

bool requires_disclosure(const Referees& referees, PlayerId viewed_id) {
  return referees.requires_redaction(RefereeRole::first) &&
         !std::ranges::contains(referees.first_player_ids, viewed_id);
}

Message make_disclosure_message(const Game& game, PlayerId viewed_id) {
  if (viewed_id == referee) return {"referee-looked"_msg};
  return {"referee-looked-at"_msg, {{"player", game.get_world().public_state.get_player_name(viewed_id)}}};
}

void disclose_view_access(AppContext& app, RowId game, const std::string& player_name) {
  if (list_referee_players(app, game).empty()) return;
  UnitOfWork unit_of_work(app);
  const Game& loaded_game = unit_of_work.get_game(game);
  const PlayerId player_id = player_name.empty() ? referee : require_player(loaded_game.get_world(), player_name);
  if (!requires_disclosure(Referees(app, loaded_game), player_id)) return;
  publish_event(unit_of_work, loaded_game, DisclosureEvent{{make_disclosure_message(loaded_game, player_id)}});
  unit_of_work.commit();
  wake_daemon(app.data_directory);
}

void disclose_second_referee_use(UnitOfWork& unit_of_work, const Game& game) {
  if (!Referees(unit_of_work.app, game).second_referee)
    throw UserError(game.row.name + " has no second referee. Name one with “second-referee”.");
  publish_event(unit_of_work, game, DisclosureEvent{{Message{"referee-as-second"_msg}}});
}

void announce_backup(AppContext& app) {
  for_each_game_referee_plays(app, [](UnitOfWork& unit_of_work, const Game& game) {
    const std::string key = "backup announced in " + game.row.name;
    const std::string turn = std::to_string(game.get_world().public_state.turn);
    if (unit_of_work.store.get_property(key) == turn) return;
    unit_of_work.store.set_property(key, turn);
    publish_event(unit_of_work, game, DisclosureEvent{{Message{"referee-backed-up"_msg}}});
  });
}

void announce_restore(AppContext& app) {
  for_each_game_referee_plays(app, [](UnitOfWork& unit_of_work, const Game& game) {
    publish_event(unit_of_work, game, DisclosureEvent{{Message{"referee-restored"_msg}}});
  });
}

}  // namespace fieldpost
