// Reminders, the referee's mail and commands, and the end of a game, on Maildirs.

#include <algorithm>

#include "game_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

using std::chrono::days;
using std::chrono::hours;
using std::chrono::minutes;

TEST_CASE("players are reminded of their own pending actions 48 and 6 hours before the deadline", "[C10]") {
  DaemonFixture fixture;
  fixture.deliver_reply(get_single_mail(advance_to_battle(fixture), "cleo", "report"), "hold Ash Choir");
  fixture.serve_once();
  const auto deadline = fixture.now - std::chrono::seconds(1) + days(14);
  for (const hours lead_time : {hours(48), hours(6)}) {
    fixture.now = deadline - lead_time - minutes(1);
    CHECK(filter_mails(fixture.serve_once(), "ana").empty());
    fixture.now += minutes(1);
    const Mails mails = fixture.serve_once();
    const std::string reminder = get_single_mail(mails, "ana", "reminder").text;
    CHECK(reminder.contains("orders for turn 2"));
    CHECK(reminder.contains("C4"));
    CHECK_FALSE(reminder.contains("Cleo"));
    CHECK(filter_mails(mails, "cleo").empty());
    CHECK(fixture.serve_once().empty());
  }
}

TEST_CASE("a window of 48 hours has only the last reminder", "[C10]") {
  DaemonFixture fixture;
  fixture.start_game();
  CHECK(filter_mails(fixture.serve_once(), "ana", "reminder").empty());
  fixture.now += hours(41);
  CHECK(fixture.serve_once().empty());
  fixture.now += hours(1);
  CHECK(filter_mails(fixture.serve_once(), "ana", "reminder").size() == 1);
}

TEST_CASE("the referee gets at most one digest an hour, and a reminder", "[C23][C26]") {
  DaemonFixture fixture;
  const Mails initial_mails = advance_to_battle(fixture);
  CHECK(get_single_mail(initial_mails, "referee", "queue").text.contains("breakthrough"));
  fixture.deliver_reply(get_single_mail(initial_mails, "cleo", "report"), "ask Do ruins count as cover?");
  fixture.deliver_reply(get_single_mail(initial_mails, "ana", "report"), "ask May I proxy a tank?");
  CHECK(filter_mails(fixture.serve_once(), "referee").empty());

  fixture.now += hours(1);
  const SentMail digest = get_single_mail(fixture.serve_once(), "referee", "queue");
  CHECK(digest.text.contains("ruins"));
  CHECK(digest.text.contains("proxy"));
  fixture.now += hours(17);
  CHECK(get_single_mail(fixture.serve_once(), "referee", "reminder").text.contains("breakthrough"));

  fixture.deliver_reply(digest, "rule 2 say Yes, on a 4+.");
  const Mails answer_mails = fixture.serve_once();
  CHECK(get_single_mail(answer_mails, "cleo", "message").text.contains("Yes, on a 4+."));
  CHECK(filter_mails(answer_mails, "ana").empty());
  const Value queue = fixture.run_json({"queue", "spring"});
  CHECK(find_item(queue, "id", "1")["kind"].get_text() == "mission");
  CHECK(find_item(queue, "id", "1")["due"].get_text() == "2030-01-08T12:00:00+00:00");
  CHECK(queue.get_items().size() == 2);
}

TEST_CASE("players write to each other without learning an address, and ask for mail", "[C26]") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  fixture.deliver_reply(report, "tell Ben Truce at C4?\nmove Iron Fists to B3 style advance");
  const Mails mails = fixture.serve_once();
  const SentMail forwarded_mail = get_single_mail(mails, "ben", "message");
  CHECK(forwarded_mail.text.contains("Truce at C4?"));
  CHECK_FALSE((forwarded_mail.text + forwarded_mail.html).contains("B3"));
  for (const auto& header : forwarded_mail.headers) CHECK_FALSE(header.second.contains("ana@"));
  CHECK(filter_mails(mails, "cleo").empty());

  fixture.deliver_reply(report, "help");
  CHECK(get_single_mail(fixture.serve_once(), "ana").text.contains("move FORCE"));
  fixture.deliver_reply(report, "rules");
  CHECK(get_single_mail(fixture.serve_once(), "ana").text.contains("H31"));
  fixture.deliver_reply(report, "report");
  CHECK(get_single_mail(fixture.serve_once(), "ana", "report").text.contains("Outriders"));
  fixture.deliver_reply(report, "status");
  CHECK(get_single_mail(fixture.serve_once(), "ana", "receipt").text.contains("move Iron Fists to B3"));
}

TEST_CASE("a message cannot inject an order into its recipient's reply, however it is wrapped") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.deliver_reply(get_single_mail(fixture.serve_once(), "ana", "report"),
                        "tell Ben This sentence is long enough to be wrapped just about here - hold Rust Mob");
  std::string quoted_text = get_single_mail(fixture.serve_once(), "ben", "message").text;
  REQUIRE(quoted_text.contains("hold Rust Mob"));
  const std::string original_text = quoted_text;
  for (std::size_t space_index = original_text.find(' ', original_text.find("sentence"));
       space_index < original_text.find("Rust"); space_index = original_text.find(' ', space_index + 1)) {
    quoted_text += "\n" + original_text.substr(space_index + 1);
  }
  fixture.run_command({"orders", "spring", "--as", "Ben"}, quoted_text);
  CHECK(fixture.get_view("Ben")["orders"].get_items().empty());
}

TEST_CASE("a pause stops the clock, and a deadline can be moved", "[C24]") {
  DaemonFixture fixture;
  fixture.start_game();
  fixture.serve_once();
  fixture.now += hours(10);
  fixture.run_checked({"referee", "spring"}, "pause");
  fixture.now += days(30);
  CHECK(filter_mails(fixture.serve_once(), "ana", "forfeit").empty());
  fixture.run_checked({"referee", "spring"}, "resume");
  CHECK(fixture.get_view("Ana")["deadline"].get_text() == "2030-02-08T12:00:00+00:00");
  fixture.run_checked({"referee", "spring"}, "Extend 3 days.");
  CHECK(fixture.get_view("Ana")["deadline"].get_text() == "2030-02-11T12:00:00+00:00");
  CHECK(std::ranges::any_of(filter_mails(fixture.serve_once(), "ben", "message"),
                            [](const SentMail& mail) { return mail.text.contains("11 Feb"); }));
}

TEST_CASE("a turn is held for the referee's preview, and mail received meanwhile is stored", "[C24][C14]") {
  DaemonFixture fixture;
  fixture.start_game();
  const SentMail report = get_single_mail(fixture.serve_once(), "ana", "report");
  fixture.run_checked({"referee", "spring"}, "preview on");
  fixture.deliver_reply(report, "move Iron Fists to B3 style advance");
  fixture.serve_once();
  fixture.advance_to_deadline();
  const Mails preview_mails = fixture.serve_once();
  CHECK(preview_mails.size() == 1);
  CHECK(get_single_mail(preview_mails, "referee", "queue").text.contains("B3"));

  fixture.deliver_reply(report, "move Iron Fists to D3 style advance");
  CHECK(get_single_mail(fixture.serve_once(), "ana").text.contains("kept"));
  fixture.deliver_reply(get_single_mail(preview_mails, "referee"), "approve 1");
  const Mails released_mails = fixture.serve_once();
  CHECK(filter_mails(released_mails, "ben", "report").size() == 1);
  CHECK(get_single_mail(released_mails, "ana", "confirm").text.contains("D3"));
  CHECK(find_item(fixture.get_view("Ana")["forces"], "name", "Iron Fists")["at"].get_text() == "B3");
}

TEST_CASE("an invalid command changes nothing, and blocks a following run", "[C24]") {
  DaemonFixture fixture;
  fixture.start_game();
  const std::string initial_state = fixture.run_checked({"show", "spring", "--json"});
  for (const char* command :
       {"set Ana treasury 500", "set Ana treasury 500 force Iron Fists models 0 because typo",
        "set Ana force Iron Fists traits general because two heads", "set Ana force Rust Mob at A1 because no",
        "set Ana force Iron Fists at Z99 because off the map\nrun", "approve 9", "undo", "resume"}) {
    INFO(command);
    CHECK(fixture.run_command({"referee", "spring"}, command).status == 1);
    CHECK(fixture.run_checked({"show", "spring", "--json"}) == initial_state);
  }
}

TEST_CASE("an undone turn keeps its orders and dice, and stays on record", "[C25]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  fixture.run_checked({"referee", "spring"},
                      "for Ana dice C4\nfor Ben dice C4\nfor Cleo move Night Riders to L5 style blitz\nrun");
  const Value first_state = fixture.run_json({"show", "spring"});
  REQUIRE_FALSE(first_state["rolls"].get_items().empty());
  fixture.serve_once();

  fixture.run_checked({"referee", "spring"}, "undo");
  CHECK(fixture.get_view("Cleo")["orders"].get_items().size() == 1);
  fixture.now += days(30);
  CHECK(filter_mails(fixture.serve_once(), "cleo", "report").empty());
  fixture.run_checked({"referee", "spring"}, "set Cleo treasury 1000 because a prize was forgotten\nrun");
  CHECK(get_single_mail(fixture.serve_once(), "ana", "report").get_header("Subject").contains("Correction"));
  const Value second_state = fixture.run_json({"show", "spring"});
  CHECK(second_state["rolls"] == first_state["rolls"]);
  CHECK(second_state["news"] == first_state["news"]);
  // Cleo's fortress at K2 and the hex K3 earn 60; L5 is newly captured.
  CHECK(fixture.get_view("Cleo")["treasury"].get_text() == "1060");
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

TEST_CASE("time in a pause, or after an undo, causes no miss or forfeit", "[C24][C25][H29]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  fixture.run_checked({"referee", "spring"}, "pause");
  for (const char* next_command : {"undo", "status"}) {
    fixture.now += days(30);
    fixture.run_checked({"referee", "spring"}, "run");
    CHECK(fixture.get_view("Cleo")["misses"].get_text() == "0");
    CHECK(fixture.get_view("Ana")["battles"].get_items().size() == 1);
    fixture.now += days(30);
    fixture.run_checked({"referee", "spring"}, next_command);
  }
  CHECK(fixture.run_command({"verify", "spring"}).status == 0);
}

TEST_CASE("a deadline that is set during a pause is kept, and reopens an undone turn", "[C24][C25]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  fixture.now += days(10);
  fixture.run_checked({"referee", "spring"}, "undo\ndeadline 2030-01-25 20:00");
  fixture.now += days(1);
  fixture.run_checked({"referee", "spring"}, "resume");
  fixture.serve_once();
  CHECK(fixture.get_view("Ana")["turn"].get_text() == "1");
  CHECK(fixture.get_view("Ana")["deadline"].get_text() == "2030-01-25T20:00:00+00:00");
}

TEST_CASE("a report can be disputed while a preview holds the turn", "[C17][C24]") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  fixture.run_checked({"referee", "spring"}, "preview on");
  fixture.advance_to_deadline();
  fixture.serve_once();
  fixture.run_checked({"referee", "spring"}, "for Ana result C4 winner Ana");
  fixture.deliver_reply(get_single_mail(fixture.serve_once(), "ben", "battle"), "dispute C4");
  fixture.serve_once();
  CHECK(find_item(fixture.run_json({"queue", "spring"}), "kind", "dispute")["subject"].get_text() == "C4");
}

TEST_CASE("one player cannot flood an opponent or the referee") {
  DaemonFixture fixture;
  advance_to_battle(fixture);
  std::string purchases;
  for (int index = 0; index < 40; ++index) {
    const std::string number = std::to_string(index);
    fixture.run_command({"orders", "spring", "--as", "Ana"}, "available C4 day " + number);
    purchases += "buy U" + number + " at C2 type foot slot troops models 1 cost 1 faction F" + number + "\n";
  }
  CHECK(filter_mails(fixture.serve_once(), "ben").size() == 30);
  CHECK(fixture.run_command({"orders", "spring", "--as", "Ana"}, purchases).out.contains("at most 6 factions"));
  // The mission, each pair among six factions, and the unlisted purchase from each of the five new ones.
  CHECK(fixture.run_json({"queue", "spring"}).get_items().size() == 1 + 15 + 5);
}

TEST_CASE("a result alone is no miss, and its receipt says that the move is owed", "[H26][C13]") {
  DaemonFixture fixture;
  fixture.deliver_reply(get_single_mail(advance_to_battle(fixture), "ana", "report"), "result C4 winner Ana");
  CHECK(get_single_mail(fixture.serve_once(), "ana", "receipt").text.contains("orders for turn 2"));
  fixture.advance_to_deadline();
  fixture.serve_once();
  CHECK(fixture.get_view("Ana")["turn"].get_text() == "3");
  CHECK(fixture.get_view("Ana")["misses"].get_text() == "0");
  CHECK(fixture.get_view("Cleo")["misses"].get_text() == "1");
}

TEST_CASE("the final report includes the standings, the history and the dice secret", "[C29]") {
  DaemonFixture fixture;
  fixture.run_checked(
      {"new", "spring", "--campaign", "hex-war", "--setup", fixture.write_temp_file("setup.yaml", three_player_setup)});
  const SentMail invitation = get_single_mail(fixture.serve_once(), "ana", "invitation");
  fixture.run_checked({"referee", "spring"}, "for Cleo move Night Riders to L5 style blitz\nrun");
  fixture.serve_once();
  fixture.run_checked({"referee", "spring"}, "end because the hall has closed");
  const SentMail final_report = get_single_mail(fixture.serve_once(), "ana", "report");
  // Cleo's fortress and two hexes earn 70, and the others' towns and two hexes 45.
  CHECK(fixture.get_view("Ana")["standings"].get_items().front()["player"].get_text() == "Cleo");
  CHECK(std::ranges::any_of(final_report.attachments,
                            [](const mail::Attachment& file) { return file.bytes.contains("Night Riders"); }));

  const std::size_t secret_offset =
      final_report.text.find("» ", final_report.text.find("dice secret")) + std::string("» ").size();
  const std::string secret = final_report.text.substr(secret_offset, 64);
  CHECK_FALSE(invitation.text.contains(secret));
  CHECK(invitation.text.contains(run_process({"sha256sum"}, secret).out.substr(0, 64)));
  CHECK(fixture.run_command({"orders", "spring", "--as", "Ana"}, "ready").status == 1);
}

TEST_CASE("eight players finish without their referee, who is asked at most five questions per turn") {
  const DaemonFixture fixture;
  const std::string summary = fixture.run_checked(
      {"simulate", "--campaign", "hex-war", "--players", "8", "--silent-referee", "--seed", "alone", "--games", "3"});
  const std::string label = "Questions for the referee: ";
  CHECK(std::stod(summary.substr(summary.find(label) + label.size())) <= 5.0);
}

}  // namespace
}  // namespace fieldpost::test
