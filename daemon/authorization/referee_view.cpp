#include "daemon/authorization/referee_view.hpp"

#include "base/text.hpp"
#include "daemon/authorization/redaction.hpp"
#include "daemon/games/excuses.hpp"
#include "daemon/store/access_grants.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/overview.hpp"

namespace fieldpost {
namespace {

void add_absences(AppContext& app, const Game& game, Value& model) {
  const std::vector<Absence> absences = list_absences_after(app.store, game.get_id(), app.clock());
  if (absences.empty()) return;
  Value::Items players = model["players"].get_items();
  for (const Absence& absence : absences)
    players[to_index(absence.player_id)].set("away_until", make_time_argument(absence.end_time - Duration(1)));
  model.set("players", std::move(players));
}

}  // namespace

Value make_status_model(AppContext& app, const Game& game, const Referees& referees, RefereeRole role) {
  const World& world = game.get_world();
  Value model = make_referee_summary(game.get_campaign(), world);
  if (!referees.requires_redaction(role)) {
    add_absences(app, game, model);
    return model;
  }
  Value::Items queue;
  for (std::size_t index = 0; index < world.queue.size(); ++index) {
    if (referees.get_responsible_role(world.queue[index]) == role)
      queue.push_back(redact_question(game, world.queue[index], model["queue"].get_items()[index]));
  }
  Value::Items players;
  for (const PlayerInfo& player : world.public_state.players)
    players.push_back({{"name", player.name}, {"out", player.is_eliminated}});
  std::vector<std::string> player_names;
  for (const PlayerId player_id : role == RefereeRole::first ? referees.first_player_ids : referees.second_player_ids)
    player_names.push_back(world.public_state.get_player_name(player_id));
  return merge_values(std::move(model), {{"screened", true},
                                         {"as_second", role == RefereeRole::second},
                                         {"has_second", referees.second_referee.has_value()},
                                         {"plays_as", join(player_names, ", ")},
                                         {"queue", std::move(queue)},
                                         {"players", std::move(players)},
                                         {"log", Value::Items()},
                                         {"log_since", Value::Items()}});
}

MailSpec redact_report(AppContext& app, const Game& game, MailSpec report) {
  const Referees referees(app, game);
  if (referees.requires_redaction(RefereeRole::first))
    report.model = merge_values(std::move(report.model), make_status_model(app, game, referees, RefereeRole::first));
  return report;
}

Value make_queue_model(UnitOfWork& unit_of_work, const Game& game, RefereeRole role) {
  const Referees referees(unit_of_work.app, game);
  Value model = make_status_model(unit_of_work.app, game, referees, role);
  model.set("count", model["queue"].get_items().size());
  const Question* preview_question = game.get_world().find_question(referee, "preview", "");
  if (preview_question == nullptr || referees.get_responsible_role(*preview_question) != role) return model;
  if (role == RefereeRole::first && referees.requires_redaction(role)) {
    model.set("rehearsal_withheld", true);
  } else {
    World preview_world = game.get_world();
    apply_input(game.get_campaign(), preview_world, make_time_input(unit_of_work, game, unit_of_work.get_time(), true));
    model.set("rehearsal", make_overview(game.get_campaign(), preview_world));
  }
  return model;
}

}  // namespace fieldpost
