#include "daemon/notifications/report_batch.hpp"

#include "daemon/games/history.hpp"
#include "daemon/notifications/documents.hpp"
#include "daemon/notifications/enqueue.hpp"
#include "daemon/store/turn_mail.hpp"
#include "engine/mechanics/combat/battles/battle_history.hpp"

namespace fieldpost {
namespace {

// For a player in a turn with a battle. Receipts and reminders are not counted.
constexpr int max_mails_per_turn = 4;

// An eliminated player gets the report of the turn of their elimination, and the final one.
bool should_get_report(const World& world, PlayerId player_id) {
  return player_id == referee || !world.is_eliminated(player_id) || world.public_state.is_over ||
         !world.get_player(player_id).events.empty();
}

// Renders a marker through both report templates, since an override may leave out any key.
bool renders_notices_and_stories(const Templates& templates) {
  if (&templates == Templates::get_default().get()) return true;
  const Value model{{"notes", Value::Items{"NOTICE-MARKER"}}, {"stories", Value::Items{{{"text", "STORY-MARKER"}}}}};
  return std::ranges::all_of(std::array{"report.txt", "report.html"}, [&](const char* file) {
    const std::string text = templates.render_file(file, model, {});
    return text.contains("NOTICE-MARKER") && text.contains("STORY-MARKER");
  });
}

}  // namespace

ReportBatch::ReportBatch(UnitOfWork& unit_of_work, const Game& game, const InputResult& outcome)
    : unit_of_work_(unit_of_work),
      game_(game),
      starts_turn_(outcome.started_turn),
      can_include_notices_(renders_notices_and_stories(game.get_templates())),
      standings_(game.get_campaign(), game.get_world()) {
  if (!starts_turn_) return;
  if (game.get_world().public_state.is_over) history_ = make_history_attachment(game);
  gazette_ = make_gazette(game, standings_);
  if (gazette_ && can_include_notices_) select_combined_recipients();
}

// A report already has the news, the table and a map, so with the stories it can replace the gazette.
void ReportBatch::select_combined_recipients() {
  const World& world = game_.get_world();
  const int last_turn = world.public_state.turn - 1;
  std::set<PlayerId> combatants;
  for (const PastBattle& past : world.state.get<BattleHistory>().battles) {
    if (past.last_turn != last_turn) continue;
    for (const PastSide& side : past.sides) combatants.insert(side.player);
  }
  for (const PlayerId player_id : combatants) {
    const auto last_report =
        find_prompt_mail(unit_of_work_.store, {game_.get_id(), last_turn, player_id, "orders", ""});
    if (last_report && count_game_mail_since(unit_of_work_.store, *last_report) >= max_mails_per_turn)
      combined_recipients_.insert(player_id);
  }
}

bool ReportBatch::has_report_for(PlayerId player_id) const {
  // The referee's invitation replaces their first report.
  if (player_id == referee) return starts_turn_ && game_.get_world().public_state.turn > 1;
  return should_get_report(game_.get_world(), player_id);
}

bool ReportBatch::can_enclose_reports() const { return !starts_turn_ && !game_.get_world().public_state.is_correction; }

MailSpec ReportBatch::make_report_for(PlayerId player_id, const std::vector<Message>& notices) const {
  MailSpec report = make_report(game_, game_.get_world(), player_id, standings_);
  report.model.set("notes", player_mail::list_distinct_messages(notices));
  if (combined_recipients_.contains(player_id)) report.model.set("stories", gazette_->model["stories"]);
  report.model.set("history_attached", history_.has_value());
  if (history_) report.attachments.push_back(*history_);
  return report;
}

void ReportBatch::enqueue_gazette() const {
  if (!gazette_) return;
  std::vector<PlayerId> recipients = game_.get_world().get_participants();
  std::erase_if(recipients, [&](PlayerId player_id) {
    return !should_get_report(game_.get_world(), player_id) || combined_recipients_.contains(player_id);
  });
  enqueue_for_players(unit_of_work_, game_, recipients, *gazette_);
}

}  // namespace fieldpost
