// One `serve --once` (inbound mail, a turn, and all its outbound mail) is killed repeatedly, and must always end in the
// same state as an uninterrupted run.

#include <csignal>
#include <iostream>
#include <random>
#include <set>

#include "daemon/store/games.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "robustness/robustness_helpers.hpp"
#include "support/catch.hpp"

namespace fieldpost::test {
namespace {

constexpr int sigkill_status = 128 + SIGKILL;
constexpr int inbound_mail_count = 5;

class CrashScenario {
 public:
  explicit CrashScenario(bool uses_servers) : uses_servers_(uses_servers) {
    if (!uses_servers) configure_servers(fixture_, {.url = "maildir:mail/in"}, {.url = "maildir:mail/out"});
    fixture_.start_game();
    fixture_.run_checked({"serve", "--once"});
    const Mails first_mails = collect_outbound_mail();
    const auto send_reply = [&](const std::string& name, const std::string& text) {
      const std::string message = make_reply(get_single_mail(first_mails, name, "report"), text);
      uses_servers ? fixture_.append_to_inbox(message) : fixture_.deliver_mail(message);
    };
    send_reply("ana", "move Iron Fists to D3 style advance");
    send_reply("ben", "tell Cleo the marsh is ours");
    send_reply("cleo", "move Ash Choir to K4 style advance");
    send_reply("ana", "move Iron Fists to C4 style advance");
    send_reply("ben", "move Rust Mob to C4 style advance");
    fixture_.advance_to_deadline();
    checkpoint_ = std::make_unique<Checkpoint>(fixture_);

    fixture_.run_checked({"serve", "--once"});
    const Mails mails = collect_outbound_mail();
    REQUIRE(get_turn_number(fixture_) == "2");
    REQUIRE(find_item(fixture_.get_view("Cleo")["forces"], "name", "Ash Choir")["at"].get_text() == "K4");
    for (const auto& [name, receipt_count] : {std::pair("ana", 2U), {"ben", 2U}, {"cleo", 1U}}) {
      REQUIRE(filter_mails(mails, name, "receipt").size() == receipt_count);
      REQUIRE(filter_mails(mails, name, "report").size() == 1);
    }
    REQUIRE(filter_mails(mails, "cleo", "message").size() == 1);
    expected_mail_ = deduplicate_mails(mails);
    expected_history_ = summarize_history();
  }

  void reset_state() { checkpoint_->restore_into(fixture_); }

  // Runs `serve --once`, killing it `delay_microseconds` after `step`. Returns whether it was killed before it
  // finished, and if so counts the kill in `kills_by_phase`.
  bool run_until_killed(int step, int delay_microseconds, std::map<std::string, int>& kills_by_phase) {
    const ProcessResult result = serve_with_faults(
        fixture_, {{"SHIM_KILL_AT", std::to_string(step)}, {"SHIM_DELAY", std::to_string(delay_microseconds)}});
    INFO(result.err);
    REQUIRE((result.status == sigkill_status || result.status == 0));
    if (result.status == sigkill_status) ++kills_by_phase[detect_phase()];
    return result.status == sigkill_status;
  }

  // Checks that the world, journal and mail equal those of the uninterrupted run. Mails with the same Message-ID count
  // as one.
  void finish_and_verify() {
    fixture_.run_checked({"serve", "--once"});
    REQUIRE(summarize_history() == expected_history_);
    REQUIRE(deduplicate_mails(collect_outbound_mail()) == expected_mail_);
  }

  const DaemonFixture& get_fixture() const { return fixture_; }
  int get_duplicate_count() const { return duplicate_count_; }
  Mails collect_outbound_mail() const {
    return uses_servers_ ? fixture_.collect_submitted_mail() : fixture_.collect_sent_mail();
  }

 private:
  std::multiset<std::string> deduplicate_mails(const Mails& mails) {
    std::map<std::string, std::string> contents_by_id;
    std::multiset<std::string> contents;
    for (const SentMail& mail : mails) {
      const std::string content =
          mail.get_header("To") + mail.get_header("Reply-To") + mail.get_header("Subject") + mail.text;
      const auto [entry, is_new] = contents_by_id.emplace(mail.get_header("Message-ID"), content);
      REQUIRE(entry->second == content);
      if (is_new) contents.insert(content);
      duplicate_count_ += is_new ? 0 : 1;
    }
    return contents;
  }

  std::string summarize_history() const {
    Store store(fixture_.get_data_directory() / "fieldpost.db");
    const StoredWorld world = load_world(store, 1);
    return std::to_string(world.input_count) + " inputs, " + std::to_string(list_snapshots(store, 1).size()) +
           " snapshots, world " + std::to_string(std::hash<std::string>()(world.world.bytes));
  }

  // Inspects a copy, so that fieldpost performs the recovery.
  std::string detect_phase() const {
    const TempDirectory temp_directory;
    copy_directory(fixture_.get_data_directory(), temp_directory / "home");
    Store store(temp_directory / "home/fieldpost.db");
    if (count_inbound_mail(store, InboundState::done) < inbound_mail_count) return "intake";
    return find_last_snapshot(store, 1, SnapshotKind::opening, 2) ? "sending" : "resolution";
  }

  bool uses_servers_;
  ServerFixture fixture_;
  std::unique_ptr<Checkpoint> checkpoint_;
  std::multiset<std::string> expected_mail_;
  std::string expected_history_;
  int duplicate_count_ = 0;
};

int count_kills(const std::map<std::string, int>& kills_by_phase) {
  int sum = 0;
  for (const auto& entry : kills_by_phase) sum += entry.second;
  return sum;
}

void print_summary(const std::string& title, const std::map<std::string, int>& kills_by_phase) {
  std::cout << title << ": " << count_kills(kills_by_phase) << " kills";
  for (const auto& [phase, count] : kills_by_phase) std::cout << ", " << count << " in " << phase;
  std::cout << "\n";
}

}  // namespace

TEST_CASE("a kill loses nothing and repeats nothing", "[kills]") {
  const bool uses_servers = GENERATE(false, true);
  const std::string transport_name = uses_servers ? "IMAP and SMTP" : "Maildir";
  CrashScenario scenario(uses_servers);

  // Without FIELDPOST_SOAK, only some of the steps are tested.
  std::map<std::string, int> step_kills;
  int step_count = 0;
  for (bool was_killed = true; was_killed;) {
    step_count += step_kills.contains("sending") ? select_by_soak(uses_servers ? 19 : 7, 1) : select_by_soak(3, 1);
    INFO(transport_name << ", step " << step_count);
    scenario.reset_state();
    was_killed = scenario.run_until_killed(step_count, 0, step_kills);
    scenario.finish_and_verify();
  }
  print_summary(transport_name + ", at syncs, renames and sends", step_kills);
  CHECK(step_kills.contains("intake"));
  CHECK(step_kills.contains("sending"));
  if (select_by_soak(0, 1) == 1) CHECK(step_kills.contains("resolution"));

  // Up to three kills in a row, so that recovery is interrupted too.
  std::map<std::string, int> random_kills;
  std::seed_seq seed{uses_servers ? 1 : 2};
  std::mt19937 random(seed);
  const auto generate_up_to = [&](int max_value) { return std::uniform_int_distribution(1, max_value)(random); };
  while (count_kills(random_kills) < select_by_soak(6, 500)) {
    scenario.reset_state();
    for (int attempt = 0; attempt < 3; ++attempt) {
      const int step = generate_up_to(generate_up_to(step_count));
      const int delay_microseconds = generate_up_to(1 << generate_up_to(14));
      UNSCOPED_INFO(transport_name << ", " << delay_microseconds << " microseconds after step " << step);
      if (!scenario.run_until_killed(step, delay_microseconds, random_kills)) break;
    }
    scenario.finish_and_verify();
  }
  print_summary(transport_name + ", at random moments", random_kills);
  std::cout << transport_name << ": " << scenario.get_duplicate_count()
            << " mails were sent twice, with the same Message-ID\n";
  if (!uses_servers) CHECK(scenario.get_duplicate_count() == 0);
}

TEST_CASE("a full disk loses nothing and repeats nothing", "[faults]") {
  const bool uses_servers = GENERATE(false, true);
  CrashScenario scenario(uses_servers);
  int failure_count = 0;
  for (int step = 1;; step += select_by_soak(step, 2)) {
    INFO("full from step " << step);
    scenario.reset_state();
    const ProcessResult result = serve_with_faults(scenario.get_fixture(), {{"SHIM_FULL_AT", std::to_string(step)}});
    scenario.finish_and_verify();
    if (result.status == 0) break;
    ++failure_count;
    CHECK(result.status == 1);
    CHECK(result.err.find("room") != std::string::npos);
  }
  CHECK(failure_count > 3);
}

TEST_CASE("no mail is sent while its sending could not be recorded", "[faults]") {
  ServerFixture fixture;
  fixture.start_game();
  fixture.smtp.inject_failure("CONNECT", "drop", MockServer::always);
  fixture.serve_and_collect();
  fixture.smtp.clear_failures();
  // A second connection keeps SQLite's WAL and shared-memory files in place, as the daemon's would.
  Store open_store(fixture.get_data_directory() / "fieldpost.db");
  REQUIRE_FALSE(open_store.get_property("token_key").empty());
  CHECK(serve_with_faults(fixture, {{"SHIM_FULL_AT", "1"}}).status == 1);
  CHECK(fixture.collect_submitted_mail().empty());
  CHECK(filter_mails(fixture.serve_and_collect(), "ana", "report").size() == 1);
}

}  // namespace fieldpost::test
