#include "support/catch.hpp"
#include "support/daemon_fixture.hpp"

namespace fieldpost::test {
namespace {

struct DayResult {
  std::string ana_mail;
  std::string ben_mail;
  std::string actual_scout_place;
};

// Returns the content of all `mails` to `name`, including attachments. Tokens and ids are omitted, as they differ
// between games.
std::string join_mail_content(const Mails& mails, const std::string& name) {
  std::vector<std::string> contents;
  for (const SentMail& sent_mail : filter_mails(mails, name)) {
    std::string& content = contents.emplace_back(sent_mail.get_header("Subject") + sent_mail.text + sent_mail.html);
    for (const mail::Attachment& attachment : sent_mail.attachments) {
      if (!attachment.name.ends_with(".ics")) content += attachment.name + attachment.bytes;
    }
  }
  std::sort(contents.begin(), contents.end());
  std::string joined_content;
  for (const std::string& mail_content : contents) joined_content += mail_content;
  return joined_content;
}

// Plays one day with Ben's picket at `picket_place`. Ana's messenger must pass Bridge, and the scouts leave too late to
// report back that day.
DayResult play_day(const std::string& picket_place) {
  const std::string retinue = R"(
        units:
          - {name: Lord, figure: lord}
          - {name: Guards, figure: bodyguard, models: 3}
          - {name: Flag, figure: standard-bearer}
          - {name: Smith, figure: smith})";
  DaemonFixture fixture;
  const std::string setup = fixture.write_temp_file("setup.yaml", R"(
map:
  places:
    - {name: North, x: 0, y: 0, roads: {Bridge: 8}}
    - {name: Bridge, x: 0, y: 8, roads: {Ford: 8, South: 8}}
    - {name: Ford, x: 8, y: 8, roads: {Hill: 4}}
    - {name: Hill, x: 12, y: 8}
    - {name: South, x: 0, y: 16}
players:
  - name: Ana
    email: ana@example.org
    forces:
      - name: Household
        at: North)" + retinue + R"(
      - {name: Scouts, at: Ford, figure: scout}
  - name: Ben
    email: ben@example.org
    forces:
      - name: Household
        at: South)" + retinue + R"(
      - {name: Picket, figure: ashigaru, at: )" + picket_place + "}\n");
  fixture.run_checked({"new", "spring", "--campaign", "horishnaga", "--setup", setup, "--seed", "same"});
  Mails mails = fixture.serve_once();
  fixture.deliver_reply(get_single_mail(mails, "ana", "report"), "go Scouts to Hill start 19:00\nready\n");
  fixture.deliver_reply(get_single_mail(mails, "ben", "report"), "ready\n");
  const auto serve_and_collect = [&] {
    Mails new_mails = fixture.serve_once();
    mails.insert(mails.end(), new_mails.begin(), new_mails.end());
    return new_mails;
  };
  // A receipt on the next day must not reveal the capture either.
  fixture.deliver_reply(get_single_mail(serve_and_collect(), "ana", "report"),
                        "go Scouts to North\nstatus\nreport json\n");
  serve_and_collect();
  const Value full_view = fixture.run_json({"show", "spring"});
  const Value& scouts = find_item(find_item(full_view["true_armies"], "name", "Ana")["forces"], "name", "Scouts");
  return {join_mail_content(mails, "ana"), join_mail_content(mails, "ben"), scouts["at"].get_text()};
}

TEST_CASE("a lord's mail is the same whether or not their messenger was captured", "[secrecy][J13]") {
  const DayResult delivered_result = play_day("South");
  const DayResult captured_result = play_day("Bridge");
  REQUIRE(delivered_result.actual_scout_place == "Hill");
  REQUIRE(captured_result.actual_scout_place == "Ford");
  CHECK(captured_result.ben_mail.find("go Scouts step 1 to Hill") != std::string::npos);
  CHECK(delivered_result.ben_mail.find("Scouts") == std::string::npos);
  REQUIRE(delivered_result.ana_mail.find("Turn 2 report") != std::string::npos);
  CHECK(delivered_result.ana_mail == captured_result.ana_mail);
}

}  // namespace
}  // namespace fieldpost::test
