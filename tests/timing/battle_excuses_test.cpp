// Battle questions that time out with an excuse.

#include "recovery/assertions.hpp"
#include "timing_fixture.hpp"

namespace fieldpost::test {
namespace {

// Ana has reported a win over Ben at C4, and no losses of her own.
struct ReportedBattle : DaemonFixture {
  ReportedBattle() : ben_report(get_single_mail(advance_to_battle(*this), "ben", "report")) {
    submit_orders("Ana", "result C4 winner Ana\nlosses C4 of Ana none");
  }

  void submit_orders(const std::string& player, const std::string& text) {
    run_checked({"orders", "spring", "--as", player}, text);
    serve_once();
  }
  void send_chat() {
    now += 1h;
    deliver_reply(ben_report, "Thanks, good game!");
    serve_once();
  }
  Mails serve_after(std::chrono::hours delay) {
    // A gap of over 25 hours between inbox checks is itself an excuse.
    now += std::chrono::minutes(delay) / 2;
    serve_once();
    now += std::chrono::minutes(delay) / 2;
    return serve_once();
  }
  // Applies `ruling` to question 2, about the losses. Question 1 was the battle's mission.
  void rule_on_losses(const std::string& ruling) const { send_commands(*this, "rule 2 " + ruling); }
  std::string get_model_count() const {
    return find_item(get_view("Ben")["forces"], "name", "Rust Mob")["models"].get_text();
  }

  SentMail ben_report;
};

}  // namespace

TEST_CASE_METHOD(ReportedBattle, "chat sends unreported losses to the referee", "[C13][C17]") {
  submit_orders("Ben", "agree C4");
  send_chat();
  advance_to_deadline();
  const Mails mails = serve_once();
  CHECK_THAT(join_mail_text(mails, "referee", "queue"),
             contains_text("Losses at C4 have not been reported") &&
                 contains_text("Ben may not be at fault. A letter came in time"));
  CHECK_THAT(join_mail_text(mails, "ben", "forfeit"), contains_text("You can still report them"));
  CHECK(get_turn(*this) == "2");

  bool expects_losses = true;
  SECTION("no ruling") { now += 49h; }
  SECTION("standard") { rule_on_losses("standard only Ben"); }
  SECTION("waive") {
    rule_on_losses("waive");
    expects_losses = false;
  }
  SECTION("a late report") {
    submit_orders("Ben", "losses C4 of Ben none");
    submit_orders("Ana", "agree C4");
    expects_losses = false;
  }
  serve_once();
  CHECK(get_turn(*this) == "3");
  CHECK((get_model_count() != "20") == expects_losses);
}

TEST_CASE_METHOD(ReportedBattle, "a report that got only chat stands by default", "[C13][C17]") {
  send_chat();
  const Mails mails = serve_after(48h);
  CHECK_THAT(join_mail_text(mails, "referee", "queue"),
             contains_text("Ben may not be at fault. A letter came in time") && !contains_text("disagree") &&
                 !contains_text("never have seen"));
  CHECK_THAT(unwrap_lines(get_single_mail(mails, "ana").text),
             contains_text("Unless they rule otherwise, the report is taken as correct"));

  SECTION("no ruling") {
    CHECK_THAT(join_mail_text(serve_after(49h), "ben", "message"),
               contains_text("The report of the battle at C4 is taken as correct"));
    CHECK(run_json({"queue", "spring"}).get_items().empty());
  }
  SECTION("a claim that is added after the referral needs its own answer") {
    submit_orders("Ana", "losses Rust Mob of Ben models 20");
    serve_after(49h);
    CHECK(get_model_count() == "20");
    CHECK(find_item(get_view("Ben")["owed"], "kind", "agree")["subject"].get_text() == "C4");
  }
  SECTION("a dispute replaces the default") {
    submit_orders("Ben", "dispute C4");
    serve_after(49h);
    CHECK_THAT(run_checked({"queue", "spring"}), contains_text("The sides disagree"));
  }
}

}  // namespace fieldpost::test
