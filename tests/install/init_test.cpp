#include "base/yaml.hpp"
#include "install/pseudo_terminal.hpp"

namespace fieldpost::test {
namespace {

struct InitFixture {
  Arguments make_init_command(const Arguments& options = {}) const {
    return Arguments{FIELDPOST_PROGRAM, "--home", temp_directory / "home", "init"} + options;
  }
  Arguments make_init_command_for(const std::string& address, const Arguments& options = {}) const {
    return make_init_command(Arguments{"--address", address, "--referee", "referee@example.org"} + options);
  }
  Value read_settings() const { return read_yaml(read_file(temp_directory / "home/fieldpost.yaml")); }
  bool has_data_directory() const { return std::filesystem::exists(temp_directory / "home"); }

  TempDirectory temp_directory;
};

}  // namespace

TEST_CASE("without a terminal init does not prompt, and uses Maildirs for any domain") {
  const InitFixture fixture;
  CHECK(run_process(fixture.make_init_command()).status == 2);
  CHECK(run_process(fixture.make_init_command({"--address", "club@gmail.com"}), "referee@example.org\n").status == 2);
  CHECK(run_process(fixture.make_init_command_for("club@gmail.com", {"--provider", "pigeon"})).status == 2);
  CHECK(run_process(fixture.make_init_command_for("club@gmail.com", {"--provider", "other"})).status == 2);
  CHECK_THAT(run_process(fixture.make_init_command_for("club@example.org", {"--provider", "microsoft365"})).err,
             contains_substring("--token-command is missing"));
  CHECK(!fixture.has_data_directory());
  capture_output(fixture.make_init_command_for("club@gmail.com"));
  CHECK(fixture.read_settings()["inbox"]["url"].get_text() == "maildir:mail/in");
  CHECK(fixture.read_settings()["outbox"]["url"].get_text() == "maildir:mail/out");
}

TEST_CASE("a provider's settings come from its name, or from the domain of a login") {
  const InitFixture fixture;
  SECTION("by name") {
    CHECK_THAT(capture_output(fixture.make_init_command_for("club@example.org", {"--provider", "Gmail"})),
               contains_substring("app password"));
    CHECK(fixture.read_settings()["inbox"]["url"].get_text() == "imaps://imap.gmail.com/INBOX");
    CHECK(fixture.read_settings()["outbox"]["per_day"].get_text() == "450");
    CHECK(fixture.read_settings().find("token_in") == nullptr);
  }
  SECTION("by domain") {
    capture_output(
        fixture.make_init_command_for("club@iCloud.com", {"--password-file", fixture.temp_directory / "password"}));
    CHECK(fixture.read_settings()["outbox"]["url"].get_text() == "smtp://smtp.mail.me.com:587");
    CHECK(fixture.read_settings()["inbox"]["user"].get_text() == "club");
    CHECK(fixture.read_settings()["outbox"]["user"].get_text() == "club@iCloud.com");
    CHECK(fixture.read_settings()["token_in"].get_text() == "subject");
  }
  SECTION("and options override them") {
    capture_output(fixture.make_init_command_for(
        "club@yahoo.com", {"--provider", "yahoo", "--token-in", "address", "--smtp", "smtps://relay.example.org"}));
    CHECK(fixture.read_settings()["token_in"].get_text() == "address");
    CHECK(fixture.read_settings()["outbox"]["url"].get_text() == "smtps://relay.example.org");
  }
}

TEST_CASE("in a terminal init prompts until the input is valid, and hides the password") {
  const InitFixture fixture;
  TerminalSession terminal(fixture.make_init_command());
  terminal.answer_prompt("players write to", "our club\n");
  terminal.answer_prompt("Give a bare address", " club@fastmail.com \n");
  terminal.answer_prompt("Your own address", "CLUB@fastmail.com\n");
  terminal.answer_prompt("a mailbox of its own", "referee@example.org\n");
  terminal.answer_prompt("provider [fastmail]", "pigeon\n");
  terminal.answer_prompt("none of them", "\n");
  terminal.answer_prompt("password (not shown", " it's #1 \n");
  CHECK(terminal.wait_for_exit() == 0);
  CHECK_THAT(terminal.read_output(), contains_substring("needs an app password") && !contains_substring("#1"));
  CHECK(terminal.is_echo_enabled());
  CHECK(read_file(fixture.temp_directory / "home/mail.password") == " it's #1 \n");
  CHECK(get_file_mode(fixture.temp_directory / "home/mail.password") == 0600);
  CHECK(fixture.read_settings()["address"].get_text() == "club@fastmail.com");
  CHECK(fixture.read_settings()["outbox"]["url"].get_text() == "smtps://smtp.fastmail.com");

  TerminalSession second_terminal(fixture.make_init_command());
  CHECK(second_terminal.wait_for_exit() == 1);
  CHECK_THAT(second_terminal.read_output(), contains_substring("a home already"));
}

TEST_CASE("init explains Outlook.com's requirements immediately, and suggests an alternative") {
  const InitFixture fixture;
  TerminalSession terminal(fixture.make_init_command());
  terminal.answer_prompt("players write to", "club@outlook.com\n");
  terminal.answer_prompt("all the same [no]", "\n");
  CHECK_THAT(terminal.read_output(), contains_substring("Azure") && contains_substring("Gmail"));
  terminal.answer_prompt("players write to", "club@gmail.com\n");
  terminal.answer_prompt("Your own address", "referee@outlook.com\n");
  terminal.answer_prompt("provider [gmail]", "maildir\n");
  CHECK(terminal.wait_for_exit() == 0);
  CHECK(fixture.read_settings()["address"].get_text() == "club@gmail.com");
}

TEST_CASE("in a terminal init prompts only for missing options") {
  const InitFixture fixture;
  SECTION("a Maildir configuration") {
    TerminalSession terminal(fixture.make_init_command_for("club@gmail.com"));
    terminal.answer_prompt("provider [gmail]", "maildir\n");
    CHECK(terminal.wait_for_exit() == 0);
    CHECK(fixture.read_settings()["inbox"]["url"].get_text() == "maildir:mail/in");
  }
  SECTION("OAuth") {
    TerminalSession terminal(fixture.make_init_command_for("club@hotmail.com", {"--provider", "outlook"}));
    terminal.answer_prompt("prints a token", "helper --for 'our club'\n");
    CHECK(terminal.wait_for_exit() == 0);
    CHECK(fixture.read_settings()["inbox"]["token_command"].get_text() == "helper --for 'our club'");
  }
  SECTION("nothing") {
    TerminalSession terminal(fixture.make_init_command_for(
        game_address, {"--imap", "imaps://example.org", "--smtp", "smtps://example.org", "--password-file", "x"}));
    CHECK(terminal.wait_for_exit() == 0);
  }
}

TEST_CASE("cancelling the password prompt creates no data directory, and restores terminal echo") {
  const InitFixture fixture;
  const auto [key, expected_status] = GENERATE(std::pair("\x03", 130), std::pair("\x04", 1));
  TerminalSession terminal(fixture.make_init_command_for("club@gmail.com", {"--provider", "gmail"}));
  terminal.answer_prompt("password (not shown", key);
  CHECK(terminal.wait_for_exit() == expected_status);
  CHECK(terminal.is_echo_enabled());
  CHECK(!fixture.has_data_directory());
}

}  // namespace fieldpost::test
