// Changing and adding addresses, over a real Dovecot.

#include "game_helpers.hpp"
#include "live_daemon_fixture.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

TEST_CASE("an address gets no secret until it confirms, and the old one is notified", "[C27]") {
  const MailHost host;
  LiveDaemonFixture fixture(host);
  fixture.start_game();
  const std::vector<std::string> recipients{"ana", "work", "home", "typo"};
  const SentMail report = get_single_mail(fixture.serve_and_fetch(recipients), "ana", "report");

  fixture.send_reply("ana", "add-address work@example.org\naddress typo@example.org");
  fixture.serve_and_fetch(recipients);
  fixture.send_reply("ana", "address home@example.org<mailto:home@example.org>");
  const SentMail confirmation_request = get_single_mail(fixture.serve_and_fetch(recipients), "home");
  CHECK_FALSE(confirmation_request.contains_text("Iron Fists"));
  // A superseded request and a confirmation from the wrong address are both ignored.
  fixture.send_reply("typo", "confirm");
  const std::string reply_address = confirmation_request.get_address("Reply-To");
  host.submit_mail("ana@example.org", reply_address, make_mail("ana@example.org", reply_address, "confirm"));
  fixture.send_reply("work", "confirm");
  const Mails mails_after_add = fixture.serve_and_fetch(recipients);
  CHECK(get_single_mail(mails_after_add, "typo").contains_text("your reply came too late"));
  CHECK(filter_mails(mails_after_add, "home").empty());
  CHECK(get_single_mail(mails_after_add, "work", "report").contains_text("Iron Fists"));
  CHECK(get_single_mail(mails_after_add, "ana", "message").contains_text("work@example.org now gets a copy"));

  fixture.send_reply("home", "confirm");
  const Mails mails_after_change = fixture.serve_and_fetch(recipients);
  CHECK(get_single_mail(mails_after_change, "home", "report").contains_text("Iron Fists"));
  CHECK(get_single_mail(mails_after_change, "ana").contains_text("now goes to home@example.org"));

  const std::string old_reply_to = report.get_address("Reply-To");
  host.submit_mail("ana@example.org", old_reply_to, make_mail("ana@example.org", old_reply_to, "hold Captain Voss"));
  fixture.send_reply("home", "hold Iron Fists");
  fixture.send_reply("work", "hold Outriders\ndrop-address work@example.org");
  CHECK(filter_mails(fixture.serve_and_fetch(recipients), "ana").empty());
  CHECK(count_orders(fixture, "Ana") == 2);
  fixture.send_reply("work", "hold Captain Voss");
  fixture.serve_and_fetch(recipients);
  CHECK(count_orders(fixture, "Ana") == 2);
}

}  // namespace
}  // namespace fieldpost::test
