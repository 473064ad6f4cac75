// Absence, deputies, resignation, late joining and handover, on Maildirs.

#include "game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

using std::chrono::days;

std::string get_receipt(const DaemonFixture& fixture, const std::string& player, const std::string& text) {
  return boost::replace_all_copy(fixture.run_command({"orders", "spring", "--as", player, "--check"}, text).out, "\n",
                                 " ");
}

// Appoints Sam as deputy for `period` and returns Sam's first report.
SentMail appoint_deputy(DaemonFixture& fixture, const SentMail& player_mail, const std::string& period) {
  const Mails request_mails = reply_and_serve(fixture, player_mail, "deputy sam@example.org " + period);
  return get_single_mail(reply_and_serve(fixture, get_single_mail(request_mails, "sam", "confirm"), "confirm"), "sam",
                         "report");
}

TEST_CASE("common date formats are accepted, and ambiguous dates are rejected", "[C27]") {
  DaemonFixture fixture;
  fixture.start_game();
  for (const char* input_text :
       {"away until 20 January", "Away until January 20th, 2030.", "away till 20/1", "away 1/20/30",
        "away until 20.01.2030", "away until 2030-01-20", "away until Sun 20 Jan", "away for 13 days",
        "away until the 20th", "away from 10 to 20 January", "away: until 20 Jan",
        "- away:\n  from: 2030-01-10\n  until: 2030-01-20"}) {
    INFO(input_text);
    CHECK(get_receipt(fixture, "Ana", input_text).contains("to the end of Sunday 20 January 2030"));
  }
  CHECK(get_receipt(fixture, "Ana", "away until Friday").contains("Friday 11 January 2030"));
  for (const auto& [input_text, expected_error] : std::vector<std::pair<std::string, std::string>>{
           {"away until 2/3", "could be Sunday 3 February 2030 or Saturday 2 March 2030"},
           {"away until next Friday", "could be Friday 11 January 2030 or Friday 18 January 2030"},
           {"away until Monday", "could be Monday 7 January 2030 or Monday 14 January 2030"},
           {"away until Friday 20 January", "that day is Sunday 20 January 2030"},
           {"away until 30 February", "was not read as a day"},
           {"away until 2029-12-31", "has passed"},
           {"away from 25 January until 20 January", "end date is before the start date"},
           {"away", "Say until when"},
           {"away until 5 February", "only 28 left of the 28 days"}}) {
    INFO(input_text);
    CHECK(get_receipt(fixture, "Ana", input_text).contains(expected_error));
  }
}

TEST_CASE("sending no orders while away causes no miss or forfeit, up to the limit", "[C27]") {
  DaemonFixture fixture;
  const Mails initial_mails = advance_to_battle(fixture);
  reply_and_serve(fixture, get_single_mail(initial_mails, "ana", "report"), "away until 22 January");
  reply_and_serve(fixture, get_single_mail(initial_mails, "ben", "report"), "available C4\nready");
  CHECK(fixture.run_checked({"status", "spring"}).contains("away until Tue 22 Jan 2030"));
  fixture.advance_to_deadline();
  fixture.serve_once();
  CHECK(fixture.run_checked({"queue", "spring"}).contains("they were away"));
  fixture.now += std::chrono::hours(25);
  const Mails turn_mails = fixture.serve_once();
  CHECK(any_mail_contains(filter_mails(turn_mails, "ana", "forfeit"),
                          "You were away, so this does not count as a missed turn"));
  CHECK(fixture.get_view("Ana")["turn"].get_text() == "3");
  CHECK(fixture.get_view("Ana")["misses"].get_text() == "0");
  CHECK(fixture.get_view("Ana")["battles"].get_items().size() == 1);
  CHECK(fixture.get_view("Cleo")["misses"].get_text() == "1");

  // Fifteen of the 28 days are used.
  CHECK(get_receipt(fixture, "Ana", "away for 2 weeks").contains("you have only 13 left of"));
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "away for 12 days");
  fixture.run_checked({"orders", "spring", "--as", "Ana"}, "back");
  fixture.advance_to_deadline();
  fixture.serve_once();
  CHECK(fixture.get_view("Ana")["misses"].get_text() == "1");
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

TEST_CASE("a deputy plays with a separate token, which expires with the period", "[C27]") {
  DaemonFixture fixture;
  const SentMail ana_report = get_single_mail(advance_to_battle(fixture), "ana", "report");
  for (const char* opponent : {"Ben", "ben@example.org", "referee@example.org"}) {
    CHECK(get_receipt(fixture, "Ana", "deputy " + std::string(opponent) + " until 10 Jan")
              .contains("cannot be your deputy"));
  }
  const SentMail deputy_request =
      get_single_mail(reply_and_serve(fixture, ana_report, "deputy sam@example.org from 9 Jan until 10 Jan"), "sam");
  CHECK_FALSE(deputy_request.contains_text("C4"));
  CHECK_FALSE(any_mail_contains(filter_mails(reply_and_serve(fixture, deputy_request, "report\nhold Outriders"), "sam"),
                                "Outriders"));
  CHECK(filter_mails(reply_and_serve(fixture, deputy_request, "confirm"), "sam", "report").empty());
  CHECK(count_orders(fixture, "Ana") == 0);

  fixture.now += days(2);
  const Mails start_mails = fixture.serve_once();
  const SentMail sam_report = get_single_mail(start_mails, "sam", "report");
  CHECK(get_single_mail(start_mails, "sam", "battle").contains_text("Rust Mob"));
  CHECK(sam_report.get_address("Reply-To") != ana_report.get_address("Reply-To"));
  const Mails reply_mails = reply_and_serve(fixture, sam_report, "hold Outriders\nresign\naddress sam2@example.org");
  CHECK(get_single_mail(reply_mails, "sam", "receipt").contains_text("Only the player can send this"));
  CHECK(get_single_mail(reply_mails, "ana", "receipt").contains_text("Your deputy sent these"));
  CHECK(filter_mails(reply_mails, "sam2").empty());
  CHECK(count_orders(fixture, "Ana") == 1);

  fixture.now += days(2);
  const Mails expiry_mails = reply_and_serve(fixture, sam_report, "hold Captain Voss");
  CHECK(any_mail_contains(filter_mails(expiry_mails, "sam"), "no longer Ana's deputy"));
  CHECK(count_orders(fixture, "Ana") == 1);
  fixture.run_checked({"referee", "spring"}, "run");
  CHECK(filter_mails(fixture.serve_once(), "sam").empty());
}

TEST_CASE("a deputy cannot be given an opponent's position", "[C27]") {
  DaemonFixture fixture;
  appoint_deputy(fixture, get_single_mail(advance_to_battle(fixture), "ana", "report"), "for a week");
  for (const char* command :
       {"hand-over Ben to sam@example.org", "address Ben sam@example.org", "admit Sam email sam@example.org at G7"}) {
    CHECK(fixture.run_command({"referee", "spring"}, command).status == 1);
  }
  CHECK(get_receipt(fixture, "Ben", "deputy sam@example.org for a week").contains("cannot be your deputy"));
}

TEST_CASE("whoever loses a position loses access at once, and undo does not restore it", "[C27][C25]") {
  DaemonFixture fixture;
  const SentMail ana_report = get_single_mail(advance_to_battle(fixture), "ana", "report");
  const SentMail sam_report = appoint_deputy(fixture, ana_report, "for 3 weeks");
  fixture.deliver_mail(make_mail("ana@example.org", "turns@example.org", "hold Outriders"));
  const SentMail confirmation_request = get_single_mail(fixture.serve_once(), "ana", "confirm");
  // This mail is still queued when the position is handed over.
  fixture.run_checked({"referee", "spring"}, "tell Ana The relic is at K7");
  fixture.run_checked({"referee", "spring"}, "hand-over Ana to dan@example.org");
  const Mails handover_mails = fixture.serve_once();
  CHECK_FALSE(any_mail_contains(handover_mails, "relic"));
  CHECK(get_single_mail(handover_mails, "ana").contains_text("handed the position of Ana to another player"));
  CHECK(get_single_mail(handover_mails, "dan", "report").contains_text("Iron Fists"));

  if (GENERATE(false, true)) {
    const std::string backup = fixture.write_temp_file("backup", "");
    std::filesystem::remove(backup);
    fixture.run_checked({"backup", backup});
    fixture.run_checked({"restore", "--replace", backup});
  }
  fixture.run_checked({"referee", "spring"}, "undo\nrun");
  fixture.deliver_reply(ana_report, "report");
  fixture.deliver_reply(sam_report, "report");
  fixture.deliver_reply(confirmation_request, "confirm");
  const Mails later_mails = fixture.serve_once();
  CHECK(filter_mails(later_mails, "ana").empty());
  CHECK_FALSE(any_mail_contains(filter_mails(later_mails, "sam"), "Iron Fists"));
  CHECK(count_orders(fixture, "Ana") == 0);
  reply_and_serve(fixture, get_single_mail(later_mails, "dan", "report"), "hold Captain Voss");
  CHECK(count_orders(fixture, "Ana") == 1);
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

TEST_CASE("a resignation and a late join persist after an undo", "[C27][C25]") {
  DaemonFixture fixture;
  const SentMail cleo_report = get_single_mail(advance_to_battle(fixture), "cleo", "report");
  const SentMail sam_report = appoint_deputy(fixture, cleo_report, "for 3 weeks");
  reply_and_serve(fixture, cleo_report, "resign");
  CHECK(fixture.get_view("Cleo")["out"].get_text() == "false");
  const SentMail resignation_mail = get_single_mail(reply_and_serve(fixture, cleo_report, "resign confirmed"), "cleo");
  CHECK(resignation_mail.contains_text("You have resigned"));
  CHECK(filter_mails(reply_and_serve(fixture, sam_report, "status"), "sam", "receipt").empty());
  fixture.run_checked({"referee", "spring"}, "admit Dan email dan@example.org at G7 faction Eldar");
  CHECK(get_single_mail(fixture.serve_once(), "dan", "invitation").contains_text("start at G7"));

  fixture.run_checked({"referee", "spring"}, "undo");
  CHECK(fixture.get_view("Cleo")["out"].get_text() == "true");
  CHECK(fixture.get_view("Dan")["first_list"]["start"].get_text() == "G7");
  fixture.run_checked({"referee", "spring"}, "run\nreinstate Cleo");
  const Mails reinstatement_mails = fixture.serve_once();
  CHECK(any_mail_contains(filter_mails(reinstatement_mails, "cleo", "report"), "Ash Choir"));
  CHECK(filter_mails(reinstatement_mails, "sam").empty());
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

TEST_CASE("a player fills in the form of their invitation, and turn 1's orders open", "[C27][H1]") {
  DaemonFixture fixture;
  const std::string base_setup = three_player_setup;
  fixture.start_game(base_setup + "  - {name: Dan, email: dan@example.org, start: G7}\n");
  const SentMail invitation = get_single_mail(fixture.serve_once(), "dan", "invitation");
  CHECK(invitation.contains_text("2 to 6 units in the troops slot"));
  REQUIRE(invitation.attachments.size() == 1);
  std::string form = invitation.attachments.front().bytes;
  for (const char* field_value : {"Seer", "foot", "hq", "1", "90 traits general",  //
                                  "Wardens", "foot", "troops", "10", "12"}) {
    boost::replace_first(form, "___", field_value);
  }
  const SentMail receipt = get_single_mail(reply_and_serve(fixture, invitation, form), "dan", "receipt");
  CHECK(receipt.get_header("Subject").contains("2 accepted"));
  CHECK_FALSE(receipt.get_header("Subject").contains("refused"));
  CHECK(receipt.contains_text("has 1 unit in the troops slot, and must have 2 to 6. (rule H2)"));

  const Mails turn_mails = reply_and_serve(fixture, receipt,
                                           "orders:\n  - enlist: Lancers\n    at: G6\n    type: bike\n"
                                           "    slot: troops\n    models: 3\n    cost: 30\n  - ready");
  CHECK(get_single_mail(turn_mails, "dan", "report").contains_text("YOUR FORCES, 300 POINTS"));
  CHECK(get_single_mail(turn_mails, "ana", "report").contains_text("Your orders for turn 1"));
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

}  // namespace
}  // namespace fieldpost::test
