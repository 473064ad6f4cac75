#include "daemon/notifications/batching.hpp"

#include "daemon/notifications/enqueue.hpp"
#include "daemon/notifications/quota.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/store/pending_notifications.hpp"

namespace fieldpost {
namespace {

// A batch is due after `min_batch_delay` if the quota allows, and always after `max_batch_delay`.
constexpr std::chrono::hours min_batch_delay{4};
constexpr std::chrono::hours max_batch_delay{12};

void enqueue_batch(UnitOfWork& unit_of_work, const MessageBatch& batch) {
  std::vector<Message> messages = take_batched_messages(unit_of_work.store, batch);
  messages.insert(messages.begin(), {"messages-batched"_msg, {{"since", make_time_argument(batch.queue_time)}}});
  enqueue_messages(unit_of_work, unit_of_work.get_game(batch.game), batch.player_id, "message", messages);
}

}  // namespace

void batch_messages(UnitOfWork& unit_of_work, const Game& game, PlayerId origin, std::vector<Notice>& notices) {
  if (unit_of_work.app.config.per_day == 0) return;
  std::vector<PlayerId> recipients;
  for (const Notice& notice : notices) {
    if (notice.is_batchable) append_unique(recipients, notice.recipient);
  }
  if (recipients.empty()) return;
  // A message to one recipient costs no more than a receipt, so only its sender's share limits it.
  const bool is_within_quota =
      std::ssize(recipients) <= get_remaining_share(unit_of_work.app, game.get_id(), origin) &&
      (recipients.size() == 1 || std::ssize(recipients) <= get_unreserved_quota(unit_of_work.app));
  if (is_within_quota && !has_batched_messages(unit_of_work.store, game.get_id(), origin)) return;
  for (const Notice& notice : notices) {
    if (!notice.is_batchable) continue;
    add_batched_message(unit_of_work.store, {game.get_id(), notice.recipient, unit_of_work.get_time()}, origin,
                        notice.message);
  }
  std::erase_if(notices, [](const Notice& notice) { return notice.is_batchable; });
}

void enqueue_batched_messages(AppContext& app) {
  const Time now = app.clock();
  for (const MessageBatch& batch : list_message_batches(app.store)) {
    // After the clock is set back, `queue_time` can be in the future.
    const Duration age = std::chrono::abs(now - batch.queue_time);
    if (age < min_batch_delay || (age < max_batch_delay && get_unreserved_quota(app) <= 0)) continue;
    try {
      UnitOfWork unit_of_work(app);
      enqueue_batch(unit_of_work, batch);
      unit_of_work.commit();
    } catch (const DamagedRecord& error) {
      log::write_warning(std::string("batched messages cannot be sent: ") + error.what());
    }
  }
}

}  // namespace fieldpost
