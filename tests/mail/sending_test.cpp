#include <algorithm>
#include <stdexcept>

#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/mime/message_writer.hpp"
#include "daemon/transport/sender.hpp"
#include "support/catch.hpp"
#include "support/mail_host.hpp"
#include "support/mock_server.hpp"
#include "support/sent_mail.hpp"

namespace fieldpost::test {
namespace {

using Catch::Matchers::Matches;
using Statuses = std::vector<mail::Delivery::Status>;
using enum mail::Delivery::Status;

mail::Draft make_report_draft() {
  return {
      .from = "turns@example.org",
      .from_name = "The Referee",
      .to = "ana@example.org",
      .to_name = "Ana Vale",
      .reply_to = "turns+abc@example.org",
      .subject = "Turn 3",
      .kind = "report",
      .message_id = "r3@example.org",
      .date = 1'898'846'100,
      .text = "» move Züge to C4\n.\n..\n--=_mixed\n\n\n\nFrom here = \n  indented\n" + std::string(2000, 'x') + "\n"};
}

mail::Envelope make_envelope(const std::string& to) {
  return {"turns@example.org", to, "id@example.org", mail::compose_message(make_report_draft())};
}

Statuses send_batch(const mail::Account& account, const std::vector<std::string>& recipients) {
  std::vector<mail::Envelope> batch;
  std::ranges::transform(recipients, std::back_inserter(batch), make_envelope);
  Statuses statuses;
  for (const auto& result : mail::open_sender(account)->send_batch(batch)) {
    statuses.push_back(result.status);
  }
  return statuses;
}

std::string get_send_detail(const mail::Account& account) {
  return mail::open_sender(account)->send_batch(std::array{make_envelope("a@x.org")}).at(0).detail;
}

// Returns whether `bytes` consists of CRLF-terminated lines of at most 998 ASCII characters (RFC 5322, section 2.1.1).
bool is_valid_smtp_data(std::string_view bytes) {
  const auto is_allowed = [](char c) { return c == ' ' || c == '\t' || mail::is_graphic(c); };
  for (auto remaining = bytes; !remaining.empty(); remaining = mail::slice_after(remaining, "\r\n")) {
    const auto line = mail::slice_before(remaining, "\r\n");
    if (line.size() > 998 || !std::ranges::all_of(line, is_allowed)) return false;
  }
  return bytes.ends_with("\r\n");
}

}  // namespace

TEST_CASE("Addresses") {
  for (const char* valid_address : {"ana@example.org", "o'neil+x@mail.example.org", "root@localhost"}) {
    CHECK(mail::is_valid_address(valid_address));
  }
  for (const char* invalid_address : {"", "ana", "@x.org", "ana@", "a@b@x.org", "a b@x.org", "a..b@x.org", "<a@x.org>",
                                      "a@x.org\r\nDATA", "a@x.org,b@x.org", "ä@x.org"}) {
    CHECK_FALSE(mail::is_valid_address(invalid_address));
  }
  CHECK(mail::get_address_key("Ana.V+X@Example.org") == "ana.v+x@example.org");
  CHECK(mail::make_plus_address("turns@example.org", "x") == "turns+x@example.org");
  CHECK(mail::get_plus_tag("Turns+AbC@EXAMPLE.org", "turns@example.org") == "abc");
  CHECK(mail::get_plus_tag("me+game+abc@example.org", "me+game@example.org") == "abc");
  for (const char* other_address : {"turns@example.org", "turns+x@example.com", "returns+x@example.org"}) {
    CHECK(mail::get_plus_tag(other_address, "turns@example.org").empty());
  }
}

TEST_CASE("A text mail round-trips, and is marked as automated") {
  auto draft = make_report_draft();
  const auto bytes = mail::compose_message(draft);
  const SentMail sent_mail(bytes);
  CHECK(is_valid_smtp_data(bytes));
  CHECK(sent_mail.text == draft.text);
  CHECK(sent_mail.get_header("To") == "\"Ana Vale\" <ana@example.org>");
  CHECK(sent_mail.get_address("Reply-To") == "turns+abc@example.org");
  CHECK(sent_mail.get_header("Date") == "Mon, 04 Mar 2030 09:15:00 +0000");
  CHECK(sent_mail.get_header("Message-ID") == "<r3@example.org>");
  CHECK(sent_mail.get_header("X-Fieldpost-Kind") == "report");
  CHECK(sent_mail.get_header("Auto-Submitted") == "auto-generated");
  CHECK_THAT(sent_mail.get_header("X-Auto-Response-Suppress"), Matches(".*OOF.*"));
  CHECK(mail::parse_inbound_mail(bytes, bytes.size(), "").is_automatic);

  draft.in_reply_to = "CAB+x=y@mail.example.org";
  const SentMail reply_mail(mail::compose_message(draft));
  CHECK(reply_mail.get_header("In-Reply-To") == "<CAB+x=y@mail.example.org>");
  CHECK(reply_mail.get_header("Auto-Submitted") == "auto-replied");
}

TEST_CASE("HTML, images and attachments round-trip") {
  auto draft = make_report_draft();
  std::string image_bytes;
  for (int byte = 0; byte < 1000; ++byte) image_bytes += static_cast<char>(byte);
  draft.html = "<p>Züge <img src=\"cid:map\"></p>\n";
  draft.attachments = {{"map.png", "image/png", image_bytes, "map"},
                       {"Züge \"3\".txt", "text/plain", "move ___ to ___\n"}};
  const auto bytes = mail::compose_message(draft);
  const SentMail sent_mail(bytes);
  CHECK(is_valid_smtp_data(bytes));
  CHECK(sent_mail.text == draft.text);
  CHECK(sent_mail.html == draft.html);
  REQUIRE(sent_mail.attachments.size() == 2);
  for (std::size_t index = 0; index < 2; ++index) {
    CHECK(sent_mail.attachments[index].name == draft.attachments[index].name);
    CHECK(sent_mail.attachments[index].content_type == draft.attachments[index].content_type);
    CHECK(sent_mail.attachments[index].bytes == draft.attachments[index].bytes);
    CHECK(sent_mail.attachments[index].content_id == draft.attachments[index].content_id);
  }
}

TEST_CASE("User text is escaped in every header") {
  std::string long_text = "Überfall";
  while (long_text.size() < 1500) long_text += " auf Zürich";
  const std::vector<std::pair<std::string, std::string>> texts{
      {"Hi\r\nBcc: spy@example.org\r\n\r\nbody", "Hi Bcc: spy@example.org body"},
      {"\" <spy@example.org>, \"", "\" <spy@example.org>, \""},
      {"=?utf-8?B?QQ==?= \\", "=?utf-8?B?QQ==?= \\"},
      {"bad \xFF byte", "bad ÿ byte"},
      {long_text, long_text},
      {std::string(1500, 'x'), std::string(1500, 'x')},
      {"word " + std::string(60, 'y') + " and more", "word " + std::string(60, 'y') + " and more"}};
  for (const auto& [text, expected_text] : texts) {
    auto draft = make_report_draft();
    draft.subject = draft.to_name = draft.from_name = text;
    draft.in_reply_to = "a@b>\r\nBcc: <spy@example.org";
    draft.attachments = {{text, "text/plain\r\nBcc: spy@example.org", "x"}};
    const auto bytes = mail::compose_message(draft);
    const auto inbound_mail = mail::parse_inbound_mail(bytes, bytes.size(), "");
    CHECK(is_valid_smtp_data(bytes));
    CHECK_FALSE(mail::contains_any(bytes, {"\nBcc", "In-Reply-To"}));
    CHECK(SentMail(bytes).get_header("Subject") == expected_text);
    CHECK(inbound_mail.subject == expected_text);
    CHECK(inbound_mail.from == "turns@example.org");
    CHECK(inbound_mail.recipients == std::vector<std::string>{"ana@example.org"});
  }
  auto draft = make_report_draft();
  draft.to += "\r\nBcc: spy@example.org";
  CHECK_THROWS_AS(mail::compose_message(draft), std::invalid_argument);
}

TEST_CASE("Mail goes through Dovecot unchanged, and a bad recipient stops no other") {
  const MailHost host;
  auto token_account = host.get_smtp_account("turns@example.org", Tls::starttls);
  token_account.token_command = "echo secret";
  for (const auto& account : {host.get_smtp_account("turns@example.org"), token_account}) {
    CHECK(send_batch(account, {"ana@example.org", "nouser@example.org", "bob@example.org"}) ==
          Statuses{sent, rejected, sent});
  }
  const auto mails = host.fetch_mail("bob@example.org");
  REQUIRE(mails.size() == 2);
  CHECK(mails[0].ends_with(mail::compose_message(make_report_draft())));
}

TEST_CASE("An SMTP rejection is classified by its stage and its reply") {
  struct Case {
    const char* command;
    const char* reply;
    Statuses statuses;
  };
  MockServer server("smtps");
  for (const auto& [command, reply, statuses] : std::vector<Case>{
           {"CONNECT", "421 Closed", {unavailable}},
           {"AUTH", "535 5.7.139 SmtpClientAuthentication is disabled", {login_refused}},
           {"AUTH", "454 4.7.0 Too many login attempts", {login_refused}},
           {"MAIL", "553 5.7.1 Not your address", {unavailable}},
           {"MAIL", "451 4.3.0 Try later", {unavailable}},
           {"MAIL", "421 4.4.2 Message submission rate for this client has exceeded", {unavailable}},
           {"MAIL", "drop", {unavailable}},
           {"MAIL", "nonsense", {unavailable}},
           {"RCPT", "450 4.2.0 Greylisted", {unconfirmed_failure}},
           {"RCPT", "550 5.1.1 No such user", {rejected, sent}},
           {"RCPT", "550 No such user", {unconfirmed_failure}},
           {"RCPT", "504 5.5.2 Helo command rejected", {unconfirmed_failure}},
           {"RCPT", "554 5.7.1 <a@x.org>: Relay access denied", {unconfirmed_failure}},
           {"DATA", "550-5.4.5 Daily user limit exceeded.\r\n550 5.4.5 See the help", {unconfirmed_failure}},
           {"DOT", "451 4.3.0 Try later", {unconfirmed_failure}},
           {"DOT", "550 5.1.1 Sender unknown", {unconfirmed_failure}},
           {"DOT", "552 5.3.4 Too big", {rejected, sent}}}) {
    CAPTURE(command, reply);
    server.inject_failure(command, reply);
    CHECK(send_batch(server.get_account(), {"a@x.org", "b@x.org"}) == statuses);
  }
}

TEST_CASE("SMTP connections") {
  MockServer server("smtps");
  auto account = server.get_account();
  SECTION("one serves a batch, and no bad address reaches it") {
    server.inject_failure("CONNECT", "drop", 1, 1);
    CHECK(send_batch(account, {"a@x.org", "b@x.org>\r\nRCPT TO:<spy@x.org", "c@x.org"}) ==
          Statuses{sent, rejected, sent});
    CHECK_FALSE(server.get_transcript().contains("spy"));
  }
  SECTION("one that the server closes is reopened") {
    server.inject_failure("MAIL", "421 4.7.0 Enough for one connection", 1, 1);
    CHECK(send_batch(account, {"a@x.org", "b@x.org"}) == Statuses{sent, sent});
    CHECK(server.get_received_messages().size() == 2);
  }
  SECTION("a drop after the final dot leaves the message unconfirmed") {
    server.inject_failure("DOT", "drop", 1, 1);
    CHECK(send_batch(account, {"a@x.org", "b@x.org", "c@x.org"}) == Statuses{sent, unconfirmed_failure});
  }
  SECTION("the reply to the final dot may take longer than the timeout") {
    server.inject_failure("DOT", "slow");
    account.timeout = std::chrono::milliseconds(900);
    CHECK(send_batch(account, {"a@x.org"}) == Statuses{sent});
  }
  SECTION("EHLO has an address literal, and PLAIN is preferred") {
    server.add_capability("AUTH=DIGEST-MD5");
    CHECK(send_batch(account, {"a@x.org"}) == Statuses{sent});
    CHECK(server.get_transcript().contains("EHLO [127.0.0.1]\n"));
  }
  SECTION("a hang has status unavailable") {
    server.inject_failure("RCPT", "hang");
    account.timeout = std::chrono::milliseconds(400);
    CHECK(send_batch(account, {"a@x.org", "b@x.org"}) == Statuses{unavailable});
  }
  SECTION("bare line ends and dots cannot end a message early") {
    const mail::Envelope malformed_envelope{"t@x.org", "a@x.org", "id", "A: b\n\n.\none\r.\rtwo"};
    CHECK(mail::open_sender(account)->send_batch(std::array{malformed_envelope}).at(0).status == sent);
    CHECK(server.get_received_messages().at(0) == "A: b\r\n\r\n.\r\none\r\n.\r\ntwo\r\n");
  }
  SECTION("a failure names the setting to fix") {
    const MockServer plaintext_server("smtp");
    CHECK_THAT(get_send_detail(plaintext_server.get_account()), Matches(".*STARTTLS.*outbox.url.*"));
    CHECK_FALSE(plaintext_server.get_transcript().contains("AUTH"));
    account.password_file = account.ca_file;
    CHECK_THAT(get_send_detail(account), Matches(".*refused the login.*outbox.password_file.*"));
    account.ca_file = plaintext_server.get_account().ca_file;
    CHECK_THAT(get_send_detail(account), Matches(".*certificate.*outbox.ca_file.*"));
  }
}

}  // namespace fieldpost::test
