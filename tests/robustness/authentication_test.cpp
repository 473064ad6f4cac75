// Sender authentication, reply limits, and the cost of unauthenticated mail.

#include <csignal>

#include "robustness/started_game_fixture.hpp"
#include "support/catch.hpp"
#include "support/client_formats.hpp"

namespace fieldpost::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* move_order = "move Iron Fists to C4 style advance";

std::string make_tokenless_mail(const std::string& name, const std::string& text, const std::string& headers = "") {
  return make_mail(name + "@example.org", "turns@example.org", text, headers);
}

}  // namespace

TEST_CASE("a forged From changes nothing and leaks nothing", "[identity]") {
  OpenGameFixture fixture;
  add_setting(fixture, "trusted_server: mx.example.org");
  const std::string text = std::string(move_order) + "\nreport";
  const std::string attacker_headers = "Reply-To: eve@example.org\nCc: eve@example.org\n";
  fixture.deliver_mail(make_tokenless_mail("ana", text, attacker_headers));
  fixture.deliver_mail(
      make_mail("ana@example.org", "turns+0123456789abcdef01234567@example.org", text, attacker_headers));
  fixture.deliver_mail(
      make_reply(fixture.get_report("ana"), text, "Authentication-Results: mx.example.org; dmarc=fail\n"));
  fixture.deliver_mail(make_tokenless_mail("ana", "confirm", attacker_headers));
  fixture.deliver_mail(make_tokenless_mail("referee", "run\nreport", attacker_headers));
  fixture.deliver_mail(make_tokenless_mail("eve", text));
  const Mails mails = fixture.serve_once();
  CHECK(filter_mails(mails, "ana", "confirm").size() == 3);
  CHECK(filter_mails(mails, "referee", "confirm").size() == 1);
  CHECK(filter_mails(mails, "ana").size() + 1 == mails.size());
  CHECK(fixture.get_fists_destination().empty());
  CHECK(get_turn_number(fixture) == "1");
  CHECK(fixture.run_json({"status"})["mail"]["strangers"].get_items().at(0)["from"].get_text() == "eve@example.org");
}

TEST_CASE("a token is valid only for its owner, and is replaced once it is exposed", "[identity]") {
  const std::string token_location = GENERATE("address", "subject");
  OpenGameFixture fixture({"--token-in", token_location});
  const SentMail report = fixture.get_report("ana");
  const std::string subject = report.get_header("Subject");
  const std::string token = token_location == "address" ? fixture.get_token_address("ana").substr(6, 24)
                                                        : subject.substr(subject.size() - 25, 24);
  for (const SentMail& mail : fixture.first_mails) {
    std::string content = mail.text + mail.html;
    for (const auto& attachment : mail.attachments) content += attachment.bytes;
    CHECK(content.find(token) == std::string::npos);
  }

  Mails mails;
  SECTION("used by another player, or by a stranger") {
    const std::string sender_name = GENERATE("ben", "eve");
    mails =
        fixture.deliver_and_serve(make_mail(sender_name + "@example.org", fixture.get_token_address("ana"),
                                            std::string(move_order) + "\nreport", "Subject: Fwd: " + subject + "\n"));
    CHECK(fixture.get_fists_destination().empty());
    CHECK(filter_mails(mails, "eve").empty());
    for (const SentMail& mail : filter_mails(mails, "ben")) {
      CHECK(mail.get_header("X-Fieldpost-Kind") == "confirm");
      CHECK_FALSE(mail.contains_text("Captain Voss"));
    }
    CHECK(fixture.run_checked({"status"}).find(token) == std::string::npos);
  }
  SECTION("in a mail that was sent to an ally too") {
    mails = fixture.deliver_and_serve(make_reply(report, move_order, "Cc: ben@example.org\n"));
    CHECK(fixture.get_fists_destination() == "C4");
    CHECK(filter_mails(mails, "ben").empty());
  }
  SECTION("by the referee's command") {
    fixture.run_checked({"referee", "spring"}, "new-token Ana");
    mails = fixture.serve_once();
  }
  const SentMail notice = get_single_mail(mails, "ana", "alert");
  CHECK_NOTHROW(get_single_mail(fixture.deliver_and_serve(make_reply(report, "move Iron Fists to D3 style advance")),
                                "ana", "confirm"));
  CHECK(fixture.get_fists_destination() != "D3");
  const SentMail receipt =
      get_single_mail(fixture.deliver_and_serve(make_reply(notice, "move Iron Fists to B3 style advance\nnew-token")),
                      "ana", "receipt");
  fixture.deliver_and_serve(make_reply(notice, "move Iron Fists to D3 style advance"));
  CHECK(fixture.get_fists_destination() == "B3");
  fixture.deliver_and_serve(make_reply(receipt, "move Iron Fists to D2 style advance"));
  CHECK(fixture.get_fists_destination() == "D2");
}

TEST_CASE("a forwarded report grants its recipient no access", "[identity]") {
  OpenGameFixture fixture;
  const SentMail report = fixture.get_report("ana");
  const std::string text = std::string(move_order) +
                           "\nreport\n\n---------- Forwarded message ---------\nFrom: " + report.get_header("From") +
                           "\nSubject: " + report.get_header("Subject") + "\nTo: ana@example.org\n\n" + report.text;
  const std::string headers =
      "Subject: Fwd: " + report.get_header("Subject") + "\nIn-Reply-To: " + report.get_header("Message-ID") + "\n";
  fixture.deliver_mail(make_tokenless_mail("eve", text, headers));
  fixture.deliver_mail(make_tokenless_mail("ana", text, headers + "Reply-To: eve@example.org\n"));
  const Mails mails = fixture.serve_once();
  CHECK(mails.size() == 1);
  CHECK(filter_mails(mails, "ana", "confirm").size() == 1);
  CHECK(fixture.get_fists_destination().empty());
}

TEST_CASE("a replayed mail changes nothing, and a late one needs confirmation", "[identity][C1][C14]") {
  OpenGameFixture fixture;
  const std::string old_mail = make_reply(fixture.get_report("ana"), move_order);
  fixture.deliver_and_serve(old_mail);
  fixture.deliver_and_serve(make_reply(fixture.get_report("ana"), "move Iron Fists to D3 style advance"));
  CHECK(fixture.deliver_and_serve("Received: by another.example.org\n" + old_mail).empty());
  CHECK(fixture.get_fists_destination() == "D3");

  fixture.advance_to_deadline();
  fixture.serve_once();
  CHECK(fixture.deliver_and_serve(old_mail).empty());
  CHECK_NOTHROW(
      get_single_mail(fixture.deliver_and_serve(make_reply(fixture.get_report("ana"), "status")), "ana", "receipt"));
  const SentMail confirmation_request =
      get_single_mail(fixture.deliver_and_serve(make_reply(fixture.get_report("ana"), move_order)), "ana", "confirm");
  CHECK(fixture.get_fists_destination().empty());
  fixture.deliver_and_serve(make_reply(confirmation_request, "confirm"));
  CHECK(fixture.get_fists_destination() == "C4");
}

TEST_CASE("a confirmation applies once, to one mail, and never overrides later orders", "[identity][C8]") {
  OpenGameFixture fixture;
  const SentMail confirmation_request =
      get_single_mail(fixture.deliver_and_serve(
                          make_tokenless_mail("ana", std::string(move_order) + "\nmove Outriders to F2 style advance")),
                      "ana", "confirm");
  fixture.deliver_mail(make_tokenless_mail("ana", "move Captain Voss to B2 style advance"));
  fixture.deliver_reply(fixture.get_report("ana"), "move Iron Fists to D3 style advance");
  fixture.deliver_and_serve(make_reply(confirmation_request, "Confirm."));
  CHECK(fixture.get_fists_destination() == "D3");
  CHECK(get_destination(fixture, "Ana", "Outriders") == "F2");
  fixture.deliver_and_serve(make_reply(confirmation_request, "confirm"));
  CHECK(get_destination(fixture, "Ana", "Captain Voss").empty());
}

TEST_CASE("an unconfirmed mail is mentioned in reminders, and is no miss", "[C10][C13]") {
  OpenGameFixture fixture;
  fixture.deliver_reply(fixture.get_report("ben"), "ready");
  fixture.deliver_and_serve(make_tokenless_mail("ana", move_order));
  fixture.advance_to_deadline();
  fixture.now -= 5h;
  const Mails reminders = fixture.serve_once();
  CHECK(get_single_mail(reminders, "ana", "reminder").contains_text("confirm"));
  CHECK_FALSE(get_single_mail(reminders, "cleo", "reminder").contains_text("confirm"));
  fixture.advance_to_deadline();
  const Mails mails = fixture.serve_once();
  CHECK(get_single_mail(mails, "ana", "forfeit").contains_text("not count as a missed turn"));
  CHECK_FALSE(get_single_mail(mails, "cleo", "forfeit").contains_text("not count as a missed turn"));
  CHECK(get_queue_kinds(fixture) == "miss");
}

TEST_CASE("automated mail is neither executed nor answered, and a bounce is no miss", "[identity][C13]") {
  OpenGameFixture fixture;
  for (const auto& entry : make_automatic_mails(move_order, {{"To", fixture.get_token_address("ana")}}))
    fixture.deliver_mail(entry.second);
  const Mails mails = fixture.serve_once();
  REQUIRE_FALSE(mails.empty());
  CHECK(filter_mails(mails, "referee", "alert").size() == mails.size());
  CHECK(mails.front().contains_text("ana@example.org"));
  CHECK(fixture.get_fists_destination().empty());
  fixture.advance_to_deadline();
  CHECK(get_single_mail(fixture.serve_once(), "ana", "forfeit").contains_text("bounced"));
}

TEST_CASE("replies to an unmarked autoresponder are limited", "[identity]") {
  const bool has_token = GENERATE(true, false);
  OpenGameFixture fixture;
  Mails mails{fixture.get_report("ana")};
  int reply_count = -1;
  for (; !mails.empty() && reply_count < 10; ++reply_count) {
    fixture.now += 2h;
    const std::string text = "Thank you for writing. Your ticket is " + std::to_string(reply_count);
    mails = filter_mails(
        fixture.deliver_and_serve(has_token ? make_reply(mails.back(), text) : make_tokenless_mail("ana", text)),
        "ana");
  }
  CHECK(reply_count == 3);
}

TEST_CASE("replies are rate-limited, and a forger cannot exhaust a player's quota", "[identity]") {
  OpenGameFixture fixture;
  for (int count = 0; count < 40; ++count) fixture.deliver_mail(make_tokenless_mail("ana", move_order));
  const Mails forger_replies = fixture.serve_once();
  CHECK(filter_mails(forger_replies, "ana", "confirm").size() == 10);
  CHECK(forger_replies.size() == 11);
  for (int count = 0; count < 40; ++count) fixture.deliver_reply(fixture.get_report("ana"), move_order);
  fixture.deliver_reply(fixture.get_report("ana"), "move Iron Fists to D3 style advance");
  const Mails player_replies = fixture.serve_once();
  CHECK(filter_mails(player_replies, "ana", "receipt").size() == 30);
  CHECK(player_replies.size() == 31);
  CHECK(fixture.get_fists_destination() == "D3");
}

TEST_CASE("a mail over a limit is rejected, and blocks no other", "[limits]") {
  OpenGameFixture fixture;
  const auto make_padded_order = [](std::size_t min_size) {
    std::string text = std::string(move_order) + "\n";
    while (text.size() < min_size) text += "and so on, and so on, and so on, and so on, and so on\n";
    return text;
  };
  std::string many_orders;
  for (int count = 0; count < 5'001; ++count) many_orders += "move Ash Choir to K4 style advance\n";
  fixture.deliver_reply(fixture.get_report("ana"), make_padded_order(25'000'001));
  fixture.deliver_reply(fixture.get_report("ana"), make_padded_order(1'100'000));
  fixture.deliver_reply(fixture.get_report("cleo"), many_orders);
  fixture.deliver_reply(fixture.get_report("ben"), "move Rust Mob to C4 style advance");
  const Mails mails = fixture.serve_once();
  REQUIRE(filter_mails(mails, "ana", "receipt").size() == 2);
  for (const SentMail& rejection : filter_mails(mails, "ana")) CHECK(rejection.contains_text(" MB"));
  CHECK(filter_mails(mails, "cleo", "receipt").size() == 1);
  CHECK(fixture.get_fists_destination().empty());
  CHECK(get_destination(fixture, "Cleo", "Ash Choir").empty());
  CHECK(get_destination(fixture, "Ben", "Rust Mob") == "C4");
}

TEST_CASE("a mail that throws or crashes is quarantined, and its sender is notified", "[faults][C13]") {
  const std::string shim_variable = GENERATE("SHIM_THROW", "SHIM_CRASH");
  OpenGameFixture fixture;
  // The receipt would repeat this Message-ID in its In-Reply-To header, which triggers the fault.
  std::string poison_mail = make_reply(fixture.get_report("ana"), move_order);
  fixture.deliver_mail(poison_mail.insert(poison_mail.find("<letter") + 1, "poison"));
  fixture.deliver_reply(fixture.get_report("ben"), "move Rust Mob to C4 style advance");
  const Environment shim_environment{{shim_variable, "In-Reply-To: <poison"}};
  for (int crash_count = 0; shim_variable == "SHIM_CRASH" && crash_count < 2; ++crash_count)
    REQUIRE(serve_with_faults(fixture, shim_environment).status == 128 + SIGSEGV);
  REQUIRE(serve_with_faults(fixture, shim_environment).status == 0);
  const Mails mails = fixture.collect_sent_mail();
  CHECK(get_single_mail(mails, "ana", "alert").contains_text("not been applied"));
  CHECK(get_single_mail(mails, "referee", "alert").contains_text("ana@example.org"));
  CHECK(get_destination(fixture, "Ben", "Rust Mob") == "C4");
  CHECK(fixture.get_fists_destination().empty());

  SECTION("it is no miss") {
    fixture.advance_to_deadline();
    REQUIRE(serve_with_faults(fixture, shim_environment).status == 0);
    const Mails later_mails = fixture.collect_sent_mail();
    CHECK(get_single_mail(later_mails, "ana", "forfeit").contains_text("not count as a missed turn"));
    CHECK(filter_mails(later_mails, "ana", "alert").empty());
  }
  SECTION("it is applied once the error is fixed") {
    std::filesystem::remove(fixture.get_data_directory() / "crashes");
    fixture.serve_once();
    CHECK(fixture.get_fists_destination() == "C4");
  }
}

TEST_CASE("a failed mail is no miss even without a token", "[faults][C13]") {
  OpenGameFixture fixture;
  std::string poison_mail = make_tokenless_mail("ana", move_order);
  fixture.deliver_mail(poison_mail.insert(poison_mail.find("<letter") + 1, "poison"));
  fixture.advance_to_deadline();
  REQUIRE(serve_with_faults(fixture, {{"SHIM_THROW", "In-Reply-To: <poison"}}).status == 0);
  const Mails mails = fixture.collect_sent_mail();
  CHECK(get_single_mail(mails, "ana", "forfeit").contains_text("not count as a missed turn"));
  CHECK_FALSE(get_single_mail(mails, "ben", "forfeit").contains_text("not count as a missed turn"));
}

TEST_CASE("a message that crashes the parser is rejected", "[faults]") {
  OpenGameFixture fixture;
  fixture.deliver_reply(fixture.get_report("ana"), "poison");
  fixture.deliver_reply(fixture.get_report("ben"), "move Rust Mob to C4 style advance");
  for (const int expected_status : {128 + SIGSEGV, 128 + SIGSEGV, 0})
    REQUIRE(serve_with_faults(fixture, {{"SHIM_CRASH", "poison"}}).status == expected_status);
  CHECK(get_single_mail(fixture.collect_sent_mail(), "ana", "receipt").contains_text("damaged"));
  CHECK(get_destination(fixture, "Ben", "Rust Mob") == "C4");
}

TEST_CASE("a game that throws or crashes blocks no other", "[faults]") {
  const std::string shim_variable = GENERATE("SHIM_THROW", "SHIM_CRASH");
  DaemonFixture fixture;
  fixture.start_game(three_player_setup, "cursed");
  fixture.start_game();
  fixture.serve_once();
  fixture.advance_to_deadline();
  const Environment shim_environment{{shim_variable, "Subject: [cursed]"}};
  for (int crash_count = 0; shim_variable == "SHIM_CRASH" && crash_count < 2; ++crash_count)
    REQUIRE(serve_with_faults(fixture, shim_environment).status == 128 + SIGSEGV);
  REQUIRE(serve_with_faults(fixture, shim_environment).status == 0);
  CHECK(get_single_mail(fixture.collect_sent_mail(), "referee", "alert").contains_text("cursed"));
  CHECK(get_turn_number(fixture) == "2");
  CHECK(get_turn_number(fixture, "cursed") == "1");
  std::filesystem::remove(fixture.get_data_directory() / "crashes");
  fixture.serve_once();
  CHECK(get_turn_number(fixture, "cursed") == "2");
}

}  // namespace fieldpost::test
