// Complete games over two servers that fail at random. FIELDPOST_SOAK runs more of them.

#include <map>
#include <random>
#include <set>

#include "daemon/store/outbox.hpp"
#include "robustness/robustness_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

struct ServerFault {
  const char* command;
  const char* action;
};

// Only the first is a permanent rejection of a message.
constexpr std::array<ServerFault, 12> smtp_faults{{{"RCPT TO:<ben", "550 5.1.1 No such user"},
                                                   {"RCPT TO:<ana", "550 Refused"},
                                                   {"RCPT TO:<ana", "450 4.2.0 Greylisted"},
                                                   {"RCPT", "504 5.5.2 Helo command rejected"},
                                                   {"CONNECT", "421 Closed"},
                                                   {"AUTH", "535 5.7.8 Revoked"},
                                                   {"MAIL", "drop"},
                                                   {"DATA", "554 Not now"},
                                                   {"DOT", "drop"},
                                                   {"DOT", "550 Request failed"},
                                                   {"DOT", "554 5.2.0 Quota"},
                                                   {"DOT", "451 4.7.0 Throttled"}}};
constexpr std::array<ServerFault, 9> imap_faults{{{"CONNECT", "drop"},
                                                  {"AUTHENTICATE", "NO [ALERT] Revoked"},
                                                  {"EXAMINE", "BAD Request is throttled"},
                                                  {"EXAMINE \"Junk", "NO Broken"},
                                                  {"RFC822.SIZE", "NO Cannot list"},
                                                  {"RFC822.SIZE", "cut"},
                                                  {"BODY.PEEK", "NO [UNAVAILABLE] Cannot fetch"},
                                                  {"BODY.PEEK", "cut"},
                                                  {"UID", "drop"}}};

// Ana and Ben reply to each report immediately. Cleo never replies, which shows that misses are counted.
class FaultyGame {
 public:
  explicit FaultyGame(int seed) : random_(seed) {
    fixture_.start_game(std::string("report_format: text\nrules: {misses_allowed: 0}\n") + three_player_setup);
    fixture_.imap.add_mail(make_mail("shop@example.org", "turns@example.org", "Buy now"), get_unix_time(fixture_),
                           "Junk");
  }

  void play_step() {
    if (pick_index(2) == 0) inject_fault(fixture_.smtp, smtp_faults);
    if (pick_index(2) == 0) inject_fault(fixture_.imap, imap_faults);
    if (pick_index(12) == 0) fixture_.imap.renumber_uids();
    exchange_mail();
    fixture_.now += std::chrono::minutes(std::array{1, 40, 600, 1'400}.at(pick_index(4)));
  }

  // With `misses_allowed: 0`, the first miss removes a player.
  bool has_missed(const std::string& player) const { return fixture_.get_view(player)["out"].get_text() == "true"; }

  void drain_outbox() {
    fixture_.smtp.clear_failures();
    fixture_.imap.clear_failures();
    fixture_.run_checked({"resend"});
    for (int hour = 0; hour < 2; ++hour, fixture_.now += std::chrono::hours(1)) exchange_mail();
    Store store(fixture_.get_data_directory() / "fieldpost.db");
    CHECK(count_mail(store, OutboundState::queued) + count_mail(store, OutboundState::bounced) == 0);
  }

 private:
  std::size_t pick_index(std::size_t count) { return random_() % count; }

  void inject_fault(MockServer& server, std::span<const ServerFault> faults) {
    server.clear_failures();
    if (pick_index(4) == 0) return;
    const ServerFault& fault = faults[pick_index(faults.size())];
    const int repeat_count = pick_index(3) == 0 ? 2 : MockServer::always;
    server.inject_failure(fault.command, fault.action, repeat_count, static_cast<int>(pick_index(2)));
  }

  void exchange_mail() {
    const Mails mails = fixture_.serve_and_collect();
    for (const SentMail& mail : mails) {
      delivered_ids_.insert(mail.get_header("Message-ID"));
      if (mail.get_header("X-Fieldpost-Kind") != "report") continue;
      const std::string to = mail.get_address("To");
      if (to != "ana@example.org" && to != "ben@example.org") continue;
      fixture_.append_to_inbox(make_reply(mail, "ready"), pick_index(3) == 0 ? "Junk" : "INBOX");
    }
    check_outbox();
    for (const char* player : {"Ana", "Ben"}) CHECK_FALSE(has_missed(player));
  }

  void check_outbox() const {
    const Value status = fixture_.run_json({"status"})["mail"];
    Store store(fixture_.get_data_directory() / "fieldpost.db");
    std::map<OutboundState, int> counts;
    for (const MailRow& mail : store.query_all<MailRow>("SELECT * FROM outbox")) {
      CAPTURE(mail.kind, mail.recipient, mail.state, mail.detail);
      ++counts[mail.state];
      if (mail.state == OutboundState::sent) {
        CHECK(delivered_ids_.contains("<" + mail.message_id + ">"));
      } else if (mail.state == OutboundState::dropped) {
        CHECK(mail.recipient == "cleo@example.org");  // Cleo has been removed
      } else {
        CHECK_FALSE(load_mail_bytes(store, mail.id).empty());
        if (mail.state == OutboundState::bounced) CHECK(mail.detail.contains("5.1.1"));
      }
    }
    CHECK(status["queued"].get_text() == std::to_string(counts[OutboundState::queued]));
    CHECK(status["refused"].get_text() == std::to_string(counts[OutboundState::bounced]));
  }

  std::mt19937 random_;
  ServerFixture fixture_;
  std::set<std::string> delivered_ids_;
};

}  // namespace

TEST_CASE("over random faults of both servers, no mail is lost and no player who replies gets a miss",
          "[faults][property][C12][C13]") {
  int penalty_count = 0;
  for (int seed = 1; seed <= select_by_soak(4, 25); ++seed) {
    FaultyGame game(seed);
    for (int step = 0; step < 20; ++step) {
      CAPTURE(seed, step);
      game.play_step();
    }
    CAPTURE(seed);
    game.drain_outbox();
    if (game.has_missed("Cleo")) ++penalty_count;
  }
  CHECK(penalty_count > 0);
}

}  // namespace fieldpost::test
