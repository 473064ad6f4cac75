#include "daemon/service/service.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "base/text.hpp"
#include "daemon/config/daemon_control.hpp"
#include "daemon/mail_gateway/dispatch.hpp"
#include "daemon/mail_gateway/intake.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/notifications/health.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/platform/watchdog.hpp"
#include "daemon/store/games.hpp"

namespace fieldpost {
namespace {

using std::chrono::milliseconds;

// The wall clock can be set during a sleep, so each sleep is capped.
constexpr std::chrono::minutes max_sleep{4};
// A task that stays due must not cause a busy loop.
constexpr Duration min_sleep{1};
constexpr Duration password_poll_interval{5};

// Returns a descriptor that becomes readable, and stays so, when a stop is requested.
int get_stop_descriptor() {
  static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  return descriptor;
}

void request_stop(int /*signal*/) { eventfd_write(get_stop_descriptor(), 1); }

// Waits until `wake_descriptor` is readable or `timeout` passes. Returns whether a stop was requested.
bool wait_for_wakeup(int wake_descriptor, milliseconds timeout) {
  watchdog::send_heartbeat();
  return mail::poll_descriptor(wake_descriptor, POLLIN, std::array{get_stop_descriptor()},
                               mail::make_deadline(watchdog::cap_sleep_duration(timeout))) ==
         mail::PollResult::interrupted;
}

bool is_stop_requested() { return wait_for_wakeup(-1, milliseconds(0)); }

void drain_descriptor(int descriptor) {
  std::array<char, 256> buffer{};
  while (read(descriptor, buffer.data(), buffer.size()) > 0) {
  }
}

milliseconds get_sleep_duration(const AppContext& app, Time time) {
  const Time now = app.clock();
  return std::clamp<Duration>(std::min(time, now + max_sleep) - now, min_sleep, max_sleep);
}

mail::FileDescriptor require_lock(const DataDirectory& data_directory) {
  // A `referee` command holds the lock briefly, to read the mailbox before it runs a turn.
  for (int attempt_count = 0; attempt_count < 10; ++attempt_count) {
    if (auto lock = try_acquire_lock(data_directory)) return std::move(*lock);
    std::this_thread::sleep_for(milliseconds(50));
  }
  throw UserError("fieldpost is already serving " + data_directory.directory.string() + ". Stop that one first.");
}

mail::FileDescriptor open_wake_fifo(const DataDirectory& data_directory) {
  mkfifo(data_directory.get_wake_fifo_path().c_str(), S_IRUSR | S_IWUSR);
  // Opened for writing too, so that it never reports end of file.
  mail::FileDescriptor wake_fifo(open(data_directory.get_wake_fifo_path().c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
  if (wake_fifo.get_fd() < 0)
    throw UserError("Cannot open " + data_directory.get_wake_fifo_path().string() + ": " + mail::get_errno_message() +
                    ".");
  return wake_fifo;
}

// Sends the mail warnings in `store` to systemd, for display by `systemctl status`.
void send_service_status(Store& store) {
  std::string status_text = join(get_mail_warnings(store), " ");
  std::ranges::replace(status_text, '\n', ' ');
  sd_notify(0, ("STATUS=" + (status_text.empty() ? "Mail works." : status_text)).c_str());
}

// Runs on its own thread and database connection, so that a slow server never delays inbound mail.
void run_send_loop(AppContext& app, int queue_event_fd) {
  const watchdog::ThreadRegistration watchdog_scope;
  Dispatcher dispatcher(app);
  while (!is_stop_requested()) {
    drain_descriptor(queue_event_fd);
    milliseconds sleep_duration = get_retry_delay(1) / 4;
    try {
      sleep_duration = get_sleep_duration(app, dispatcher.send_due_mail());
      send_service_status(app.store);
    } catch (const std::exception& error) {
      log::write_warning(error.what());
    }
    wait_for_wakeup(queue_event_fd, sleep_duration);
  }
}

void run_read_loop(AppContext& app, int wake_fifo, int queue_event_fd) {
  const watchdog::ThreadRegistration watchdog_scope;
  const auto inbox = mail::open_inbox(app.config.inbox);
  Backoff backoff(app.config.inbox);
  Time last_error_alert_time;
  while (!is_stop_requested()) {
    drain_descriptor(wake_fifo);
    // A command wakes this thread, and must not cause another login that will be refused.
    if (backoff.is_login_refused() && backoff.get_retry_time(app.clock()) > app.clock()) {
      eventfd_write(queue_event_fd, 1);
      wait_for_wakeup(wake_fifo, password_poll_interval);
      continue;
    }
    Time next_wake_time = infinite_time;
    ReadResult result = ReadResult::failed;
    try {
      result = process_inbox(app, *inbox);
      next_wake_time = load_wake_time(app.store);
    } catch (const std::exception& error) {
      log::write_warning(error.what());
      result = ReadResult::failed;
      // The store has failed, so no alert can be queued in it.
      if (std::chrono::abs(app.clock() - last_error_alert_time) >= std::chrono::days(1) &&
          run_alert_command(app.config, error.what())) {
        last_error_alert_time = app.clock();
      }
    }
    eventfd_write(queue_event_fd, 1);
    if (result == ReadResult::complete) {
      backoff.add_success();
      inbox->wait_for_mail(watchdog::cap_sleep_duration(get_sleep_duration(app, next_wake_time)),
                           std::array{get_stop_descriptor(), wake_fifo});
    } else if (result == ReadResult::login_refused) {
      backoff.add_login_failure(app.clock());
    } else {
      // The retry delay increases from two seconds to two minutes.
      backoff.add_failure(app.clock(), 30);
      wait_for_wakeup(wake_fifo, get_sleep_duration(app, backoff.get_retry_time(app.clock())));
    }
  }
}

}  // namespace

bool serve_once(AppContext& app) {
  const mail::FileDescriptor lock = require_lock(app.data_directory);
  retry_failures(app);
  process_inbox(app, *mail::open_inbox(app.config.inbox));
  Dispatcher dispatcher(app);
  dispatcher.send_due_mail();
  return get_channel_error(app.store, Channel::inbox).empty() && !dispatcher.is_failing();
}

void run_daemon(AppContext& app) {
  const mail::FileDescriptor lock = require_lock(app.data_directory);
  const mail::FileDescriptor wake_fifo = open_wake_fifo(app.data_directory);
  const mail::FileDescriptor queue_event_fd(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
  AppContext sender_app(app.data_directory, app.clock);
  app.config.inbox.interrupt_fd = sender_app.config.outbox.interrupt_fd = get_stop_descriptor();
  std::signal(SIGTERM, request_stop);
  std::signal(SIGINT, request_stop);
  retry_failures(app);
  log::write_info("serving " + app.config.address);
  sd_notify(0, "READY=1");

  const std::jthread sender_thread([&] { run_send_loop(sender_app, queue_event_fd.get_fd()); });
  try {
    run_read_loop(app, wake_fifo.get_fd(), queue_event_fd.get_fd());
  } catch (...) {
    request_stop(0);
    throw;
  }
  sd_notify(0, "STOPPING=1");
  log::write_info("stopped");
}

}  // namespace fieldpost
