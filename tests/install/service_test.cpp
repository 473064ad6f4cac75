// Tests the behaviour that the units in systemd/ rely on, without running systemd.

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "install/install_helpers.hpp"
#include "support/mock_server.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;

constexpr uid_t service_user = 65534;

class NotifySocket {
 public:
  NotifySocket() {
    sockaddr_un address{.sun_family = AF_UNIX};
    get_path().copy(address.sun_path, sizeof address.sun_path - 1);
    REQUIRE(bind(socket_.get_fd(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
  }

  std::string get_path() const { return directory_ / "notify"; }

  // Returns "" if no message is pending.
  std::string receive_message() const {
    std::array<char, 256> message{};
    const ssize_t size = recv(socket_.get_fd(), message.data(), message.size(), MSG_DONTWAIT);
    return {message.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

  bool wait_for_message(const std::string& message,
                        std::chrono::milliseconds timeout = std::chrono::seconds(30)) const {
    return wait_until([&] { return receive_message() == message; }, timeout);
  }

  Environment get_environment() const { return {{"NOTIFY_SOCKET", get_path()}, {"WATCHDOG_USEC", "200000"}}; }

 private:
  TempDirectory directory_;
  mail::FileDescriptor socket_{socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
};

// A service's data directory in a temporary root. When run as root, it is owned by `service_user`.
struct ServiceFixture {
  explicit ServiceFixture(const MailHost& host) {
    fs::permissions(root.get_path(), fs::perms::others_exec, fs::perm_options::add);
    fs::create_directories(data_directory);
    if (geteuid() == 0) REQUIRE(chown(data_directory.c_str(), service_user, service_user) == 0);
    CHECK_THAT(
        capture_output(make_command(Arguments{"init", "--address", game_address, "--referee", "referee@example.org"} +
                                    make_server_options(host))),
        contains_substring("systemctl enable --now fieldpost@club"));
  }

  Arguments make_command(const Arguments& arguments) const {
    return Arguments{FIELDPOST_PROGRAM, "--home", data_directory} + arguments;
  }

  TempDirectory root;
  fs::path data_directory = root / "var/lib/fieldpost-club";
  fs::path credential_path = root / "etc/credstore/fieldpost-club.password";
};

uid_t get_owner(const fs::path& path) {
  struct stat status{};
  REQUIRE(lstat(path.c_str(), &status) == 0);
  return status.st_uid;
}

}  // namespace

TEST_CASE("the daemon notifies systemd that it is ready, alive and stopping") {
  const NotifySocket systemd;
  const DaemonFixture fixture;
  Subprocess daemon(fixture.make_command_line({"serve"}), "", systemd.get_environment());
  std::string first_message;
  wait_until([&] { return !(first_message = systemd.receive_message()).empty(); });
  CHECK(first_message == "READY=1");
  for (int ping_count = 0; ping_count < 4; ++ping_count) CHECK(systemd.wait_for_message("WATCHDOG=1"));
  daemon.send_signal(SIGTERM);
  CHECK(systemd.wait_for_message("STOPPING=1"));
  CHECK(daemon.wait().status == 0);
}

TEST_CASE("the watchdog gets no ping while either thread is blocked") {
  const std::string protocol = GENERATE("imap", "smtp");
  MockServer server(protocol + "s");
  server.inject_failure(protocol == "imap" ? "EXAMINE" : "MAIL FROM", "hang");
  const mail::Account account = server.get_account();
  const DaemonFixture fixture(
      {"--" + protocol, account.url, "--password-file", account.password_file, "--ca-file", account.ca_file});
  fixture.start_game();
  const NotifySocket systemd;
  const Subprocess daemon(fixture.make_command_line({"serve"}), "", systemd.get_environment());
  REQUIRE(wait_until([&] {
    systemd.receive_message();
    return server.get_transcript().find(protocol == "imap" ? "EXAMINE" : "MAIL FROM") != std::string::npos;
  }));
  while (!systemd.receive_message().empty()) continue;
  // One ping from before the thread blocked may still be pending.
  systemd.wait_for_message("WATCHDOG=1", std::chrono::milliseconds(200));
  CHECK(!(systemd.wait_for_message("WATCHDOG=1", std::chrono::milliseconds(300)) &&
          systemd.wait_for_message("WATCHDOG=1", std::chrono::milliseconds(300))));
}

TEST_CASE("the referee's commands work on a service's data directory, and preserve file ownership") {
  const MailHost host;
  const ServiceFixture service(host);
  CHECK(read_file(service.credential_path) == "secret\n");
  CHECK(get_file_mode(service.credential_path) == 0600);
  CHECK(get_owner(service.credential_path) == geteuid());

  const TempDirectory caller_directory;
  capture_output(service.make_command({"campaign", "copy", "hex-war", caller_directory / "ours"}));
  capture_output(service.make_command({"new", "spring", "--campaign", caller_directory / "ours", "--setup",
                                       write_file(caller_directory / "setup.yaml", three_player_setup)}));
  CHECK_THAT(capture_output(service.make_command({"doctor"})), contains_substring("ok    plus-address"));
  capture_output(service.make_command({"referee", "spring", write_file(caller_directory / "commands", "run\n")}));
  capture_output(service.make_command({"serve", "--once"}));
  capture_output(service.make_command({"show", "spring", "--map", caller_directory / "map.png"}));
  capture_output(service.make_command({"show", "spring", "--map", service.data_directory / "map.png"}));
  capture_output(service.make_command({"publish", "spring", caller_directory / "site"}));
  capture_output(service.make_command({"backup", "--keep", "1", service.data_directory / "backups"}));
  capture_output(service.make_command({"backup", caller_directory / "club.backup"}));
  capture_output(service.make_command({"restore", "--replace", caller_directory / "club.backup"}));
  CHECK_THAT(capture_output(service.make_command({"status"})), contains_substring("Turn 2"));

  for (const fs::path& path : fs::recursive_directory_iterator(service.data_directory)) {
    INFO(path);
    CHECK(get_owner(path) == get_owner(service.data_directory));
  }
  for (const char* name : {"map.png", "site/index.html", "club.backup"})
    CHECK(get_owner(caller_directory / name) == geteuid());
}

TEST_CASE("a token command runs as the data directory's owner, and a symlink there gains no privileges", "[root]") {
  if (geteuid() != 0) {
    skip_test("only root can act as another user");
    return;
  }
  const MailHost host;
  const ServiceFixture service(host);
  std::string settings = read_file(service.data_directory / "fieldpost.yaml");
  const std::string credential_setting = "password_credential: fieldpost-club.password";
  settings.replace(settings.find(credential_setting), credential_setting.size(),
                   "token_command: id -u >who; echo secret");
  write_file(service.data_directory / "fieldpost.yaml", settings);
  capture_output(service.make_command({"doctor"}));
  CHECK(read_file(service.data_directory / "who") == std::to_string(service_user) + "\n");

  const TempDirectory caller_directory;
  fs::create_symlink(write_file(caller_directory / "notes", "root's own"), service.data_directory / "map.png");
  capture_output(service.make_command({"new", "spring", "--campaign", "hex-war"}));
  CHECK(run_process(service.make_command({"show", "spring", "--map", service.data_directory / "map.png"})).status == 1);
  CHECK(read_file(caller_directory / "notes") == "root's own");

  fs::permissions(write_file(service.data_directory / "crashes", ""), fs::perms::owner_read);
  CHECK_THAT(run_process(service.make_command({"doctor"})).out, contains_substring("chown -R"));
}

TEST_CASE("without the credential, doctor sends its test mail through the running daemon") {
  MailHost host;
  const ServiceFixture service(host);
  const fs::path credentials_directory = service.root / "passed";
  fs::rename(service.credential_path.parent_path(), credentials_directory);
  CHECK_THAT(run_process(service.make_command({"doctor"})).out,
             contains_substring("FAIL  inbox") && contains_substring("/etc/credstore"));

  const Subprocess daemon(service.make_command({"serve"}), "", {{"CREDENTIALS_DIRECTORY", credentials_directory}});
  REQUIRE(wait_until([&] { return daemon.read_stderr().find("serving") != std::string::npos; }));
  CHECK_THAT(capture_output(service.make_command({"doctor"})),
             contains_substring("Only the daemon has the password") && contains_substring("ok    plus-address"));
  CHECK(host.fetch_mail("referee@example.org").empty());

  host.stop();
  const ProcessResult result = run_process(service.make_command({"doctor", "--wait", "1"}));
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains_substring("could not be sent"));
}

TEST_CASE("dated backups are pruned to the --keep count, and nothing else is deleted") {
  DaemonFixture fixture;
  fixture.start_game();
  const TempDirectory directory;
  write_file(directory / "2001-01-01.backup", "somebody's notes");
  fixture.run_checked({"backup", directory / "before-the-finale.backup"});
  for (const int day_count : {0, 1, 1, 0, 1}) {
    fixture.now += std::chrono::days(day_count);
    REQUIRE(run_process(fixture.make_command_line({"backup", "--keep", "2", directory.get_path()}), "", {{"TZ", "UTC"}})
                .status == 0);
  }
  CHECK(list_files(directory.get_path()) ==
        std::vector{directory / "2001-01-01.backup", directory / "2030-01-09.backup", directory / "2030-01-10.backup",
                    directory / "before-the-finale.backup"});
  fixture.run_checked({"restore", "--replace", directory / "2030-01-09.backup"});
  CHECK(fixture.run_command({"backup", "--keep", "0", directory.get_path()}).status == 2);
}

}  // namespace fieldpost::test
