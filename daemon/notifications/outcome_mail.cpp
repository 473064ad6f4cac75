#include "daemon/notifications/outcome_mail.hpp"

#include <format>

#include "daemon/authorization/referee_view.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/batching.hpp"
#include "daemon/notifications/enqueue.hpp"
#include "daemon/notifications/report_batch.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/outbox.hpp"

namespace fieldpost {
namespace {

// The parts of one `InputResult` that concern one player.
struct PlayerUpdates {
  std::vector<player_mail::MissedDeadline> missed_deadlines;
  std::map<std::string, std::vector<Message>> battles;
  std::vector<Message> messages;
  std::vector<AskedQuestion> prompts;
  std::vector<Message> report_notices;
};

std::map<PlayerId, PlayerUpdates> group_by_player(const Game& game, const InputResult& input_result,
                                                  const std::vector<Notice>& notices) {
  const World& world = game.get_world();
  std::map<PlayerId, PlayerUpdates> updates_by_player;
  for (const Notice& notice : notices) {
    PlayerUpdates& updates = updates_by_player[notice.recipient];
    (notice.kind == "battle" ? updates.battles[notice.battle] : updates.messages).push_back(notice.message);
  }
  for (const QuestionTimeout& timeout : input_result.timeouts) {
    if (timeout.player_id == referee || timeout.applied_defaults.empty()) continue;
    PlayerUpdates& updates = updates_by_player[timeout.player_id];
    updates.missed_deadlines.push_back({timeout.question, timeout.due_at, timeout.applied_defaults});
    // The forfeit notice already reports the result of a finished battle.
    if (!std::ranges::contains(world.get_player(timeout.player_id).battles, timeout.question.subject)) {
      updates.battles.erase(timeout.question.subject);
    }
  }
  for (const AskedQuestion& prompt : input_result.asked_questions) {
    if (prompt.player_id != referee && world.find_question(prompt.player_id, prompt.kind, prompt.subject) != nullptr) {
      updates_by_player[prompt.player_id].prompts.push_back(prompt);
    }
  }
  if (input_result.sends_reports) {
    for (const PlayerId player_id : world.get_participants()) updates_by_player[player_id];
  }
  return updates_by_player;
}

// Returns `battle_mail` with the content, the map and the deadline of `report`.
MailSpec enclose_report(MailSpec battle_mail, MailSpec report) {
  report.model.set("enclosed", true);
  battle_mail.enclosure = {"parts/enclosed-report", std::move(report.model)};
  battle_mail.draw_map = std::move(report.draw_map);
  battle_mail.attachment_options.calendar = report.attachment_options.calendar;
  return battle_mail;
}

// Moves the notices that need no mail of their own from `updates` to the result: its messages, and those of battles
// that have ended.
std::vector<Message> take_report_notices(const Player& player, PlayerUpdates& updates) {
  std::vector<Message> notices = std::exchange(updates.messages, {});
  std::erase_if(updates.battles, [&](const auto& entry) {
    if (std::ranges::contains(player.battles, entry.first)) return false;
    notices.append_range(entry.second);
    return true;
  });
  return notices;
}

// `reports` is null for a player who gets no report. It and `updates` must stay alive until `render_batch` has run.
void enqueue_updates(UnitOfWork& unit_of_work, MailRenderBatch& render_batch, const Game& game, PlayerId player_id,
                     PlayerUpdates& updates, const ReportBatch* reports) {
  using player_mail::Source;
  const auto enqueue_from_view = [&](const std::string& kind, auto make_mail) {
    return enqueue_mail(unit_of_work, render_batch, game, player_id, kind, [&game, player_id, make_mail] {
      return make_mail(Source{game.get_rules(), make_view(game.get_world(), player_id)});
    });
  };
  const Player& player = game.get_world().get_player(player_id);
  if (reports != nullptr && reports->can_include_notices())
    updates.report_notices = take_report_notices(player, updates);
  const auto make_report = [&updates, reports, player_id] {
    return reports->make_report_for(player_id, updates.report_notices);
  };
  bool encloses_report = reports != nullptr && reports->can_enclose_reports() && !updates.battles.empty();
  RowId general_mail_id = 0;
  if (!updates.missed_deadlines.empty()) {
    general_mail_id = enqueue_from_view("forfeit", [&updates](const Source& source) {
      return player_mail::make_forfeit_mail(source, updates.missed_deadlines);
    });
  }
  if (!updates.messages.empty()) {
    general_mail_id = enqueue_from_view("message", [&updates](const Source& source) {
      return player_mail::make_message_mail(source, "message", updates.messages);
    });
  }
  if (reports != nullptr && !encloses_report)
    general_mail_id = enqueue_mail(unit_of_work, render_batch, game, player_id, "report", make_report);
  for (const auto& battle_entry : updates.battles) {
    const RowId mail_id =
        enqueue_from_view("battle", [&battle_entry, make_report, encloses_report](const Source& source) {
          MailSpec battle_mail = player_mail::make_battle_mail(source, battle_entry.first, battle_entry.second);
          if (encloses_report) return enclose_report(std::move(battle_mail), make_report());
          return battle_mail;
        });
    if (std::exchange(encloses_report, false)) general_mail_id = mail_id;
    const auto first_battle_prompt =
        std::stable_partition(updates.prompts.begin(), updates.prompts.end(),
                              [&](const AskedQuestion& prompt) { return prompt.subject != battle_entry.first; });
    record_prompt_mails(unit_of_work, game, player_id, {first_battle_prompt, updates.prompts.end()}, mail_id);
    updates.prompts.erase(first_battle_prompt, updates.prompts.end());
  }
  if (general_mail_id == 0 && !updates.prompts.empty()) {
    general_mail_id =
        enqueue_from_view("reminder", [](const Source& source) { return player_mail::make_reminder(source, {}); });
  }
  record_prompt_mails(unit_of_work, game, player_id, updates.prompts, general_mail_id);
}

}  // namespace

void record_prompt_mails(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id,
                         const std::vector<AskedQuestion>& prompts, RowId mail_id) {
  for (const AskedQuestion& question : prompts) {
    if (question.player_id != player_id || mail_id == 0) continue;
    record_prompt_mail(unit_of_work.store,
                       {game.get_id(), game.get_world().public_state.turn, player_id, question.kind, question.subject},
                       mail_id);
  }
}

void enqueue_result_mails(UnitOfWork& unit_of_work, const Game& game, const InputResult& input_result,
                          PlayerId sender_id) {
  const World& world = game.get_world();
  if (input_result.started_turn) {
    log::write_info(game.row.name + (world.public_state.is_over
                                         ? ": the game is over"
                                         : std::format(": turn {} is open", world.public_state.turn)));
    for (const Message& error : game.get_templates().get_errors()) {
      alert_referee(unit_of_work.app, "template " + game.row.name + error.arguments["file"].get_text(),
                    {"in-game"_msg, {{"game", game.row.name}, {"what", make_message_argument(error)}}});
    }
  }
  std::vector<Notice> notices = input_result.notices;
  if (sender_id != no_player) batch_messages(unit_of_work, game, sender_id, notices);
  std::map<PlayerId, PlayerUpdates> updates_by_player = group_by_player(game, input_result, notices);
  std::optional<ReportBatch> reports;
  if (input_result.sends_reports) reports.emplace(unit_of_work, game, input_result);
  MailRenderBatch render_batch(unit_of_work.app);
  for (auto& [player_id, updates] : updates_by_player) {
    const ReportBatch* own_reports = reports && reports->has_report_for(player_id) ? &*reports : nullptr;
    if (player_id != referee && player_id != sender_id) {
      enqueue_updates(unit_of_work, render_batch, game, player_id, updates, own_reports);
    } else if (player_id == referee && own_reports != nullptr) {
      enqueue_mail(unit_of_work, game, referee,
                   redact_report(unit_of_work.app, game, own_reports->make_report_for(referee, {})));
    }
  }
  render_batch.render_all();
  if (reports) reports->enqueue_gazette();
}

}  // namespace fieldpost
