#include <algorithm>
#include <csignal>

#include "daemon/store/store.hpp"
#include "robustness/robustness_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;

std::map<fs::path, std::string> read_tree(const fs::path& directory) {
  std::map<fs::path, std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(directory))
    files[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
  return files;
}

}  // namespace

TEST_CASE("a backup taken while the daemon runs restores the data directory, except its password", "[backup]") {
  DaemonFixture fixture;
  fixture.start_game();
  write_file(fixture.get_data_directory() / "games/spring/templates/alert.txt", "Ours\n");
  write_file(fixture.get_data_directory() / "mail.password", "secret\n");
  add_setting(fixture, "  password_file: mail.password");
  const std::string file = fixture.write_temp_file("backup", "");
  Subprocess daemon(fixture.make_command_line({"serve"}));
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "move Iron Fists to C4 style advance");
  REQUIRE(wait_until([&] { return !daemon.read_stderr().empty(); }));
  fixture.run_checked({"backup", file});
  CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(fixture.run_command({"restore", "--replace", file}).err.find("Stop it first") != std::string::npos);
  CHECK(fixture.run_command({"backup", fixture.get_data_directory() / "fieldpost.db"}).status == 1);
  daemon.send_signal(SIGTERM);
  daemon.wait();

  const std::string game_json = fixture.run_checked({"show", "spring", "--json"});
  fs::remove_all(fixture.get_data_directory());
  CHECK(fixture.run_checked({"restore", file}).find("mail.password") != std::string::npos);
  CHECK_FALSE(fs::exists(fixture.get_data_directory() / "mail.password"));
  CHECK(read_file(fixture.get_data_directory() / "games/spring/templates/alert.txt") == "Ours\n");
  CHECK(fixture.run_checked({"show", "spring", "--json"}) == game_json);
  CHECK(get_destination(fixture, "Ana", "Iron Fists") == "C4");
}

TEST_CASE("after a restore, the mail received since the backup is read again", "[backup]") {
  const bool uses_servers = GENERATE(false, true);
  ServerFixture fixture;
  if (!uses_servers) configure_servers(fixture, {.url = "maildir:mail/in"}, fixture.smtp.get_account());
  const auto send_reply = [&](const Mails& mails, const std::string& name, const std::string& text) {
    const std::string message = make_reply(get_single_mail(mails, name, "report"), text);
    uses_servers ? fixture.append_to_inbox(message) : fixture.deliver_mail(message);
  };
  fixture.start_game();
  const Mails first_mails = fixture.serve_and_collect();
  send_reply(first_mails, "ana", "move Iron Fists to D3 style advance\nready");
  fixture.serve_and_collect();
  const std::string file = fixture.write_temp_file("backup", "");
  fixture.run_checked({"backup", file});
  send_reply(first_mails, "ben", "move Rust Mob to B5 style advance\nready");
  send_reply(first_mails, "cleo", "ready");
  const Mails second_mails = fixture.serve_and_collect();
  fixture.now += std::chrono::hours(1);
  send_reply(second_mails, "ana", "move Iron Fists to D4 style advance");
  fixture.serve_and_collect();

  const auto files_before = read_tree(fixture.get_data_directory());
  CHECK(fixture.run_command({"restore", file}).status == 1);
  CHECK((read_tree(fixture.get_data_directory()) == files_before));
  CHECK(fixture.run_checked({"restore", "--replace", file}).find("replaced-") != std::string::npos);
  const auto files_after = read_tree(fixture.get_data_directory());
  CHECK(std::ranges::any_of(files_after, [&](const auto& entry) {
    return entry.second == files_before.at(fixture.get_data_directory() / "fieldpost.db");
  }));
  CHECK(get_turn_number(fixture) == "1");
  CHECK(filter_mails(fixture.serve_and_collect(), "ana", "receipt").size() == 1);
  CHECK(find_item(fixture.get_view("Ben")["forces"], "name", "Rust Mob")["at"].get_text() == "B5");
  CHECK(get_destination(fixture, "Ana", "Iron Fists") == "D4");
}

TEST_CASE("a corrupt or newer file is rejected, and nothing is modified", "[backup]") {
  const DaemonFixture fixture;
  fixture.start_game();
  const std::string file = fixture.write_temp_file("backup", "");
  fixture.run_checked({"backup", file});
  const std::string valid_bytes = read_file(file);
  std::string corrupt_bytes = valid_bytes;
  corrupt_bytes[valid_bytes.size() / 2] ^= 1;
  const std::string newer_bytes = "fieldpost backup, format 999" + valid_bytes.substr(valid_bytes.find('\n'));
  auto files_before = read_tree(fixture.get_data_directory());
  for (const auto& [bytes, expected_error] : {std::pair(corrupt_bytes, "damaged"),
                                              {valid_bytes.substr(0, valid_bytes.size() - 1), "damaged"},
                                              {newer_bytes, "newer"},
                                              {"", "not a"}}) {
    const ProcessResult result = fixture.run_command({"restore", "--replace", fixture.write_temp_file("bad", bytes)});
    CHECK(result.status == 1);
    CHECK(result.err.find(expected_error) != std::string::npos);
    CHECK((read_tree(fixture.get_data_directory()) == files_before));
  }

  Store(fixture.get_data_directory() / "fieldpost.db").execute_script("PRAGMA user_version = 999");
  files_before = read_tree(fixture.get_data_directory());
  for (const Arguments& command : {Arguments{"serve", "--once"}, {"status"}, {"backup", file}})
    CHECK(fixture.run_command(command).err.find("newer fieldpost") != std::string::npos);
  CHECK((read_tree(fixture.get_data_directory()) == files_before));
}

}  // namespace fieldpost::test
