#include <cstdlib>

#include "daemon/mime/ascii.hpp"
#include "daemon/transport/imap_response.hpp"
#include "mail/inbox_collector.hpp"
#include "support/catch.hpp"
#include "support/mail_host.hpp"
#include "support/mock_server.hpp"

namespace fieldpost::test {
namespace {

using Catch::Matchers::Matches;
using namespace std::chrono_literals;

constexpr std::int64_t seconds_per_day = 86'400;
constexpr std::int64_t march_2020 = 1'583'020'800;
constexpr const char* host_address = "turns@example.org";

struct MockImap {
  void add_mail(const std::string& subject, const std::string& mailbox = "INBOX") {
    server.add_mail(make_message(subject), ++arrival_time, mailbox);
  }
  bool has_received(std::string_view command) const { return server.get_transcript().contains(command); }

  MockServer server{"imaps"};
  mail::Account account = server.get_account();
  InboxReader inbox_reader{account};
  std::int64_t arrival_time = march_2020;
};

}  // namespace

TEST_CASE("Dovecot's mail is read once, junk included, and left unseen") {
  MailHost host;
  host.append_mail(host_address, "INBOX", make_message("older than the home"), march_2020 - 1);
  host.append_mail(host_address, "INBOX", make_message("first"), march_2020);
  host.append_mail(host_address, MailHost::junk_mailbox, make_message("second"), march_2020 + 1);
  host.submit_mail("ana@example.org", "turns+abc@example.org", make_message("third"));
  for (const auto tls : {Tls::implicit, Tls::starttls}) {
    InboxReader inbox_reader(host.get_imap_account(host_address, tls));
    inbox_reader.since = march_2020;
    CHECK(inbox_reader.read_subjects() == Texts{"first", "second", "third"});
    CHECK(inbox_reader.received_messages.at(0).bytes == make_message("first"));
    CHECK(inbox_reader.received_messages.at(0).time == march_2020);
    CHECK(inbox_reader.read_subjects().empty());
  }
  CHECK(host.fetch_mail(host_address, "INBOX", "UNSEEN").size() == 3);

  auto account = host.get_imap_account(host_address);
  InboxReader inbox_reader(account);
  inbox_reader.read_subjects();
  {
    INFO("IDLE");
    const InboxWaiter waiter(*inbox_reader.inbox);
    CHECK(waiter.is_still_blocked());
    host.submit_mail("ana@example.org", host_address, make_message("fourth"));
    CHECK(waiter.is_woken());
  }
  CHECK(inbox_reader.read_subjects() == Texts{"fourth"});

  host.append_mail(host_address, "Z&APw-ge", make_message("filed"), march_2020);
  account.url.replace(account.url.find("INBOX"), 5, "Züge");
  CHECK(InboxReader(account).read_subjects() == Texts{"filed", "second"});
  account.url += "-missing";
  CHECK_THAT(InboxReader(account).get_read_error(), Matches(".*cannot open the folder.*inbox.url.*"));

  account = host.get_imap_account(host_address);
  account.token_command = "echo secret";
  CHECK(InboxReader(account).read_subjects().size() == 5);

  host.stop();
  CHECK_THAT(InboxReader(account).get_read_error(), Matches("Cannot reach 127.0.0.1.*inbox.url.*"));
  host.start();
  host.submit_mail("ana@example.org", host_address, make_message("fifth"));
  CHECK(inbox_reader.read_subjects() == Texts{"fifth"});
}

TEST_CASE_METHOD(MockImap, "A change of UIDVALIDITY causes mail after `since` to be read again") {
  inbox_reader.since = march_2020;
  server.add_mail(make_message("old"), march_2020 - 1);
  add_mail("first");
  CHECK(inbox_reader.read_subjects() == Texts{"first"});
  server.renumber_uids();
  add_mail("second");
  CHECK(inbox_reader.read_subjects() == Texts{"first", "second"});
  CHECK(inbox_reader.read_subjects().empty());
}

TEST_CASE_METHOD(MockImap, "A connection cut inside a literal loses and repeats nothing") {
  server.add_mail(make_message("early"), arrival_time, "INBOX", 100);
  server.add_mail(make_message("late") + std::string(5000, 'x'), arrival_time);
  server.inject_failure("BODY.PEEK", "cut", 1, 1);
  CHECK(inbox_reader.read_subjects().size() == 100);
  REQUIRE(inbox_reader.unreadable_items.size() == 1);
  CHECK_THAT(inbox_reader.unreadable_items[0].detail, Matches(".*closed the connection.*"));
  CHECK(inbox_reader.read_subjects() == Texts{"late"});
  CHECK(inbox_reader.received_messages.back().bytes.ends_with(std::string(5000, 'x')));
}

TEST_CASE_METHOD(MockImap, "A server that hangs times out") {
  add_mail("orders");
  server.inject_failure(GENERATE("CONNECT", "EXAMINE"), "hang");
  account.timeout = 400ms;
  CHECK_THAT(InboxReader(account).get_read_error(), Matches(".*answer.*inbox.url.*"));
  server.clear_failures();
  CHECK(inbox_reader.read_subjects() == Texts{"orders"});
}

TEST_CASE_METHOD(MockImap, "The interrupt cancels a wait for the server") {
  const std::string command = GENERATE("CONNECT", "EXAMINE");
  server.inject_failure(command, "hang");
  const WakePipe interrupt;
  account.interrupt_fd = interrupt.get_descriptor();
  auto read_error = std::async(std::launch::async, [&] { return InboxReader(account).get_read_error(); });
  CHECK(wait_until([&] { return has_received(command); }));
  interrupt.notify();
  REQUIRE(read_error.wait_for(20s) == std::future_status::ready);
  CHECK_THAT(read_error.get(), Matches("Stopped.*"));
}

TEST_CASE_METHOD(MockImap, "A message that cannot be fetched blocks no other") {
  for (const char* subject : {"first", "withheld", "third"}) add_mail(subject);
  const std::string failure_action = GENERATE("NO [UNAVAILABLE] Cannot convert", "drop");
  server.inject_failure("1001,1002", failure_action, MockServer::always);
  server.inject_failure("FETCH 1002 (UID BODY", failure_action, MockServer::always);
  if (GENERATE(false, true)) server.inject_failure(":* (UID RFC822.SIZE", "NO Cannot list", MockServer::always);
  CHECK(inbox_reader.read_subjects() == Texts{"first", "third"});
  add_mail("fourth");
  CHECK(inbox_reader.read_subjects() == Texts{"fourth"});
  REQUIRE(inbox_reader.unreadable_items.size() == 1);
  CHECK_THAT(inbox_reader.unreadable_items[0].detail, Matches(".*UID 1002 in INBOX.*"));
  CHECK(inbox_reader.unreadable_items[0].sender == "ana@example.org");
  CHECK(inbox_reader.unreadable_items[0].time == march_2020 + 2);
  server.clear_failures();
  CHECK(inbox_reader.read_subjects() == Texts{"withheld"});
  CHECK(inbox_reader.unreadable_items.empty());
  CHECK(inbox_reader.read_subjects().empty());
}

TEST_CASE_METHOD(MockImap, "A server with a MESSAGELIMIT is read page by page") {
  server.set_message_limit(3);
  inbox_reader.since = GENERATE(std::int64_t{0}, march_2020);
  Texts expected;
  for (int index = 0; index < 10; ++index) add_mail(expected.emplace_back(std::to_string(index)));
  CHECK(inbox_reader.read_subjects() == expected);
}

TEST_CASE_METHOD(MockImap, "A correct password is accepted, whichever mechanisms are offered") {
  add_mail("orders");
  for (const char* mechanism : {"AUTH=GSSAPI", "AUTH=DIGEST-MD5", "AUTH=NTLM"}) server.add_capability(mechanism);
  const bool offers_plain = GENERATE(true, false);
  if (!offers_plain) server.remove_capability("AUTH=PLAIN");
  CHECK(inbox_reader.read_subjects() == Texts{"orders"});
  CHECK(has_received("LOGIN \"") != offers_plain);
  account.password_file = account.ca_file;
  CHECK_THROWS_AS(InboxReader(account).read_subjects(), mail::LoginError);
}

TEST_CASE_METHOD(MockImap, "A rejection is reported with the server's response text") {
  const auto [command, reply] =
      GENERATE(table<std::string, std::string>({{"AUTHENTICATE", "NO [ALERT] Application-specific password required"},
                                                {"EXAMINE", "BAD Request is throttled"},
                                                {"EXAMINE", "BAD User is authenticated but not connected"}}));
  server.inject_failure(command, reply);
  CHECK(inbox_reader.get_read_error().contains(mail::slice_after(reply, " ")));
}

TEST_CASE_METHOD(MockImap, "Junk mailboxes are also detected by name, and checked on every read") {
  CHECK(inbox_reader.read_subjects().empty());
  add_mail("first", "Junk E-mail");
  add_mail("second");
  add_mail("third", "[Gmail]/Spam");
  add_mail("not ours", "Archive/Spam");
  CHECK(inbox_reader.read_subjects() == Texts{"first", "second", "third"});

  add_mail("fourth", "Junk E-mail");
  add_mail("fifth");
  server.inject_failure("EXAMINE \"Junk", "NO Busy");
  inbox_reader.read_subjects();
  REQUIRE(inbox_reader.unreadable_items.size() == 1);
  CHECK(inbox_reader.unreadable_items[0].is_mailbox);
  CHECK_THAT(inbox_reader.unreadable_items[0].detail, Matches(".*Junk E-mail.*"));
  CHECK(inbox_reader.subjects.back() == "fifth");
  CHECK(inbox_reader.read_subjects() == Texts{"fourth"});
}

TEST_CASE_METHOD(MockImap, "Waiting on IMAP") {
  SECTION("ends for mail that came since the last read") {
    inbox_reader.read_subjects();
    add_mail("orders");
    CHECK(InboxWaiter(*inbox_reader.inbox).is_woken());
  }
  SECTION("does not end for an EXISTS that repeats the count") {
    inbox_reader.read_subjects();
    const InboxWaiter waiter(*inbox_reader.inbox);
    REQUIRE(wait_until([&] { return has_received("IDLE"); }));
    CHECK(waiter.is_still_blocked());
    add_mail("orders");
    CHECK(waiter.is_woken());
  }
  SECTION("ends for a wake descriptor, and the connection is reused") {
    inbox_reader.read_subjects();
    const InboxWaiter waiter(*inbox_reader.inbox);
    CHECK(wait_until([&] { return has_received("IDLE"); }));
    waiter.wake_pipe.notify();
    REQUIRE(waiter.is_woken());
    server.inject_failure("CONNECT", "drop");
    add_mail("orders");
  }
  SECTION("polls where there is no IDLE") {
    server.remove_capability("IDLE");
    inbox_reader.read_subjects();
    add_mail("orders");
    inbox_reader.inbox->wait_for_mail(10ms, {});
    CHECK_FALSE(has_received("IDLE"));
  }
  SECTION("survives a dropped connection") {
    inbox_reader.read_subjects();
    server.inject_failure("EXAMINE", "drop");
    inbox_reader.inbox->wait_for_mail(10ms, {});
    add_mail("orders");
  }
  CHECK(inbox_reader.read_subjects() == Texts{"orders"});
}

TEST_CASE_METHOD(MockImap, "Only the headers of an oversize message are fetched") {
  auto oversize_message = make_message("huge");
  oversize_message.resize(25'000'001, 'x');
  server.add_mail(oversize_message, arrival_time);
  add_mail("small");
  CHECK(inbox_reader.read_subjects() == Texts{"huge", "small"});
  CHECK(inbox_reader.received_messages.at(0).size == 25'000'001);
  CHECK_FALSE(has_received("1001 (UID BODY.PEEK[]"));
}

TEST_CASE_METHOD(MockImap, "A mailbox of 20,000 messages") {
  server.add_mail(make_message("old"), march_2020 - 30 * seconds_per_day, "INBOX", 20'000);
  add_mail("new");
  SECTION("is not listed for messages older than `since`") {
    inbox_reader.since = march_2020;
    CHECK(inbox_reader.read_subjects() == Texts{"new"});
    CHECK(has_received("UID FETCH 21001:*"));
    CHECK_FALSE(has_received("UID FETCH 1:*"));
  }
  SECTION("is read completely, in bounded batches") {
    CHECK(inbox_reader.read_subjects().size() == 20'001);
    CHECK(inbox_reader.max_batch_size <= 100);
  }
}

TEST_CASE("No password goes to a server that lacks STARTTLS or a trusted certificate") {
  const MockServer plaintext_server("imap");
  CHECK_THAT(InboxReader(plaintext_server.get_account()).get_read_error(), Matches(".*STARTTLS.*inbox.url.*"));
  CHECK(plaintext_server.get_transcript().starts_with("CONNECT\nCAPABILITY\n"));
  CHECK_FALSE(mail::contains_any(plaintext_server.get_transcript(), {"AUTHENTICATE", "LOGIN"}));

  const MockServer untrusted_server("imaps");
  auto account = untrusted_server.get_account();
  account.ca_file = plaintext_server.get_account().ca_file;
  CHECK_THAT(InboxReader(account).get_read_error(), Matches(".*certificate.*inbox.ca_file.*"));
  CHECK(untrusted_server.get_transcript().empty());
}

TEST_CASE_METHOD(MockImap, "Credentials come from a file, systemd or a command") {
  const TempDirectory directory;
  account.password_file = write_file(directory / "notepad", "\xEF\xBB\xBFsecret\r\n");
  CHECK(InboxReader(account).get_read_error().empty());

  account.password_file.clear();
  account.password_credential = "notepad";
  unsetenv("CREDENTIALS_DIRECTORY");
  CHECK_THAT(InboxReader(account).get_read_error(), Matches("inbox.password_credential.*LoadCredential.*"));
  setenv("CREDENTIALS_DIRECTORY", directory.get_path().c_str(), 1);
  CHECK(InboxReader(account).get_read_error().empty());
  unsetenv("CREDENTIALS_DIRECTORY");

  account.token_command = "echo secret";
  CHECK(InboxReader(account).get_read_error().empty());
  CHECK(has_received("AUTHENTICATE OAUTHBEARER"));
  server.remove_capability("AUTH=OAUTHBEARER");
  CHECK(InboxReader(account).get_read_error().empty());
  CHECK(has_received("AUTHENTICATE XOAUTH2"));
}

TEST_CASE_METHOD(MockImap, "A failed login names the setting to fix, and never the secret") {
  const TempDirectory directory;
  const auto check_error = [](const mail::Account& invalid_account, const std::string& pattern) {
    const auto read_error = InboxReader(invalid_account).get_read_error();
    CHECK_THAT(read_error, Matches(pattern));
    CHECK_FALSE(read_error.contains("hunter2"));
  };
  account.password_file = write_file(directory / "wrong", "hunter2\n");
  server.inject_failure("AUTHENTICATE", "NO hunter2 is wrong");
  check_error(account, ".*refused the login.*inbox.password_file.*");
  account.password_file = directory / "hunter2";
  check_error(account, ".*inbox.password_file.*No such file.*");
  account.password_file = write_file(directory / "empty", "\n");
  check_error(account, ".*inbox.password_file.*no password.*");
  account.token_command = "echo hunter2";
  check_error(account, ".*refused the login.*inbox.token_command.*");
  account.token_command = "echo hunter2; echo hunter2 >&2; false";
  check_error(account, "inbox.token_command.*failed.*");
  account.token_command = "echo hunter2; sleep 60";
  account.timeout = 100ms;
  check_error(account, "inbox.token_command.*in time.*");
  account.url.insert(account.url.find("127"), "turns:hunter2@");
  check_error(account, "inbox.url.*no user or password.*");
}

TEST_CASE("IMAP responses are the same for every chunk size") {
  const std::string body = "a)\r\nf1 OK {3}\r\n\"";
  const std::string stream =
      "* OK free text (with {5}\r\n"
      "* 12 FETCH (BODY[]<0> {16}\r\n" +
      body +
      " FLAGS (\\Seen) INTERNALDATE \"17-Jul-1996 02:44:25 -0700\" UID 4827)\r\n"
      "* LIST (\\Junk) \"/\" \"a \\\"b\\\"\"\r\n"
      "f1 NO Sorry\r\n";
  for (std::size_t chunk_size = 1; chunk_size <= stream.size(); ++chunk_size) {
    mail::imap::ResponseReader reader;
    std::vector<mail::imap::Response> responses;
    for (std::size_t offset = 0; offset < stream.size(); offset += chunk_size) {
      reader.append_bytes(stream.substr(offset, chunk_size));
      while (auto response = reader.read_response()) responses.push_back(std::move(*response));
    }
    REQUIRE(responses.size() == 4);
    const auto fetched_message = parse_fetch_response(responses[1]).value_or(mail::imap::FetchedMessage{});
    CHECK((fetched_message.uid == 4827 && fetched_message.body == body && fetched_message.time == 837'596'665));
    CHECK(get_junk_mailbox(responses[2]) == "a \"b\"");
    CHECK((responses[3].tag == "f1" && responses[3].name == "no" && responses[3].text == "Sorry"));
  }
}

TEST_CASE("An IMAP response over the limits is rejected before it is stored") {
  for (const auto& stream : Texts{"* 1 FETCH (BODY[] {99999999999999999999999}\r\n",
                                  "* 1 FETCH " + std::string(100, '(') + "\r\n", std::string(8'100'000, 'x')}) {
    mail::imap::ResponseReader reader;
    reader.append_bytes(stream);
    CHECK_THROWS_AS(reader.read_response(), mail::MailError);
  }
}

}  // namespace fieldpost::test
