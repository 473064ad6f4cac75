// Replies to a receipt, prose, and lines copied from our mail, on Maildirs.

#include "game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

using std::chrono::hours;

constexpr const char* misspelt_move = "move Iron Fsts to C4 style blitz";

SentMail start_with_report(DaemonFixture& fixture, const std::string& setup = three_player_setup) {
  fixture.start_game(setup);
  return get_single_mail(fixture.serve_once(), "ana", "report");
}

SentMail reply_for_receipt(DaemonFixture& fixture, const SentMail& mail, const std::string& text) {
  const std::string address = mail.get_address("To");
  return get_single_mail(reply_and_serve(fixture, mail, text), address.substr(0, address.find('@')), "receipt");
}

// Returns "C4 blitz" for the move of one of Ana's forces, or " " if it has none.
std::string describe_move(const DaemonFixture& fixture, const std::string& force = "Iron Fists") {
  const Value view = fixture.get_view("Ana");
  const Value& order = find_item(view["orders"], "move", force);
  return order["to"].get_text() + " " + order["style"].get_text();
}

bool queue_contains(const DaemonFixture& fixture, std::string_view text) {
  return fixture.run_checked({"queue", "spring"}).contains(text);
}

// Replies to `mail` with `text`, a JPEG, and an HTML file that claims to be one.
void deliver_with_pictures(DaemonFixture& fixture, const SentMail& mail, const std::string& text) {
  const std::string header = "\n--cut\nContent-Type: image/jpeg\nContent-Disposition: attachment; filename=";
  const std::string parts = "--cut\n\n" + text + header + "table.jpg\nContent-Transfer-Encoding: base64\n\n/9j/4AAQ" +
                            header + "fake.jpg\n\n<html></html>\n--cut--";
  fixture.deliver_mail(boost::replace_first_copy(make_mail(mail.get_address("To"), mail.get_address("Reply-To"), parts),
                                                 "text/plain; charset=utf-8", "multipart/mixed; boundary=cut"));
}

// Returns Ana's mail with Ben's report of the battle at C4.
SentMail get_opponent_report(DaemonFixture& fixture) {
  fixture.run_checked({"orders", "spring", "--as", "Ben"},
                      "result C4 winner Ben\nlosses Iron Fists models 5\nlosses C4 none");
  return get_single_mail(fixture.serve_once(), "ana", "battle");
}

TEST_CASE("yes accepts the corrected line and the withheld ready, once", "[C2][replies]") {
  DaemonFixture fixture;
  const SentMail receipt =
      reply_for_receipt(fixture, start_with_report(fixture), std::string(misspelt_move) + "\nready");
  CHECK(receipt.contains_text("move Iron Fists to C4 style blitz"));
  CHECK(receipt.contains_text("Reply “yes”"));
  CHECK_FALSE(receipt.contains_text("You owe nothing"));
  CHECK(count_orders(fixture, "Ana") == 0);

  reply_for_receipt(fixture, receipt, "Yes please!\n\nSent from my iPhone");
  CHECK(describe_move(fixture) == "C4 blitz");
  CHECK(fixture.get_view("Ana")["ready"].get_text() == "true");

  reply_for_receipt(fixture, receipt, "cancel all");
  CHECK(reply_for_receipt(fixture, receipt, "yes").contains_text("answered already"));
  CHECK(count_orders(fixture, "Ana") == 0);
}

TEST_CASE("yes accepts only what the receipt that it answers showed", "[C2][replies]") {
  DaemonFixture fixture;
  const SentMail report = start_with_report(fixture);
  const SentMail first = reply_for_receipt(fixture, report, misspelt_move);
  reply_for_receipt(fixture, report, "move Outridrs to E4 style recon");

  SECTION("not in reply to other mail") { reply_for_receipt(fixture, report, "yes"); }
  SECTION("not with a reservation") { reply_for_receipt(fixture, first, "yes\nbut not as a blitz"); }
  SECTION("not after a no") {
    reply_for_receipt(fixture, first, "no");
    reply_for_receipt(fixture, first, "yes");
  }
  SECTION("not from another player who has the receipt") {
    fixture.deliver_mail(make_mail("ben@example.org", first.get_address("Reply-To"), "yes"));
    for (const SentMail& mail : filter_mails(fixture.serve_once(), "ben"))
      CHECK_FALSE(mail.text.contains("Iron Fists"));
  }
  SECTION("not from the command line") { fixture.run_command({"orders", "spring", "--as", "Ana"}, "yes"); }
  SECTION("not the lines of a later receipt") {
    reply_for_receipt(fixture, first, "yes");
    CHECK(describe_move(fixture, "Outriders") == " ");
    reply_for_receipt(fixture, report, "cancel Iron Fists");
  }
  CHECK(count_orders(fixture, "Ana") == 0);
}

TEST_CASE("a corrected line is dated from the first letter", "[C2][replies]") {
  DaemonFixture fixture;
  const SentMail report = start_with_report(fixture);
  const SentMail receipt = reply_for_receipt(fixture, report, misspelt_move);
  reply_for_receipt(fixture, report, "move Iron Fists to D3 style advance");
  reply_for_receipt(fixture, receipt, "yes");
  CHECK(describe_move(fixture) == "D3 advance");
}

TEST_CASE("a corrected line of a closed turn is shown again before it counts", "[C14][replies]") {
  DaemonFixture fixture;
  const SentMail receipt = reply_for_receipt(fixture, start_with_report(fixture), misspelt_move);
  fixture.advance_to_deadline();
  fixture.serve_once();
  const SentMail repeated = reply_for_receipt(fixture, receipt, "yes");
  CHECK(count_orders(fixture, "Ana") == 0);
  CHECK(repeated.contains_text("move Iron Fists to C4 style blitz"));
  reply_for_receipt(fixture, repeated, "yes");
  CHECK(describe_move(fixture) == "C4 blitz");
}

TEST_CASE("corrected lines survive a restore, and lapse with an undo", "[C2][replies]") {
  DaemonFixture fixture;
  const SentMail receipt = reply_for_receipt(fixture, start_with_report(fixture), misspelt_move);
  SECTION("restore") {
    const std::string path = fixture.write_temp_file("unused", "") + ".backup";
    fixture.run_checked({"backup", path});
    fixture.run_checked({"restore", "--replace", path});
    reply_for_receipt(fixture, receipt, "yes");
    CHECK(describe_move(fixture) == "C4 blitz");
  }
  SECTION("undo") {
    fixture.run_checked({"referee", "spring"}, "run");
    fixture.run_checked({"referee", "spring"}, "undo");
    reply_and_serve(fixture, receipt, "yes");
    CHECK(count_orders(fixture, "Ana") == 0);
  }
}

TEST_CASE("one word supplies a missing field", "[C2][replies]") {
  DaemonFixture fixture;
  const SentMail receipt =
      reply_for_receipt(fixture, start_with_report(fixture), "move Iron Fists to C4\nmove Outriders to E4");
  SECTION("for every line that lacks it") {
    reply_for_receipt(fixture, receipt, "Blitz");
    CHECK(describe_move(fixture, "Outriders") == "E4 blitz");
  }
  SECTION("or one for each line") {
    reply_for_receipt(fixture, receipt, "blitz\nrecon\n\nAna");
    CHECK(describe_move(fixture, "Outriders") == "E4 recon");
  }
  SECTION("and yes does not") {
    const SentMail repeated = reply_for_receipt(fixture, receipt, "yes");
    CHECK(count_orders(fixture, "Ana") == 0);
    reply_for_receipt(fixture, repeated, "blitz");
  }
  CHECK(describe_move(fixture) == "C4 blitz");
}

TEST_CASE("one yes confirms a held letter with its corrected line", "[C2][replies]") {
  DaemonFixture fixture;
  start_with_report(fixture);
  fixture.deliver_mail(make_mail("ana@example.org", "turns@example.org", misspelt_move));
  const SentMail request = get_single_mail(fixture.serve_once(), "ana", "confirm");
  CHECK(request.contains_text("move Iron Fists to C4 style blitz"));
  CHECK(count_orders(fixture, "Ana") == 0);
  reply_for_receipt(fixture, request, "yes");
  CHECK(describe_move(fixture) == "C4 blitz");
}

TEST_CASE("the command line takes answers as mail does", "[C2][replies]") {
  DaemonFixture fixture;
  start_with_report(fixture);
  const Arguments as_ana{"orders", "spring", "--as", "Ana"};
  SECTION("for a player") {
    CHECK(fixture.run_command(as_ana, misspelt_move).out.contains("Reply “yes”"));
    fixture.run_command({"orders", "spring", "--as", "Ben"}, "yes");
    CHECK(count_orders(fixture, "Ana") == 0);
    fixture.run_checked(as_ana, "yes");
  }
  SECTION("for the referee") {
    fixture.run_command({"referee", "spring"}, std::string("for Ana ") + misspelt_move);
    fixture.run_checked({"referee", "spring"}, "yes");
  }
  CHECK(describe_move(fixture) == "C4 blitz");
}

TEST_CASE("a question reaches the referee with its pictures, and chat does not", "[C26][replies]") {
  DaemonFixture fixture;
  const SentMail report = start_with_report(fixture);
  reply_for_receipt(fixture, report, "Thanks for running this!\nGreat game last night\nAna");
  CHECK(queue_contains(fixture, "empty"));

  deliver_with_pictures(fixture, report, "Does this ruin count as cover?");
  const Mails mails = fixture.serve_once();
  CHECK(get_single_mail(mails, "ana", "receipt").contains_text("SENT TO THE REFEREE"));
  const SentMail pictures = get_single_mail(mails, "referee", "message");
  REQUIRE(pictures.attachments.size() == 1);
  CHECK(pictures.attachments.front().bytes.starts_with("\xFF\xD8\xFF"));
  CHECK(filter_mails(mails, "ben").empty());
  CHECK(queue_contains(fixture, "count as cover"));
  fixture.run_checked({"referee", "spring"}, "rule 1 say It does.");
  CHECK(any_mail_contains(filter_mails(fixture.serve_once(), "ana"), "It does."));
}

TEST_CASE("a referee who plays gets prose only if its writer says yes", "[C28][replies]") {
  DaemonFixture fixture;
  const SentMail report = start_with_report(fixture, make_setup_with("cleo@example.org", "referee@example.org"));
  deliver_with_pictures(fixture, report, "Is an ambush allowed so early?");
  fixture.now += hours(2);
  const Mails mails = fixture.serve_once();
  CHECK(filter_mails(mails, "referee").empty());
  CHECK_FALSE(queue_contains(fixture, "ambush"));

  const Mails later = reply_and_serve(fixture, get_single_mail(mails, "ana", "receipt"), "yes");
  CHECK(queue_contains(fixture, "ambush"));
  CHECK(get_single_mail(later, "referee", "message").attachments.size() == 1);
}

TEST_CASE("an objection stops a report from standing by silence", "[C17][replies]") {
  DaemonFixture fixture;
  const bool does_referee_play = GENERATE(false, true);
  advance_to_battle(fixture, does_referee_play ? make_setup_with("cleo@example.org", "referee@example.org")
                                               : std::string(three_player_setup));
  const SentMail report = get_opponent_report(fixture);
  CHECK(report.contains_text("Ben won."));
  CHECK(report.contains_text("Ana's Iron Fists lost 5 models."));
  CHECK_FALSE(report.contains_text("winner Ben"));

  // The accepted order would otherwise leave the letter without any effect on the timeout.
  const std::string objection =
      GENERATE("That's wrong, the scoundrel rolled twice", "I didn't lose 5, the scoundrel is making it up", "No");
  CAPTURE(objection, does_referee_play);
  Mails mails = reply_and_serve(fixture, report, objection + "\n\nhold Outriders\nready");
  fixture.now += hours(49);
  mails.append_range(fixture.serve_once());
  fixture.now += hours(24 * 8);
  mails.append_range(fixture.serve_once());
  CHECK(fixture.get_view("Ana")["settled_battles"].get_items().empty());
  CHECK(queue_contains(fixture, "uphold Ben"));
  CHECK_FALSE(any_mail_contains(filter_mails(mails, "ben"), "scoundrel"));
  CHECK(any_mail_contains(filter_mails(mails, "referee"), "scoundrel") == (!does_referee_play && objection != "No"));
}

TEST_CASE("a name answers a question only if it stands alone", "[C2][replies]") {
  DaemonFixture fixture;
  const SentMail receipt = reply_for_receipt(fixture, start_with_report(fixture), "share");
  for (const char* text : {"hold Outriders\n\nBen", "Thanks, Ben"})
    CHECK(filter_mails(reply_and_serve(fixture, receipt, text), "ben").empty());
  CHECK(filter_mails(reply_and_serve(fixture, receipt, "Ben"), "ben", "share").size() == 1);
}

TEST_CASE("yes waits for the referee's preview, whatever is beside it", "[C24][replies]") {
  DaemonFixture fixture;
  const SentMail receipt = reply_for_receipt(fixture, start_with_report(fixture), misspelt_move);
  fixture.run_checked({"referee", "spring"}, "preview on");
  fixture.advance_to_deadline();
  fixture.serve_once();
  reply_and_serve(fixture, receipt, "yes\nhelp");
  CHECK(count_orders(fixture, "Ana") == 0);
}

TEST_CASE("a copied line works, and quoted history does not", "[replies]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  const SentMail report = get_opponent_report(fixture);
  const auto is_settled = [&] { return !fixture.get_view("Ana")["settled_battles"].get_items().empty(); };
  for (const std::string& history :
       {report.text, std::string("> » agree C4"), std::string("Ben tells you:\n» agree C4"),
        std::string("» agree C4\nIf you do not reply, the report is taken as correct.")}) {
    reply_and_serve(fixture, report, "Thanks\n\n" + history);
    CHECK_FALSE(is_settled());
  }
  SECTION("alone") { reply_and_serve(fixture, report, "Hi\n» agree C4\nCheers"); }
  SECTION("among prose, above a quotation") {
    reply_and_serve(fixture, report, "What a night that was for us all.\n» agree C4\n\n> Your answer\n> » dispute C4");
  }
  CHECK(is_settled());
}

TEST_CASE("a receipt counts the lines of the letter", "[replies]") {
  DaemonFixture fixture;
  const SentMail receipt = reply_for_receipt(fixture, start_with_report(fixture),
                                             "move Iron Fists, Outriders to Z99 style blitz\nhold Captain Voss");
  CHECK(receipt.get_header("Subject").contains("1 accepted, 1 refused"));
  CHECK_FALSE(receipt.contains_text("You owe nothing"));
}

}  // namespace
}  // namespace fieldpost::test
