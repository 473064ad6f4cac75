#include "robustness/robustness_helpers.hpp"

#include <algorithm>
#include <cstdlib>

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;

std::string format_account_settings(const mail::Account& account) {
  if (account.user.empty()) return "  url: " + account.url + "\n";
  return "  url: " + account.url + "\n  user: " + account.user +
         "\n  password_file: " + account.password_file.string() + "\n  ca_file: " + account.ca_file.string() +
         "\n  timeout_seconds: " + std::to_string(account.timeout.count() / 1'000) + "\n";
}

}  // namespace

int select_by_soak(int default_value, int soak_value) {
  return std::getenv("FIELDPOST_SOAK") == nullptr ? default_value : soak_value;
}

std::int64_t get_unix_time(const DaemonFixture& fixture) { return fixture.now.time_since_epoch().count(); }

std::string make_reply(const SentMail& mail, const std::string& text, const std::string& headers) {
  return make_mail(mail.get_address("To"), mail.get_address("Reply-To"), text,
                   headers + "Subject: Re: " + mail.get_header("Subject") + "\n");
}

std::string get_destination(const DaemonFixture& fixture, const std::string& player, const std::string& force,
                            const std::string& game) {
  const Value view = fixture.get_view(player, game);
  return find_item(view["orders"], "move", force)["to"].get_text();
}

std::string get_turn_number(const DaemonFixture& fixture, const std::string& game) {
  return fixture.run_json({"status", game})["turn"].get_text();
}

std::string get_queue_kinds(const DaemonFixture& fixture) {
  const Value queue = fixture.run_json({"queue", "spring"});
  std::string kinds;
  for (const Value& item : queue.get_items()) kinds += (kinds.empty() ? "" : " ") + item["kind"].get_text();
  return kinds;
}

void configure_servers(const DaemonFixture& fixture, const mail::Account& inbox, const mail::Account& outbox,
                       const std::string& outbox_settings) {
  write_file(fixture.get_data_directory() / "fieldpost.yaml",
             "address: turns@example.org\nreferee: referee@example.org\ninbox:\n" + format_account_settings(inbox) +
                 "outbox:\n" + format_account_settings(outbox) + outbox_settings);
}

void add_setting(const DaemonFixture& fixture, const std::string& line) {
  const fs::path file = fixture.get_data_directory() / "fieldpost.yaml";
  write_file(file, read_file(file) + line + "\n");
}

ProcessResult serve_with_faults(const DaemonFixture& fixture, Environment environment) {
  environment["LD_PRELOAD"] = FAULT_SHIM;
  environment["ASAN_OPTIONS"] = "verify_asan_link_order=0:handle_segv=0";
  return run_process(fixture.make_command_line({"serve", "--once"}), "", environment);
}

void copy_directory(const fs::path& from, const fs::path& to) {
  fs::remove_all(to);
  fs::copy(from, to, fs::copy_options::recursive);
  for (const auto& entry : fs::recursive_directory_iterator(from))
    fs::last_write_time(to / entry.path().lexically_relative(from), entry.last_write_time());
}

Checkpoint::Checkpoint(const DaemonFixture& fixture) : now_(fixture.now) {
  copy_directory(fixture.get_data_directory(), directory_ / "home");
}

void Checkpoint::restore_into(DaemonFixture& fixture) const {
  copy_directory(directory_ / "home", fixture.get_data_directory());
  fixture.now = now_;
}

ServerFixture::ServerFixture(const std::string& outbox_settings) {
  configure_servers(*this, imap.get_account(), smtp.get_account(), outbox_settings);
}

void ServerFixture::append_to_inbox(const std::string& message, const std::string& mailbox) {
  now += std::chrono::seconds(1);
  imap.add_mail(message, get_unix_time(*this), mailbox);
}

Mails ServerFixture::collect_submitted_mail() const {
  Mails mails;
  for (const fs::path& file : list_files(smtp.get_account().ca_file.parent_path() / "received")) {
    mails.emplace_back(read_file(file));
    fs::remove(file);
  }
  return mails;
}

Mails ServerFixture::serve_and_collect() const {
  run_command({"serve", "--once"});
  return collect_submitted_mail();
}

}  // namespace fieldpost::test
