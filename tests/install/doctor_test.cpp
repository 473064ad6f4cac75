#include <csignal>

#include "install/install_helpers.hpp"
#include "support/mock_server.hpp"

namespace fieldpost::test {
namespace {

// Uses the real clock, as Dovecot does.
struct DoctorFixture : DaemonFixture {
  explicit DoctorFixture(const Arguments& options) : DaemonFixture(options) {
    now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  }

  std::string run_doctor(int expected_status, const std::string& wait_seconds = "30") const {
    const ProcessResult result = run_command({"doctor", "--wait", wait_seconds});
    INFO(result.out << result.err);
    CHECK(result.status == expected_status);
    return result.out + result.err;
  }

  void trust_outbox(const MockServer& smtp) const {
    const std::string settings = read_file(get_data_directory() / "fieldpost.yaml");
    write_file(get_data_directory() / "fieldpost.yaml",
               settings.substr(0, settings.rfind("ca_file")) + "ca_file: " + smtp.get_account().ca_file.string());
  }

  void edit_config(const std::string& old_text, const std::string& new_text) const {
    std::string text = read_file(get_data_directory() / "fieldpost.yaml");
    write_file(get_data_directory() / "fieldpost.yaml", text.replace(text.find(old_text), old_text.size(), new_text));
  }
};

}  // namespace

TEST_CASE("doctor verifies the round trip, and its test mail affects no game") {
  const MailHost host;
  const DoctorFixture fixture(make_server_options(host));
  fixture.start_game();
  fixture.run_checked({"serve", "--once"});
  const std::string reply_to = SentMail(host.fetch_mail("ana@example.org").back()).get_address("Reply-To");
  const auto count_mails = [&](const std::string& name) { return host.fetch_mail(name + "@example.org").size(); };
  const std::size_t ana_mail_count = count_mails("ana");
  const std::size_t referee_mail_count = count_mails("referee");
  host.submit_mail("ana@example.org", reply_to,
                   make_mail("ana@example.org", reply_to, "move Iron Fists to C4 style advance"));

  CHECK_THAT(fixture.run_doctor(0), contains_substring("ok    address") && contains_substring("ok    plus-address") &&
                                        contains_substring("It is not running"));
  CHECK(host.fetch_mail(game_address, "INBOX", "UNSEEN").size() == 3);
  Subprocess daemon(fixture.make_command_line({"serve"}));
  REQUIRE(wait_until([&] { return count_mails("ana") == ana_mail_count + 1; }));
  CHECK_THAT(fixture.run_doctor(0), contains_substring("ok    plus-address") && contains_substring("ok    daemon"));
  daemon.send_signal(SIGTERM);
  daemon.wait();
  fixture.run_checked({"serve", "--once"});

  CHECK(fixture.get_view("Ana")["orders"].get_items().size() == 1);
  CHECK(count_mails("ana") == ana_mail_count + 1);
  CHECK(count_mails("referee") == referee_mail_count);
  CHECK(count_mails("turns") == 5);
  CHECK_THAT(fixture.run_checked({"status"}), !contains_substring("doctor"));
}

TEST_CASE("doctor explains a failure to log in") {
  MailHost host;
  mail::Account inbox = host.get_imap_account(game_address);
  mail::Account outbox = host.get_smtp_account(game_address);
  const TempDirectory temp_directory;
  const auto diagnose_login = [&](int expected_status = 1) {
    return DoctorFixture(make_server_options(inbox, outbox)).run_doctor(expected_status);
  };

  inbox.password_file = write_file(temp_directory / "password", "hunter2\n");
  CHECK_THAT(diagnose_login(), contains_substring("FAIL  inbox") && contains_substring("FAIL  outbox") &&
                                   contains_substring("refused the login") && !contains_substring("hunter2"));
  inbox.password_file = temp_directory / "none";
  CHECK_THAT(diagnose_login(), contains_substring("Put the password alone in that file"));

  inbox = host.get_imap_account(game_address);
  const MockServer unrelated_server("smtps");
  inbox.ca_file = unrelated_server.get_account().ca_file;
  CHECK_THAT(diagnose_login(), contains_substring("cannot be trusted") && contains_substring("inbox.ca_file"));

  inbox = host.get_imap_account(game_address);
  outbox.url = host.get_smtp_account(game_address, Tls::starttls).url.insert(4, "s");
  CHECK_THAT(diagnose_login(), contains_substring("ok    inbox") && contains_substring("use smtp:// for outbox.url"));

  outbox = host.get_smtp_account(game_address);
  inbox.url += ".Elsewhere";
  CHECK_THAT(diagnose_login(), contains_substring("cannot open the folder") && contains_substring("ok    outbox"));

  host.stop();
  CHECK_THAT(diagnose_login(), contains_substring("Cannot reach 127.0.0.1"));
}

TEST_CASE("doctor finds that plus-addresses do not arrive, and its suggested fix works") {
  const MailHost host("recipient_delimiter =\n");
  const DoctorFixture fixture(make_server_options(host));
  CHECK_THAT(fixture.run_doctor(1, "2"), contains_substring("ok    address") &&
                                             contains_substring("FAIL  plus-address") &&
                                             contains_substring("token_in: subject"));
  fixture.edit_config("inbox:", "token_in: subject\ninbox:");
  CHECK_THAT(fixture.run_doctor(0), contains_substring("tokens go in the subject"));

  fixture.edit_config("user: turns@", "user: other@");
  CHECK_THAT(fixture.run_doctor(1, "1"), contains_substring("FAIL  address") && contains_substring("inbox.user"));
}

TEST_CASE("doctor searches the junk mailbox") {
  // Dovecot delivers to INBOX, so INBOX is marked as the junk mailbox.
  const MailHost host("namespace inbox {\n mailbox INBOX {\n special_use = \\Junk\n }\n}\n");
  const DoctorFixture fixture(make_server_options(host));
  fixture.edit_config("/INBOX", std::string("/") + MailHost::junk_mailbox);
  CHECK_THAT(fixture.run_doctor(0),
             contains_substring("note  plus-address") && contains_substring("in the junk folder INBOX"));
}

TEST_CASE("doctor reports a rejection and a bounce, without sending an alert") {
  const MailHost host;
  MockServer smtp("smtps");
  const DoctorFixture fixture(make_server_options(host.get_imap_account(game_address), smtp.get_account()));
  fixture.trust_outbox(smtp);
  smtp.inject_failure("MAIL FROM", "550 5.7.1 Not yours", MockServer::always);
  CHECK_THAT(fixture.run_doctor(1),
             contains_substring("could not be sent") && contains_substring("may send as its address"));

  smtp.clear_failures();
  smtp.inject_failure("turns+", "550 5.1.1 No such user");
  Subprocess doctor(fixture.make_command_line({"doctor"}));
  REQUIRE(wait_until([&] { return smtp.get_received_messages().size() == 1; }));
  host.submit_mail(game_address, game_address, smtp.get_received_messages().back());
  CHECK_THAT(doctor.wait().out, contains_substring("was refused") && contains_substring("token_in: subject"));

  Subprocess second_doctor(fixture.make_command_line({"doctor"}));
  REQUIRE(wait_until([&] { return smtp.get_received_messages().size() == 3; }));
  host.submit_mail(game_address, game_address, smtp.get_received_messages()[1]);
  const std::string plus_address = SentMail(smtp.get_received_messages()[2]).get_address("To");
  host.submit_mail(game_address, game_address,
                   make_mail("MAILER-DAEMON@example.org", game_address, "550 5.1.1 No such user",
                             "X-Failed-Recipients: " + plus_address + "\n"));
  CHECK_THAT(second_doctor.wait().out,
             contains_substring("bounced (550 5.1.1") && contains_substring("token_in: subject"));
  fixture.run_checked({"serve", "--once"});
  CHECK(smtp.get_received_messages().size() == 3);
}

TEST_CASE("doctor fails a server that drops Reply-To, and a group's address") {
  const MailHost host;
  MockServer smtp("smtps");
  const DoctorFixture fixture(make_server_options(host.get_imap_account(game_address), smtp.get_account()));
  fixture.trust_outbox(smtp);
  const auto [new_header, expected_finding] = GENERATE(table<std::string, std::string>(
      {{"X-Dropped:", "FAIL  reply-to"}, {"List-ID: <club.example.org>\r\nReply-To:", "FAIL  group"}}));

  Subprocess doctor(fixture.make_command_line({"doctor"}));
  REQUIRE(wait_until([&] { return smtp.get_received_messages().size() == 2; }));
  for (std::string message : smtp.get_received_messages()) {
    const std::string_view old_header = "Reply-To:";
    if (message.contains(old_header)) message.replace(message.find(old_header), old_header.size(), new_header);
    host.submit_mail(game_address, game_address, message);
  }
  const ProcessResult result = doctor.wait();
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains_substring(expected_finding));
}

TEST_CASE("doctor tests alert_command") {
  const DoctorFixture fixture({});
  fixture.edit_config("inbox:", "alert_command: cat > alert.txt\ninbox:");
  CHECK_THAT(fixture.run_doctor(0), contains_substring("ok    alerts"));
  CHECK_THAT(read_file(fixture.get_data_directory() / "alert.txt"), contains_substring("to test alert_command"));
  fixture.edit_config("cat > alert.txt", "exit 1");
  CHECK_THAT(fixture.run_doctor(1), contains_substring("FAIL  alerts"));
}

TEST_CASE("doctor watches a Maildir that a server delivers to") {
  const MailHost host;
  host.submit_mail(game_address, game_address, make_mail("ana@example.org", game_address, "ready"));
  mail::Account inbox = host.get_imap_account(game_address);
  inbox.url = "maildir:" + host.get_maildir(game_address).string();
  const DoctorFixture fixture(make_server_options(inbox, host.get_smtp_account(game_address)));
  CHECK_THAT(fixture.run_doctor(0), contains_substring("ok    plus-address"));
  CHECK(list_files(host.get_maildir(game_address) / "new").size() == 3);
}

TEST_CASE("doctor checks a Maildir configuration, and does not modify its mail") {
  DoctorFixture fixture({});
  fixture.deliver_mail(make_mail("ana@example.org", game_address, "ready"));
  CHECK_THAT(fixture.run_doctor(0), contains_substring("no mail leaves"));
  CHECK(list_files(fixture.get_data_directory() / "mail/in/new").size() == 1);
  CHECK(fixture.collect_sent_mail().empty());

  std::filesystem::remove_all(fixture.get_data_directory() / "mail/out");
  write_file(fixture.get_data_directory() / "mail/out", "a file");
  CHECK_THAT(fixture.run_doctor(1), contains_substring("ok    inbox") && contains_substring("FAIL  outbox"));
  write_file(fixture.get_data_directory() / "fieldpost.db", std::string(5'000, 'x'));
  CHECK_THAT(fixture.run_doctor(1), contains_substring("fieldpost restore"));
  fixture.edit_config("referee:", "refere:");
  CHECK_THAT(fixture.run_doctor(1), contains_substring("fieldpost.yaml:2"));
}

}  // namespace fieldpost::test
