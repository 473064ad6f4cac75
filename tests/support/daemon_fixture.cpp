#include "support/daemon_fixture.hpp"

#include <cctz/time_zone.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <stdexcept>

#include "base/yaml.hpp"

namespace fieldpost::test {
namespace {

constexpr const char* iso_8601 = "%Y-%m-%dT%H:%M:%S%Ez";

}  // namespace

const char* const three_player_setup = R"(timezone: Europe/London
map:
  hexes: {columns: 12, rows: 8}
  terrain: {C2: urban, C6: urban, K2: fortress}
players:
  - name: Ana
    email: ana@example.org
    faction: Marines
    treasury: 200
    forces:
      - {name: Captain Voss, at: C2, type: foot, slot: hq, models: 1, cost: 100, wounds: 3, traits: [character, general]}
      - {name: Iron Fists, at: C3, type: foot, slot: troops, models: 10, cost: 15}
      - {name: Outriders, at: E2, type: bike, slot: troops, models: 3, cost: 30, traits: [scout]}
  - name: Ben
    email: ben@example.org
    faction: Orks
    treasury: 300
    forces:
      - {name: Boss Krag, at: C6, type: foot, slot: hq, models: 1, cost: 90, wounds: 3, traits: [character, general]}
      - {name: Rust Mob, at: C5, type: foot, slot: troops, models: 20, cost: 9}
      - {name: Sky Hoppers, at: E6, type: jump, slot: troops, models: 8, cost: 15}
  - name: Cleo
    email: cleo@example.org
    faction: Chaos
    treasury: 777
    forces:
      - {name: Lady Morrow, at: K2, type: foot, slot: hq, models: 1, cost: 110, wounds: 3, traits: [character, general]}
      - {name: Ash Choir, at: K3, type: foot, slot: troops, models: 8, cost: 14}
      - {name: Night Riders, at: L7, type: bike, slot: troops, models: 4, cost: 30}
)";

Mails filter_mails(const Mails& mails, const std::string& name, const std::string& kind) {
  Mails matching_mails;
  for (const SentMail& mail : mails) {
    const bool matches_kind = kind.empty() || mail.get_header("X-Fieldpost-Kind") == kind;
    if (matches_kind && mail.get_address("To") == name + "@example.org") matching_mails.push_back(mail);
  }
  return matching_mails;
}

SentMail get_single_mail(const Mails& mails, const std::string& name, const std::string& kind) {
  const Mails matching_mails = filter_mails(mails, name, kind);
  if (matching_mails.size() == 1) return matching_mails.front();
  std::string mail_summary;
  for (const SentMail& mail : mails) mail_summary += "\n" + mail.get_address("To") + ": " + mail.get_header("Subject");
  throw std::runtime_error("expected one " + kind + " mail to " + name + " among:" + mail_summary);
}

std::string make_mail(const std::string& from, const std::string& to, const std::string& text,
                      const std::string& headers) {
  static int mail_count = 0;
  const bool has_subject = headers.find("Subject:") != std::string::npos;
  return headers + "From: " + from + "\nTo: " + to + (has_subject ? "" : "\nSubject: Orders") +
         "\nMessage-ID: <letter" + std::to_string(++mail_count) +
         "@example.org>\nMIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\n\n" + text + "\n";
}

DaemonFixture::DaemonFixture(const Arguments& init_options)
    : now(std::chrono::sys_days{std::chrono::year{2030} / 1 / 7} + std::chrono::hours{12}) {
  Arguments init_arguments{"init", "--address", "turns@example.org", "--referee", "referee@example.org"};
  init_arguments.insert(init_arguments.end(), init_options.begin(), init_options.end());
  run_checked(init_arguments);
}

std::string DaemonFixture::write_temp_file(const std::string& name, std::string_view bytes) const {
  return write_file(temp_directory_ / name, bytes).string();
}

Arguments DaemonFixture::make_command_line(const Arguments& arguments) const {
  Arguments command{FIELDPOST_PROGRAM, "--home", get_data_directory().string(), "--now",
                    cctz::format(iso_8601, now, cctz::utc_time_zone())};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

ProcessResult DaemonFixture::run_command(const Arguments& arguments, std::string_view input) const {
  return test::run_process(make_command_line(arguments), input);
}

std::string DaemonFixture::run_checked(const Arguments& arguments, std::string_view input) const {
  const ProcessResult result = run_command(arguments, input);
  if (result.status != 0) throw std::runtime_error(arguments.front() + " failed: " + result.err + result.out);
  return result.out;
}

Value DaemonFixture::run_json(Arguments arguments) const {
  arguments.emplace_back("--json");
  return read_yaml(run_checked(arguments));
}

Value DaemonFixture::get_view(const std::string& player, const std::string& game) const {
  return run_json({"show", game, "--as", player});
}

void DaemonFixture::start_game(const std::string& setup, const std::string& game) const {
  run_checked(
      {"new", game, "--campaign", "hex-war", "--setup", write_temp_file("setup.yaml", setup), "--seed", "test"});
}

void DaemonFixture::advance_to_deadline(const std::string& game) {
  const std::string deadline = run_json({"status", game})["deadline"].get_text();
  if (!cctz::parse(iso_8601, deadline, cctz::utc_time_zone(), &now))
    throw std::runtime_error("cannot parse the deadline: " + deadline);
}

void DaemonFixture::deliver_mail(const std::string& message) {
  now += std::chrono::seconds(1);
  const std::string name = "letter" + std::to_string(++delivered_count_);
  const auto temp_path = write_file(get_data_directory() / "mail/in/tmp" / name, message);
  const timespec arrival_time{now.time_since_epoch().count(), 0};
  const std::array times{arrival_time, arrival_time};
  if (utimensat(AT_FDCWD, temp_path.c_str(), times.data(), 0) != 0)
    throw std::runtime_error("cannot set the mail file's timestamps");
  std::filesystem::rename(temp_path, get_data_directory() / "mail/in/new" / name);
}

void DaemonFixture::deliver_reply(const SentMail& mail, const std::string& text) {
  deliver_mail(make_mail(mail.get_address("To"), mail.get_address("Reply-To"), text,
                         "Subject: Re: " + mail.get_header("Subject") + "\n"));
}

Mails DaemonFixture::serve_once() {
  run_checked({"serve", "--once"});
  return collect_sent_mail();
}

Mails DaemonFixture::collect_sent_mail() const {
  Mails mails;
  for (const auto& path : list_files(get_data_directory() / "mail/out/new")) {
    mails.emplace_back(read_file(path));
    std::filesystem::rename(path, get_data_directory() / "mail/out/cur" / path.filename());
  }
  return mails;
}

const Value& find_item(const Value& list, std::string_view key, std::string_view expected) {
  static const Value null_value;
  for (const Value& item : list.get_items()) {
    if (item[key].get_text() == expected) return item;
  }
  return null_value;
}

}  // namespace fieldpost::test
