// A referee who also plays, on Maildirs.

#include "game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

// Returns a setup in which the referee plays `name`: Ana, who is in the battle at C4, or Cleo, who must not learn of
// it.
std::string make_referee_setup(const std::string& name) {
  return make_setup_with(name + "@example.org", "referee@example.org");
}

// Returns the report in `mails` that is for the referee role, not the player role.
SentMail get_referee_report(const Mails& mails) {
  for (const SentMail& mail : filter_mails(mails, "referee", "report")) {
    if (mail.get_header("Subject").contains("has run")) return mail;
  }
  throw std::runtime_error("the referee has no report");
}

void dispute_battle(const DaemonFixture& fixture) {
  fixture.run_checked({"orders", "spring", "--as", "Ben"}, "result C4 winner Ben\nlosses Rust Mob models 3");
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "dispute C4 because we drew");
}

TEST_CASE("a referee who plays is shown only what a ruling needs", "[C28]") {
  DaemonFixture fixture;
  const bool matches_by_address = GENERATE(true, false);
  Mails mails = advance_to_battle(
      fixture, matches_by_address ? make_referee_setup("cleo") : make_setup_with("treasury: 777", "referee: true"));
  CHECK(any_mail_contains(filter_mails(mails, "referee", "queue"), "The mission at [hidden]"));
  const SentMail report = get_referee_report(mails);
  dispute_battle(fixture);
  fixture.now += std::chrono::hours(2);
  for (const char* command : {"status", "rule 2 winner Cleo", "approve 2", "preview on"}) {
    for (SentMail& mail : reply_and_serve(fixture, report, command)) mails.push_back(std::move(mail));
  }
  CHECK(fixture.get_view("Ben")["settled_battles"].get_items().size() == 1);
  fixture.advance_to_deadline();
  for (SentMail& mail : fixture.serve_once()) mails.push_back(std::move(mail));
  CHECK(any_mail_contains(filter_mails(mails, "referee"), "the turn is not shown"));

  std::string output = fixture.run_checked({"status"}) + fixture.run_checked({"status", "spring", "--json"}) +
                       fixture.run_checked({"queue", "spring"}) + fixture.run_checked({"queue", "spring", "--json"});
  for (const SentMail& mail : filter_mails(mails, "referee")) output += mail.text + mail.html;
  // The place, each side's points, and a force that was not in the battle.
  for (const char* secret : {"C4", "150 points", "180 points", "Sky Hoppers", "owes"}) {
    INFO(secret);
    CHECK_FALSE(output.contains(secret));
  }
}

TEST_CASE("each read and each write by a referee who plays is announced", "[C28]") {
  DaemonFixture fixture;
  advance_to_battle(fixture, make_referee_setup("cleo"));
  const auto get_announcements = [&](const Arguments& command, const std::string& input = "") {
    fixture.run_command(command, input);
    std::string text;
    for (const SentMail& mail : filter_mails(fixture.serve_once(), "ana", "message")) text += mail.text;
    return boost::replace_all_copy(text, "\n", " ");
  };
  const std::string image_path = fixture.write_temp_file("map.png", "");
  const std::string backup_path = image_path + ".backup";
  const Arguments referee_arguments{"referee", "spring"};
  CHECK(get_announcements({"show", "spring"}).contains("looked at the whole game"));
  CHECK(get_announcements({"show", "spring", "--map", image_path}).contains("looked at the whole game"));
  CHECK(get_announcements(referee_arguments, "report").contains("looked at the whole game"));
  CHECK(get_announcements({"show", "spring", "--as", "Ben", "--json"}).contains("looked at what Ben knows"));
  CHECK(get_announcements({"orders", "spring", "--as", "Ben", "--check"}, "status").contains("what Ben knows"));
  CHECK(get_announcements(referee_arguments, "for Ben hold Boss Krag").contains("“for”, which concerned Ben"));
  CHECK(get_announcements({"backup", backup_path}).contains("has made a backup"));
  CHECK(get_announcements({"restore", "--replace", backup_path}).contains("has restored the game"));

  const std::string change_announcement =
      get_announcements(referee_arguments, "set Ben force Sky Hoppers at F6 because of the ford");
  CHECK(change_announcement.contains("“set”, which concerned Ben"));
  CHECK_FALSE((change_announcement.contains("Sky Hoppers") || change_announcement.contains("F6") ||
               change_announcement.contains("ford")));
  const std::string probe_command = "set Ben force Sky Hopers models 1 because why not";
  CHECK_FALSE(fixture.run_command(referee_arguments, probe_command).out.contains("Hoppers"));
  CHECK(get_announcements({"status"}).contains("tried the command “set”"));
  fixture.deliver_mail(make_mail("referee@example.org", "turns@example.org", probe_command));
  CHECK_FALSE(get_single_mail(fixture.serve_once(), "referee", "confirm").contains_text("Hoppers"));

  CHECK(get_announcements({"show", "spring", "--as", "Cleo"}).empty());
  CHECK(get_announcements({"orders", "spring", "--as", "Cleo"}, "ready").empty());
  CHECK(get_announcements(referee_arguments, "status\napprove 1").empty());
}

TEST_CASE("nothing is announced of a referee who does not play", "[C28]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  fixture.run_checked({"show", "spring"});
  fixture.run_checked({"referee", "spring"}, "report\nset Ben treasury 5 because of a bet");
  CHECK(filter_mails(fixture.serve_once(), "ana").empty());
}

TEST_CASE("without a second referee the default applies to the referee's conflicts of interest", "[C28]") {
  DaemonFixture fixture;
  CHECK(filter_mails(advance_to_battle(fixture, make_referee_setup("ana")), "referee", "queue").empty());
  dispute_battle(fixture);
  CHECK(fixture.run_json({"queue", "spring"}).get_items().empty());
  for (const char* command : {"approve 2", "rule 2 winner Ana", "settle C4 winner Ana",
                              "set Ana treasury 900 because I can", "for Ana ready"}) {
    INFO(command);
    CHECK(fixture.run_command({"referee", "spring"}, command).out.contains("concerns your own side"));
  }
  // Changing the player's address does not clear the conflict of interest.
  fixture.run_checked({"referee", "spring"}, "address Ana ana@example.org");
  CHECK(fixture.run_command({"referee", "spring"}, "approve 2").status == 1);
  fixture.serve_once();
  fixture.advance_to_deadline();
  fixture.serve_once();
  CHECK(fixture.get_view("Ben")["battles"].get_items().at(0)["carried"].get_text() == "1");
}

TEST_CASE("a second referee rules only on the referee's conflicts of interest", "[C28]") {
  DaemonFixture fixture;
  fixture.start_game("second_referee: sam@example.org\n" + make_referee_setup("ana"));
  const Mails initial_mails = fixture.serve_once();
  CHECK(get_single_mail(initial_mails, "ben", "message").contains_text("The referee also plays, as Ana"));
  const Mails confirmation_mails = reply_and_serve(fixture, get_single_mail(initial_mails, "sam"), "confirm");
  CHECK(get_single_mail(confirmation_mails, "ben").contains_text("now the second referee"));
  fixture.run_checked({"orders", "spring", "--as", "Cleo"}, "ask May I proxy a tank?");
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "ask May I move twice?");
  const Mails digests = fixture.serve_once();
  const SentMail sam_digest = get_single_mail(digests, "sam", "queue");
  CHECK((sam_digest.contains_text("move twice") && !sam_digest.contains_text("proxy")));
  const SentMail referee_digest = get_single_mail(digests, "referee", "queue");
  CHECK((referee_digest.contains_text("proxy") && !referee_digest.contains_text("move twice")));

  const Mails ruling_mails =
      reply_and_serve(fixture, sam_digest, "rule 2 say No.\napprove 1\nreport\nset Ben treasury 1 because so");
  CHECK(get_single_mail(ruling_mails, "sam").get_header("Subject").contains("1 done, 3 refused"));
  CHECK(get_single_mail(ruling_mails, "referee", "message").contains_text("The referee says: No."));
  fixture.run_checked({"referee", "spring", "--second"}, "set Ana treasury 250 because of a slip");
  CHECK(fixture.get_view("Ana")["treasury"].get_text() == "250");
  CHECK(any_mail_contains(filter_mails(fixture.serve_once(), "ben"), "as the second referee"));

  fixture.run_checked({"referee", "spring"}, "second-referee none");
  reply_and_serve(fixture, sam_digest, "set Ana treasury 1 because so");
  CHECK(fixture.get_view("Ana")["treasury"].get_text() == "250");
}

TEST_CASE("a second referee who is the opponent does not rule either", "[C28]") {
  DaemonFixture fixture;
  advance_to_battle(fixture, make_referee_setup("ana"));
  fixture.run_checked({"referee", "spring"}, "second-referee Ben");
  const Mails confirmation_mails =
      reply_and_serve(fixture, get_single_mail(fixture.serve_once(), "ben", "confirm"), "confirm");
  const SentMail invitation = get_single_mail(confirmation_mails, "ben", "invitation");
  CHECK(invitation.contains_text("Your queue is empty"));
  reply_and_serve(fixture, invitation, "settle C4 winner Ben");
  CHECK(fixture.get_view("Ana")["battles"].get_items().size() == 1);
}

TEST_CASE("a referee's mail as player and as referee is handled separately", "[C28]") {
  DaemonFixture fixture;
  const Mails mails = advance_to_battle(fixture, make_referee_setup("cleo"));
  const Mails wrong_role_mails = reply_and_serve(fixture, get_referee_report(mails), "hold Ash Choir\nreport");
  CHECK(get_single_mail(wrong_role_mails, "referee").contains_text("nothing in it was done"));
  CHECK(filter_mails(wrong_role_mails, "ana").empty());

  fixture.deliver_mail(make_mail("referee@example.org", "turns@example.org", "report"));
  const SentMail confirmation_request = get_single_mail(fixture.serve_once(), "referee", "confirm");
  CHECK(confirmation_request.contains_text("read as Cleo's orders"));
  const SentMail player_report =
      get_single_mail(reply_and_serve(fixture, confirmation_request, "confirm"), "referee", "report");
  CHECK_FALSE(player_report.contains_text("Rust Mob"));

  CHECK(get_single_mail(reply_and_serve(fixture, player_report, "pause\nhold Ash Choir"), "referee")
            .contains_text("were not read"));
  CHECK(fixture.get_view("Cleo")["paused"].get_text() == "false");
  CHECK(count_orders(fixture, "Cleo") == 1);
}

}  // namespace
}  // namespace fieldpost::test
