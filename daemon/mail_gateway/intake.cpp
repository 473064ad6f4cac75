#include "daemon/mail_gateway/intake.hpp"

#include <expected>
#include <format>

#include "daemon/authorization/sender_lookup.hpp"
#include "daemon/game_service/scheduler.hpp"
#include "daemon/games/events.hpp"
#include "daemon/mail_gateway/authentication.hpp"
#include "daemon/mail_gateway/clock_monitor.hpp"
#include "daemon/mail_gateway/inbound_store.hpp"
#include "daemon/mail_gateway/probes.hpp"
#include "daemon/mail_gateway/unreadable_mail.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/batching.hpp"
#include "daemon/notifications/health.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/platform/progress.hpp"
#include "daemon/store/attachments.hpp"
#include "daemon/store/outbox.hpp"

namespace fieldpost {
namespace {

// Mails in one commit share its fsync, and one serialization of their game. A large game has more mail and more bytes
// to serialize, so a long queue gets larger batches instead of more batches.
constexpr int min_mails_per_commit = 250;
constexpr int max_commits_per_queue = 4;
constexpr std::chrono::hours error_retry_delay{1};

// Runs `task` in one transaction. Returns the message of any exception but `StoreError`, which propagates.
template <class Task>
std::expected<void, std::string> try_transaction(AppContext& app, Task task) {
  try {
    UnitOfWork unit_of_work(app);
    task(unit_of_work);
    unit_of_work.commit();
    return {};
  } catch (const StoreError&) {
    throw;
  } catch (const std::exception& error) {
    return std::unexpected(error.what());
  }
}

std::vector<mail::UnreadableItem> read_mailbox(AppContext& app, const CrashGuard& guard, mail::Inbox& inbox) {
  // A cursor is valid only for its own mailbox.
  const bool is_same_inbox = app.store.get_property("cursor_of") == app.config.inbox.user + " " + app.config.inbox.url;
  const auto store_arrivals = [&](const std::vector<mail::ReceivedMessage>& arrivals, const std::string& cursor) {
    if (is_interrupted(app.config.inbox)) throw mail::MailError("Stopped while reading mail.");
    if (arrivals.empty() && cursor == app.store.get_property("cursor") && is_same_inbox) return;
    Transaction transaction(app.store);
    for (const mail::ReceivedMessage& arrival : arrivals) {
      record_probe(app.store, arrival);
      store_arrival(app, guard, arrival);
    }
    app.store.set_property("cursor", cursor);
    app.store.set_property("cursor_of", app.config.inbox.user + " " + app.config.inbox.url);
    transaction.commit();
  };
  return inbox.read_new_mail(is_same_inbox ? app.store.get_property("cursor") : "",
                             app.store.get_time_property("created").time_since_epoch().count(), store_arrivals);
}

// Notifies only once, even if `inbound_mail` fails again on a retry.
void notify_sender_of_failure(AppContext& app, const InboundMailRow& inbound_mail) {
  const std::string key = std::format("answered failed letter {}", inbound_mail.id);
  const std::vector<Contact> sender_contacts =
      list_sender_contacts(app, inbound_mail.sender, inbound_mail.arrival_time);
  if (sender_contacts.empty() || sender_contacts.front().player_id == referee || !app.store.get_property(key).empty())
    return;
  app.store.set_property(key, "yes");
  send_alert(app, sender_contacts.front().address, "own letter failed",
             {"letter-set-aside"_msg, {{"arrived", make_time_argument(inbound_mail.arrival_time)}}});
}

void mark_mail_failed(AppContext& app, InboundMailRow inbound_mail, const std::string& error) {
  log::write_warning("a mail from " + inbound_mail.sender + " could not be processed: " + error);
  Transaction transaction(app.store);
  inbound_mail.state = InboundState::failed;
  try {
    if (const auto token = find_mail_token(app.store, inbound_mail)) {
      inbound_mail.game = token->game;
      inbound_mail.player_id = token->player_id;
      inbound_mail.turn = token->turn;
    }
  } catch (const DamagedRecord&) {
    log::write_warning("the record of that mail is damaged");
  }
  update_inbound_mail(app.store, inbound_mail);
  alert_referee(app, "letter " + inbound_mail.sender,
                {"alert-letter-failed"_msg, {{"address", inbound_mail.sender}, {"detail", error}}});
  notify_sender_of_failure(app, inbound_mail);
  transaction.commit();
}

// Also charges the mail that `inbound_mail` causes to its sender's share of the daily quota.
void process_and_charge_mail(UnitOfWork& unit_of_work, InboundMailRow inbound_mail, bool is_inbox_complete) {
  if (is_placeholder(inbound_mail)) {
    inbound_mail.state = InboundState::failed;
    return update_inbound_mail(unit_of_work.store, inbound_mail);
  }
  if (unit_of_work.app.config.per_day == 0) return process_mail(unit_of_work, inbound_mail, is_inbox_complete);
  const RowId last_mail_id = get_last_mail_id(unit_of_work.store);
  process_mail(unit_of_work, inbound_mail, is_inbox_complete);
  const auto processed_mail = find_inbound_mail(unit_of_work.store, inbound_mail.id);
  if (processed_mail && processed_mail->player_id != referee && processed_mail->player_id != no_player)
    set_mail_origin(unit_of_work.store, last_mail_id, processed_mail->game, processed_mail->player_id,
                    format_enum(ReplyLimit::tokenless));
}

// Processes `inbound_mails` in one transaction. On an error, bisects them to isolate the failing mail.
void process_batch(AppContext& app, const CrashGuard& guard, std::span<const InboundMailRow> inbound_mails,
                   bool is_inbox_complete) {
  const auto result = try_transaction(app, [&](UnitOfWork& unit_of_work) {
    Progress progress("mails read", inbound_mails.size());
    for (const InboundMailRow& listed_mail : inbound_mails) {
      progress.advance_count();
      // Another process may have processed a mail since it was listed.
      const auto inbound_mail = find_inbound_mail(unit_of_work.store, listed_mail.id);
      if (!inbound_mail || inbound_mail->state != InboundState::pending) continue;
      guard.run_guarded("letter " + inbound_mail->fingerprint,
                        [&] { process_and_charge_mail(unit_of_work, *inbound_mail, is_inbox_complete); });
    }
    delete_unused_attachments(unit_of_work.store);
  });
  if (result) return;
  if (inbound_mails.size() == 1) return mark_mail_failed(app, inbound_mails.front(), result.error());
  process_batch(app, guard, inbound_mails.first(inbound_mails.size() / 2), is_inbox_complete);
  process_batch(app, guard, inbound_mails.subspan(inbound_mails.size() / 2), is_inbox_complete);
}

// Returns true once no mail is pending, or false if interrupted.
bool process_pending_mail(AppContext& app, const CrashGuard& guard, bool is_inbox_complete) {
  const int batch_size =
      std::max(min_mails_per_commit, count_inbound_mail(app.store, InboundState::pending) / max_commits_per_queue + 1);
  while (!is_interrupted(app.config.inbox)) {
    const std::vector<InboundMailRow> inbound_mails = list_oldest_inbound(app.store, InboundState::pending, batch_size);
    if (inbound_mails.empty()) return true;
    log::write_info("reading " + std::to_string(inbound_mails.size()) +
                    (inbound_mails.size() == 1 ? " mail" : " mails"));
    process_batch(app, guard, inbound_mails, is_inbox_complete);
  }
  return false;
}

// Failed mail is retried before its game advances.
void retry_mail_of_due_games(AppContext& app, Time read_until) {
  if (count_inbound_mail(app.store, InboundState::failed) == 0) return;
  for (const RowId game : list_due_games(app.store, read_until))
    requeue_inbound_mail(app.store, InboundState::failed, game);
}

void process_due_games(AppContext& app, const CrashGuard& guard, Time read_until) {
  for (const RowId game_id : list_due_games(app.store, read_until)) {
    if (is_interrupted(app.config.inbox)) return;
    const auto result = try_transaction(app, [&](UnitOfWork& unit_of_work) {
      guard.run_guarded("game " + get_game_row(unit_of_work.store, game_id).name,
                        [&] { run_due_tasks(unit_of_work, unit_of_work.get_game(game_id), read_until); });
    });
    if (result) continue;
    Transaction transaction(app.store);
    GameRow game = get_game_row(app.store, game_id);
    log::write_warning(game.name + " cannot run: " + result.error());
    game.error = result.error();
    game.wake_at = app.clock() + error_retry_delay;
    save_game_row(app.store, game);
    alert_referee(app, "game " + game.name,
                  {"alert-game-failed"_msg, {{"game", game.name}, {"detail", result.error()}}});
    transaction.commit();
  }
}

}  // namespace

ReadResult process_inbox(AppContext& app, mail::Inbox& inbox) {
  check_clock(app, read_clocks(app));
  const Time read_until = app.clock();
  const CrashGuard guard(app.data_directory.directory / "crashes");
  std::vector<mail::UnreadableItem> unreadable_mails;
  try {
    unreadable_mails = read_mailbox(app, guard, inbox);
  } catch (const mail::LoginError& error) {
    record_failure(app, Channel::inbox, error.what(), Duration());
    return ReadResult::login_refused;
  } catch (const mail::MailError& error) {
    // Mail that was fetched must wait too, because an earlier one may be unfetched.
    record_failure(app, Channel::inbox, error.what());
    return ReadResult::failed;
  }
  if (!record_unreadable_mail(app, unreadable_mails)) {
    // Process the mail that was fetched, but enforce no deadline.
    process_pending_mail(app, guard, false);
    return ReadResult::failed;
  }
  retry_mail_of_due_games(app, read_until);
  do {
    if (!process_pending_mail(app, guard, true)) return ReadResult::failed;
    process_due_games(app, guard, read_until);
  } while (count_inbound_mail(app.store, InboundState::pending) > 0);
  enqueue_batched_messages(app);
  return ReadResult::complete;
}

void retry_failures(AppContext& app) {
  Transaction transaction(app.store);
  requeue_inbound_mail(app.store, InboundState::failed);
  for (GameRow& game : list_games(app.store)) {
    game.wake_at = Time();
    if (!game.error.empty()) save_game_row(app.store, game);
  }
  transaction.commit();
}

}  // namespace fieldpost
