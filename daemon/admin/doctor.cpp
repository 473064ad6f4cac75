#include "daemon/admin/doctor.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <format>
#include <set>

#include "daemon/config/providers.hpp"
#include "daemon/config/service_directory.hpp"
#include "daemon/mail_gateway/probes.hpp"
#include "daemon/notifications/alerts.hpp"
#include "daemon/store/games.hpp"
#include "daemon/store/service_state.hpp"
#include "daemon/transport/connection.hpp"
#include "daemon/transport/credentials.hpp"
#include "daemon/transport/maildir.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes max_clock_skew{5};

// Does not acquire the daemon's lock, because another command would mistake that for a running daemon.
bool is_daemon_listening(const DataDirectory& data_directory) {
  return bool(
      mail::FileDescriptor(open(data_directory.get_wake_fifo_path().c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)));
}

bool is_world_readable(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  return !error && (status.permissions() & fs::perms::others_read) != fs::perms::none;
}

bool lacks_credential(const mail::Account& account) {
  try {
    if (!account.password_credential.empty()) mail::read_credentials(account, "");
    return false;
  } catch (const mail::MailError&) {
    return true;
  }
}

void require_writable_maildir(const fs::path& root) {
  mail::make_maildir(root);
  for (const char* subdirectory : {"tmp", "new", "cur"}) {
    if (access((root / subdirectory).c_str(), R_OK | W_OK | X_OK) != 0)
      mail::throw_file_error("use", root / subdirectory);
  }
}

class DiagnosticRunner {
 public:
  DiagnosticRunner(AppContext& app, Duration timeout, const std::function<void(const CheckResult&)>& on_result)
      : app_(app), config_(app.config), timeout_(timeout), on_result_(on_result) {}

  void check_files() const {
    const DataDirectory& data_directory = app_.data_directory;
    report_ok("settings", data_directory.get_config_path().string() + " is sound.");
    for (const fs::path& path : std::set{config_.inbox.password_file, config_.outbox.password_file}) {
      if (is_world_readable(path) && is_world_readable(path.parent_path()))
        report_warning("files", "Every user can read " + path.string() + ". Use “chmod 600” on it.");
    }
    for (const auto& entry :
         fs::recursive_directory_iterator(data_directory.directory, fs::directory_options::skip_permission_denied)) {
      const bool needs_write_access =
          entry.path() == data_directory.get_lock_path() || entry.path() == data_directory.get_wake_fifo_path();
      if (access(entry.path().c_str(), needs_write_access ? R_OK | W_OK : R_OK) == 0 || errno != EACCES) continue;
      return report_failure("files", "The home's owner cannot use " + entry.path().string() +
                                         ". Give all its files back with “sudo chown -R --reference=" +
                                         data_directory.directory.string() + " " + data_directory.directory.string() +
                                         "”.");
    }
  }

  void check_store() const {
    Store& store = app_.store;
    try {
      if (!store.passes_quick_check())
        return report_failure("store", "It is damaged. Use “fieldpost restore” on a backup.");
      store.set_property("last_examined", app_.clock());
      report_ok("store", "It is sound, and can be written.");
      for (const GameRow& game : list_games(store)) {
        if (!game.error.empty()) report_failure("game", game.name + " cannot run: " + game.error);
      }
    } catch (const StoreError& error) {
      report_failure("store", error.what());
    }
  }

  void check_mail() {
    std::vector<Probe> probes{make_probe(config_, false)};
    if (!config_.token_in_subject) probes.push_back(make_probe(config_, true));
    if (is_daemon_running_ && (lacks_credential(config_.inbox) || lacks_credential(config_.outbox))) {
      report_warning("login", "Only the daemon has the password, so it will send and read the letters.");
      send_probes_through_daemon(app_, probes, timeout_);
    } else if (!try_direct_probes(probes)) {
      return;
    }
    report_probe(probes.front(), "address",
                 "Check that address in fieldpost.yaml is the mailbox of "
                 "inbox.user, and that no filter moves its mail.");
    if (config_.token_in_subject) {
      report_ok("plus-address", "None is needed, since tokens go in the subject.");
    } else if (probes.front().status == Probe::ProbeStatus::arrived) {
      report_probe(probes.back(), "plus-address",
                   "Players' replies would be lost. Turn on plus-addressing at the server, or put "
                   "“token_in: subject” in fieldpost.yaml.");
    }
    check_headers(probes);
    if (const Duration clock_skew = std::chrono::abs(probes.front().clock_skew); clock_skew > max_clock_skew) {
      report_failure("clock", std::format("This machine and the mail server differ by {} minutes, so letters "
                                          "would be judged early or late. Set the clock.",
                                          clock_skew / std::chrono::minutes(1)));
    }
  }

  void check_alert_command() const {
    if (config_.alert_command.empty()) {
      if (mail::parse_maildir_url(config_.outbox.url)) return;
      return report_warning("alerts",
                            "If the mailbox's password is revoked, no alert can reach you by mail. Set "
                            "alert_command in fieldpost.yaml to get alerts another way too.");
    }
    if (run_alert_command(config_, "“fieldpost doctor” sent this to test alert_command."))
      return report_ok("alerts", "alert_command took a test alert.");
    report_failure("alerts",
                   "alert_command in fieldpost.yaml failed, or did not finish in 30 s. Run it yourself, with "
                   "a line of text on its standard input.");
  }

  void check_daemon() const {
    const auto service = find_service_info(app_.data_directory);
    if (!is_daemon_running_) {
      const std::string start_command = service ? "sudo systemctl enable --now " + service->unit : "fieldpost serve";
      return report_warning("daemon", "It is not running. Start it with “" + start_command + "”.");
    }
    for (const Channel channel : {Channel::inbox, Channel::outbox}) {
      if (const std::string channel_error = get_channel_error(app_.store, channel); !channel_error.empty()) {
        return report_warning("daemon", "It is running, but its last try failed: " + channel_error +
                                            " If you have mended that, restart it.");
      }
    }
    report_ok("daemon", "It is running.");
  }

 private:
  void report_ok(const char* topic, const std::string& text) const {
    on_result_({CheckResult::Severity::ok, topic, text});
  }
  void report_warning(const char* topic, const std::string& text) const {
    on_result_({CheckResult::Severity::warning, topic, text});
  }
  void report_failure(const char* topic, const std::string& text) const {
    on_result_({CheckResult::Severity::failure, topic, text});
  }

  bool check_connection(const char* topic, const mail::Account& account,
                        const std::function<void()>& open_connection) const {
    const auto maildir = mail::parse_maildir_url(account.url);
    try {
      if (maildir) require_writable_maildir(*maildir);
      open_connection();
    } catch (const mail::MailError& error) {
      const std::string reason = error.what();
      const Provider* provider = find_provider(config_.address);
      const bool should_advise = provider != nullptr && reason.contains("refused the login");
      report_failure(topic, reason + (should_advise ? " " + provider->advice : ""));
      return false;
    }
    report_ok(topic, maildir ? "The Maildir " + maildir->string() + " can be read and written."
                             : "Logged in to " + account.url + ".");
    return true;
  }

  // Returns whether `probes` were sent.
  bool try_direct_probes(std::vector<Probe>& probes) const {
    const bool uses_smtp = !mail::parse_maildir_url(config_.outbox.url);
    std::unique_ptr<mail::MailboxMonitor> mailbox_monitor;
    const bool can_read =
        check_connection("inbox", config_.inbox, [&] { mailbox_monitor = mail::open_mailbox_monitor(config_.inbox); });
    const bool can_send = check_connection("outbox", config_.outbox, [&] {
      if (uses_smtp) const mail::Connection connection(config_.outbox, mail::smtp_protocol);
    });
    if (!can_read || !can_send) return false;
    if (!uses_smtp) {
      report_warning("address", "The outbox is a Maildir, so no mail leaves, and none was sent to test it.");
      return false;
    }
    try {
      send_probes_directly(config_, *mailbox_monitor, probes, timeout_);
      return true;
    } catch (const mail::MailError& error) {
      report_failure("inbox", error.what());
      return false;
    }
  }

  void check_headers(const std::vector<Probe>& probes) const {
    const Probe& last_probe = probes.back();
    if (!config_.token_in_subject && last_probe.status == Probe::ProbeStatus::arrived && !last_probe.has_reply_to) {
      report_failure("reply-to",
                     "The server drops or rewrites Reply-To, so players would have to confirm every reply. "
                     "Put "
                     "“token_in: subject” in fieldpost.yaml.");
    }
    for (const Probe& probe : probes) {
      if (probe.list_header.empty()) continue;
      return report_failure("group", "A letter to " + probe.envelope.to + " came back with the header " +
                                         probe.list_header +
                                         ", so that address is a group or a mailing list. No order that "
                                         "comes through it is obeyed, and its members could read them all. "
                                         "Give the game an ordinary mailbox.");
    }
  }

  void report_probe(const Probe& probe, const char* topic, const std::string& remedy) const {
    const std::string probe_description = "A letter to " + probe.envelope.to;
    switch (probe.status) {
      case Probe::ProbeStatus::arrived:
        if (probe.detail.empty()) return report_ok(topic, probe_description + " came back.");
        return report_warning(topic, probe_description + " came back, in the junk folder " + probe.detail +
                                         ". fieldpost reads that too, but players may miss their reports. "
                                         "Have them mark the first as not junk, and check the domain's SPF "
                                         "and DKIM records.");
      case Probe::ProbeStatus::stripped:
        if (probe.envelope.to != config_.address)
          return report_failure(topic, probe_description + " came back without the part after the plus. " + remedy);
        if (!config_.token_in_subject) return report_ok(topic, probe_description + " came back.");
        return report_failure(topic, probe_description +
                                         " came back with its subject cut short, so tokens would be "
                                         "lost. Use “token_in: address” in fieldpost.yaml.");
      case Probe::ProbeStatus::missing:
        return report_failure(topic,
                              std::format("{} did not come back within {} s. {} For a slow server, raise --wait.",
                                          probe_description, timeout_.count(), remedy));
      case Probe::ProbeStatus::unsent:
        return report_failure(topic, probe_description + " could not be sent. " + probe.detail);
      case Probe::ProbeStatus::refused:
        return report_failure(topic, probe_description + " was refused. " + probe.detail + " " + remedy);
      case Probe::ProbeStatus::bounced:
        return report_failure(topic, probe_description + " bounced (" + probe.detail + "). " + remedy);
    }
  }

  AppContext& app_;
  const Config& config_;
  Duration timeout_;
  const std::function<void(const CheckResult&)>& on_result_;
  bool is_daemon_running_ = is_daemon_listening(app_.data_directory);
};

}  // namespace

void run_diagnostics(AppContext& app, Duration timeout, const std::function<void(const CheckResult&)>& on_result) {
  DiagnosticRunner runner(app, timeout, on_result);
  runner.check_files();
  runner.check_store();
  runner.check_mail();
  runner.check_alert_command();
  runner.check_daemon();
}

}  // namespace fieldpost
