// Mail from address variants and other addresses, confirmation, `share`, and the loop guard.

#include <algorithm>
#include <regex>

#include "robustness/started_game_fixture.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

constexpr const char* move_to_c4 = "move Iron Fists to C4 style advance";
constexpr const char* move_to_d3 = "move Iron Fists to D3 style advance";
constexpr const char* unregistered_address = "ana.home@example.org";

// Returns `three_player_setup` with `ana_address` and `ben_address`.
std::string make_setup(const std::string& ana_address, const std::string& ben_address = "ben@example.org") {
  std::string setup = three_player_setup;
  for (const auto& [old_address, new_address] :
       {std::pair<std::string, std::string>{"ana@example.org", ana_address}, {"ben@example.org", ben_address}}) {
    setup.replace(setup.find(old_address), old_address.size(), new_address);
  }
  return setup;
}

SentMail find_mail(const Mails& mails, const std::string& address, const std::string& kind) {
  const auto found = std::ranges::find_if(mails, [&](const SentMail& mail) {
    return mail.get_address("To") == address && mail.get_header("X-Fieldpost-Kind") == kind;
  });
  REQUIRE(found != mails.end());
  return *found;
}

std::string make_reply_from(const std::string& sender, const SentMail& mail, const std::string& text,
                            const std::string& headers = "") {
  return make_mail(sender, mail.get_address("Reply-To"), text,
                   headers + "Subject: Re: " + mail.get_header("Subject") + "\n");
}

// Returns a reply to the From address of `mail` with `text`, as sent by a client that ignores Reply-To.
std::string make_reply_to_from_address(const SentMail& mail, const std::string& text) {
  return make_mail(
      mail.get_address("To"), mail.get_address("From"), text,
      "Subject: Re: " + mail.get_header("Subject") + "\nIn-Reply-To: " + mail.get_header("Message-ID") + "\n");
}

}  // namespace

TEST_CASE("every variant of the registered address is accepted", "[senders]") {
  const auto [registered_address, sender] = GENERATE(table<std::string, std::string>({
      {"anavale@gmail.com", "Ana.Vale+x@googlemail.com"},
      {"ana@mac.com", "ana@icloud.com"},
      {"ana+war@example.org", "ana@example.org"},
      {"referee+ana@example.org", "referee@example.org"},
  }));
  OpenGameFixture fixture({}, make_setup(registered_address));
  const SentMail report = find_mail(fixture.first_mails, registered_address, "report");
  const Mails reply_mails = fixture.deliver_and_serve(make_reply_from(sender, report, move_to_c4));
  CHECK(fixture.get_fists_destination() == "C4");
  CHECK(reply_mails.size() == 1);
  CHECK(find_mail(reply_mails, registered_address, "receipt").contains_text("C4"));

  // Without a token, as from the report's order form link.
  const Mails pending_mails = fixture.deliver_and_serve(make_mail(sender, "turns@example.org", move_to_d3));
  CHECK(fixture.get_fists_destination() == "C4");
  fixture.deliver_and_serve(
      make_reply_from(sender, find_mail(pending_mails, registered_address, "confirm"), "confirm"));
  CHECK(fixture.get_fists_destination() == "D3");
}

TEST_CASE("an address that only resembles the registered one is not accepted", "[senders]") {
  const auto [registered_address, sender] = GENERATE(table<std::string, std::string>({
      {"anavale@example.org", "ana.vale@example.org"},
      {"ana@gmail.com", "ana@icloud.com"},
      {"+1@example.org", "+2@example.org"},
  }));
  OpenGameFixture fixture({}, make_setup(registered_address));
  fixture.deliver_and_serve(
      make_reply_from(sender, find_mail(fixture.first_mails, registered_address, "report"), move_to_c4));
  CHECK(fixture.get_fists_destination().empty());
}

TEST_CASE("players on plus-addresses of one mailbox stay distinct", "[senders]") {
  OpenGameFixture fixture({}, make_setup("club+1@example.org", "club+2@example.org"));
  fixture.deliver_mail(make_reply_from("club@example.org", fixture.get_report("club+1"), move_to_c4));
  fixture.deliver_and_serve(
      make_reply_from("club@example.org", fixture.get_report("club+2"), "move Rust Mob to D5 style advance"));
  CHECK(get_destination(fixture, "Ben", "Rust Mob") == "D5");
  fixture.deliver_and_serve(make_reply_from("club+2@example.org", fixture.get_report("club+1"), move_to_d3));
  CHECK(fixture.get_fists_destination() == "C4");
}

TEST_CASE("an added address may answer mail that was forwarded from the first", "[senders]") {
  OpenGameFixture fixture;
  const Mails request_mails = fixture.deliver_and_serve(
      make_reply(fixture.get_report("ana"), std::string("add-address ") + unregistered_address));
  fixture.deliver_and_serve(make_reply_to_from_address(get_single_mail(request_mails, "ana.home"), "Yes"));
  const Mails mails =
      fixture.deliver_and_serve(make_reply_from(unregistered_address, fixture.get_report("ana"), move_to_c4));
  CHECK(fixture.get_fists_destination() == "C4");
  CHECK(mails.size() == filter_mails(mails, "ana.home", "receipt").size());
}

TEST_CASE("a mail with a valid token from another address is stored for confirmation", "[senders][C13]") {
  OpenGameFixture fixture({"--token-in", GENERATE("address", "subject")});
  const auto send_from_unregistered = [&](const SentMail& parent_mail, const std::string& text) {
    const Mails mails = fixture.deliver_and_serve(make_reply_from(unregistered_address, parent_mail, text));
    CHECK(filter_mails(mails, "ana.home").empty());
    return mails;
  };
  const Mails pending_mails = send_from_unregistered(fixture.get_report("ana"), move_to_c4);
  CHECK(fixture.get_fists_destination().empty());
  const SentMail confirmation_request = get_single_mail(pending_mails, "ana", "confirm");
  CHECK(confirmation_request.contains_text(unregistered_address));
  CHECK(get_single_mail(pending_mails, "referee").contains_text("allow Ana ana.home@example.org"));
  CHECK_FALSE(get_single_mail(pending_mails, "referee").contains_text("Iron Fists"));

  SECTION("only the registered address can confirm it") {
    send_from_unregistered(confirmation_request, "confirm");
    CHECK(fixture.get_fists_destination().empty());
    // That reply exposed the token of `confirmation_request`, so the request is repeated.
    const SentMail repeated_request =
        get_single_mail(fixture.deliver_and_serve(make_reply(confirmation_request, "confirm")), "ana", "confirm");
    CHECK(fixture.get_fists_destination().empty());
    fixture.deliver_and_serve(make_reply(repeated_request, "confirm"));
    CHECK(fixture.get_fists_destination() == "C4");
  }
  SECTION("the referee can allow it and its correction, but no change of access") {
    send_from_unregistered(fixture.get_report("ana"),
                           std::string(move_to_d3) + "\nshare Ben\nadd-address eve@example.org");
    CHECK(fixture.run_command({"referee", "spring"}, "allow Ben").status == 1);
    CHECK(fixture.run_command({"referee", "spring"}, "allow Ana eve@example.org").status == 1);
    CHECK_FALSE(fixture.run_checked({"referee", "spring"}, "allow Ana").contains("D3"));
    CHECK(fixture.get_fists_destination() == "D3");
    const Mails mails = fixture.serve_once();
    CHECK(mails.size() == 2);
    CHECK(filter_mails(mails, "ana", "receipt").size() == 2);
    CHECK(fixture.run_command({"referee", "spring"}, "allow Ana").status == 1);
  }
  SECTION("it is no miss, and is not applied to the next turn") {
    fixture.advance_to_deadline();
    CHECK(get_single_mail(fixture.serve_once(), "ana", "forfeit").contains_text("not count as a missed turn"));
    CHECK(get_queue_kinds(fixture) == "miss");
    CHECK(fixture.run_command({"referee", "spring"}, "allow Ana").status == 1);
  }
}

TEST_CASE("a player's reply to a forwarded report is not shown to the report's owner", "[senders]") {
  OpenGameFixture fixture;
  const Mails mails = fixture.deliver_and_serve(
      make_reply_from("ben@example.org", fixture.get_report("ana"), "move Rust Mob to D5 style advance\nready"));
  CHECK(get_single_mail(mails, "ben", "confirm").contains_text("Rust Mob"));
  CHECK_FALSE(get_single_mail(mails, "ana").contains_text("Rust Mob"));
  CHECK(fixture.run_command({"referee", "spring"}, "allow Ana").status == 1);
}

TEST_CASE("a client that ignores Reply-To can confirm, and a forger cannot", "[senders]") {
  OpenGameFixture fixture;
  const SentMail confirmation_request = get_single_mail(
      fixture.deliver_and_serve(make_reply_to_from_address(fixture.get_report("ana"), move_to_c4)), "ana", "confirm");
  fixture.deliver_mail(make_mail("ana@example.org", "turns@example.org", "confirm",
                                 "Subject: Re: [spring] Please confirm your letter\n"));
  fixture.deliver_mail(make_reply_to_from_address(fixture.get_report("ana"), "yes"));
  fixture.deliver_and_serve(make_reply_to_from_address(confirmation_request, "Yes, but I did not write this"));
  CHECK(fixture.get_fists_destination().empty());

  fixture.deliver_and_serve(make_reply_to_from_address(confirmation_request, GENERATE("confirm", "Hi,\nYes!\n\nAna")));
  CHECK(fixture.get_fists_destination() == "C4");
  // The token of a used confirmation request authorizes no orders.
  fixture.deliver_and_serve(make_reply_to_from_address(confirmation_request, move_to_d3));
  CHECK(fixture.get_fists_destination() == "C4");
}

TEST_CASE("a shared report has no token and no orders", "[senders][share]") {
  OpenGameFixture fixture({"--token-in", GENERATE("address", "subject")});
  const SentMail shared_report =
      get_single_mail(fixture.deliver_and_serve(
                          make_reply(fixture.get_report("ana"), "move Outriders to G2 style advance\nshare Cleo")),
                      "cleo", "share");
  CHECK(shared_report.contains_text("Iron Fists"));
  CHECK(shared_report.html.contains("Iron Fists"));
  CHECK(shared_report.get_header("Reply-To").empty());
  std::string content = shared_report.get_header("Subject") + shared_report.text + shared_report.html;
  CHECK_FALSE(content.contains("G2"));
  CHECK_FALSE(content.contains("ana@example.org"));
  CHECK_FALSE(std::regex_search(content, std::regex("[0-9a-f]{24}")));
  REQUIRE(shared_report.attachments.size() == 1);
  // The first report's map was drawn before there was any order.
  CHECK((shared_report.attachments.front().bytes == fixture.get_report("ana").attachments.front().bytes));

  fixture.deliver_and_serve(make_mail("ana@example.org", "turns@example.org", move_to_c4,
                                      "Subject: Fwd: " + shared_report.get_header("Subject") +
                                          "\nIn-Reply-To: " + shared_report.get_header("Message-ID") + "\n"));
  CHECK(fixture.get_fists_destination().empty());
}

TEST_CASE("sharing is limited for each recipient and turn", "[senders][share]") {
  OpenGameFixture fixture;
  for (int count = 0; count < 4; ++count) fixture.deliver_reply(fixture.get_report("ana"), "share Ben\nshare Ben");
  const Mails mails = fixture.serve_once();
  CHECK(filter_mails(mails, "ben").size() == 2);
  CHECK(std::ranges::count_if(mails, [](const SentMail& mail) { return mail.contains_text("REFUSED"); }) == 2);
  fixture.advance_to_deadline();
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  CHECK(filter_mails(fixture.deliver_and_serve(make_reply(report, "share Ben, Cleo")), "ben", "share").size() == 1);
}

TEST_CASE("Microsoft's Authentication-Results needs no server name", "[senders]") {
  OpenGameFixture fixture;
  add_setting(fixture, "trusted_server: mx.microsoft.com");
  const auto send_with_result = [&](const std::string& order, const std::string& result) {
    fixture.deliver_and_serve(make_reply(fixture.get_report("ana"), order,
                                         "Authentication-Results: spf=none (sender IP is 192.0.2.1)\n"
                                         " smtp.mailfrom=example.org; dkim=none (message not signed)\n"
                                         " header.d=none;dmarc=" +
                                             result + " action=none header.from=example.org;\n"));
  };
  send_with_result(move_to_c4, "pass");
  send_with_result(move_to_d3, "fail");
  CHECK(fixture.get_fists_destination() == "C4");
}

TEST_CASE("an attempt at an order is answered after any number of mails without orders", "[senders][loops]") {
  const bool has_token = GENERATE(true, false);
  const auto interval = GENERATE(std::chrono::hours(0), std::chrono::hours(7));
  OpenGameFixture fixture;
  const auto count_receipts = [&](const std::string& text) {
    fixture.now += interval;
    const std::string message = has_token ? make_reply(fixture.get_report("ana"), text)
                                          : make_mail("ana@example.org", "turns@example.org", text);
    // Without a token of the current turn, a near miss is held for confirmation.
    const Mails mails = fixture.deliver_and_serve(message);
    return filter_mails(mails, "ana", "receipt").size() + filter_mails(mails, "ana", "confirm").size();
  };
  for (int count = 0; count < 4; ++count) count_receipts("Thanks!");
  CHECK(count_receipts("Everybody go north") == 1);
  for (int count = 0; count < 4; ++count) CHECK(count_receipts("Iron Fists to C4") == 1);
}

TEST_CASE("a loop with an autoresponder ends whatever it writes", "[senders][loops]") {
  const auto [sender, text, max_rounds] = GENERATE(table<std::string, std::string, int>({
      {"ana@example.org", "Your ticket is ", 6},
      {"ana@example.org", "We got your mail about Iron Fists, ticket ", 20},
      {unregistered_address, "Your ticket is ", 6},
  }));
  OpenGameFixture fixture;
  Mails mails{fixture.get_report("ana")};
  int round_count = -1;
  for (; !mails.empty() && round_count <= max_rounds; ++round_count) {
    fixture.now += std::chrono::hours(1);
    const std::string ticket(round_count + 2, 'x');
    mails = filter_mails(fixture.deliver_and_serve(make_reply_from(sender, mails.back(), text + ticket)), "ana");
  }
  CHECK(round_count == max_rounds);
}

TEST_CASE("a house order named share replaces the built-in request", "[senders][share]") {
  DaemonFixture fixture;
  fixture.start_game(std::string(three_player_setup) +
                     "rules:\n  new_orders:\n    share: {help: Shares loot., if_referee_silent: allow}\n");
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "share");
  CHECK(fixture.get_view("Ana")["orders"].get_items().size() == 1);
}

TEST_CASE("an address that another player has only offered is still a variant of its owner's address", "[senders]") {
  OpenGameFixture fixture;
  fixture.deliver_reply(fixture.get_report("ben"), "add-address ana+war@example.org");
  fixture.serve_once();
  fixture.deliver_and_serve(make_mail("ana+war@example.org", fixture.get_token_address("ana"), move_to_d3));
  CHECK(fixture.get_fists_destination() == "D3");
}

TEST_CASE("a person whose mail looks automatic can confirm three mails in a row", "[senders]") {
  OpenGameFixture fixture;
  for (const char* hex : {"B3", "C4", "D3"}) {
    fixture.deliver_mail(
        make_mail("ana@example.org", "turns@example.org", std::string("move Iron Fists to ") + hex + " style advance"));
  }
  for (const SentMail& request : filter_mails(fixture.serve_once(), "ana", "confirm")) {
    fixture.deliver_and_serve(make_reply(
        request, "confirm", "X-Auto-Response-Suppress: All\nIn-Reply-To: " + request.get_header("Message-ID") + "\n"));
  }
  CHECK(fixture.get_fists_destination() == "D3");
}

}  // namespace fieldpost::test
