#include "daemon/notifications/render_batch.hpp"

#include <atomic>
#include <thread>

#include "daemon/platform/progress.hpp"
#include "daemon/store/compression.hpp"
#include "daemon/store/outbox.hpp"

namespace fieldpost {
namespace {

// A worker thread must have enough jobs to outweigh its startup cost.
constexpr std::size_t min_jobs_per_thread = 2;
constexpr std::size_t max_threads = 4;

struct JobResult {
  Blob bytes;
  std::unique_ptr<mail::Draft> draft_copy;
  std::exception_ptr error;
  std::atomic<bool> is_done = false;
};

}  // namespace

void MailRenderBatch::render_all() {
  const std::vector<Job> jobs = std::exchange(jobs_, {});
  std::vector<JobResult> results(jobs.size());
  std::atomic<std::size_t> next_index = 0;
  const auto render_next_job = [&] {
    const std::size_t index = next_index++;
    if (index >= jobs.size()) return false;
    JobResult& result = results[index];
    try {
      mail::Draft draft = jobs[index].make_draft();
      result.bytes = compress(mail::compose_message(draft));
      if (app_.mail_observer) result.draft_copy = std::make_unique<mail::Draft>(std::move(draft));
    } catch (...) {
      result.error = std::current_exception();
    }
    result.is_done = true;
    result.is_done.notify_one();
    return true;
  };
  const std::size_t thread_count =
      std::min({jobs.size() / min_jobs_per_thread, std::size_t{std::thread::hardware_concurrency()}, max_threads});
  std::vector<std::jthread> workers;
  for (std::size_t started_count = 1; started_count < thread_count; ++started_count) {
    workers.emplace_back([&](const std::stop_token& stop_token) {
      while (!stop_token.stop_requested() && render_next_job()) {
      }
    });
  }
  Progress progress("mails written", jobs.size());
  for (std::size_t index = 0; index < jobs.size(); ++index, progress.advance_count()) {
    JobResult& result = results[index];
    while (!result.is_done && render_next_job()) {
    }
    result.is_done.wait(false);
    if (result.error) std::rethrow_exception(result.error);
    if (result.draft_copy) app_.mail_observer(*std::exchange(result.draft_copy, nullptr));
    save_mail_bytes(app_.store, jobs[index].mail_id, std::exchange(result.bytes, {}));
  }
}

}  // namespace fieldpost
