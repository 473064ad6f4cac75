#include "paired_runs.hpp"

#include "base/text.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/game_service/scheduler.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/mail_gateway/authentication.hpp"
#include "daemon/mail_gateway/inbound_store.hpp"
#include "daemon/notifications/enqueue.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/simulation/scaled_setup.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/dice.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {
namespace {

using std::chrono::hours;
constexpr int forks_per_turn = 24;
constexpr RowId game_id = 1;

// Returns all of `draft` except its Message-ID, from which its MIME boundaries are also derived.
std::string serialize_draft(const mail::Draft& draft) {
  std::string content =
      join(std::array{draft.from, draft.from_name, draft.to, draft.to_name, draft.reply_to, draft.subject, draft.kind,
                      draft.in_reply_to, std::to_string(draft.date), draft.text, draft.html},
           "\n");
  for (const mail::Attachment& attachment : draft.attachments) {
    content +=
        join(std::array{attachment.name, attachment.content_type, attachment.content_id, attachment.bytes}, "\n");
  }
  return content;
}

// A copyable snapshot of a game.
struct GameSnapshot {
  std::string store;
  std::string config;
  Time now{std::chrono::sys_days{std::chrono::year{2030} / 1 / 7}};
  std::map<std::string, std::string> reply_to;
};

// The output of one stage of a turn.
struct StageOutput {
  std::string observer_mail;
  std::string other_mail;
  std::string permitted_knowledge;
  int report_count = 0;
};

// Runs the real `AppContext` on a copy of a snapshot, without mail servers.
class GameRun {
 public:
  GameRun(const SecrecySpec& spec, const GameSnapshot& initial_snapshot, PlayerId observer,
          const LeakInjector& inject_leak)
      : spec_(spec), snapshot_(initial_snapshot), observer_(observer), inject_leak_(inject_leak) {
    const DataDirectory data_directory{temp_directory_.get_path()};
    if (initial_snapshot.store.empty()) {
      create_data_directory(data_directory, {{"address", "turns@example.org"},
                                             {"referee", "referee@example.org"},
                                             {"inbox", {{"url", "maildir:in"}}},
                                             {"outbox", {{"url", "maildir:out"}}}});
    } else {
      write_bytes(data_directory.get_store_path(), initial_snapshot.store);
      write_bytes(data_directory.get_config_path(), initial_snapshot.config);
    }
    app_.emplace(data_directory, [this] { return snapshot_.now; });
    app_->store.execute_script("PRAGMA synchronous = OFF");
    app_->mail_observer = [this](const mail::Draft& draft) {
      (draft.to == observer_address_ ? stage_.observer_mail : stage_.other_mail) += serialize_draft(draft);
      if (draft.kind != "confirm") snapshot_.reply_to[draft.to] = draft.reply_to;
    };
  }

  void create_game(const std::string& seed) {
    const CampaignFiles campaign = open_campaign(spec_.campaign);
    const Value setup = scale_setup(read_document(campaign.files.at("setup.yaml")), spec_.player_count);
    UnitOfWork unit_of_work(*app_);
    start_game(unit_of_work, "secret", build_game_plan(campaign, setup, "setup.yaml", ""), seed);
    unit_of_work.commit();
  }

  // Calls `callback` with the game and its world, which it may modify without a journal entry.
  template <class Callback>
  void with_game(Callback callback) {
    UnitOfWork unit_of_work(*app_);
    Game& game = unit_of_work.get_game(game_id);
    auto& world = const_cast<World&>(game.get_world());
    callback(unit_of_work, game, world);
    save_world(unit_of_work.store, game_id, load_world(unit_of_work.store, game_id).input_count, pack_world(world));
    unit_of_work.commit();
  }

  // Runs these stages: `player_mails`, both reminders, the deadline and any delay after it, and the observer's queries
  // in the next turn.
  std::vector<StageOutput> play_turn(const PlayerMails& player_mails, const std::string& probes) {
    Time deadline;
    std::vector<StageOutput> stages;
    stages.push_back(run_stage([&](UnitOfWork& unit_of_work, Game& game) {
      deadline = game.get_world().public_state.deadline;
      // Only the observer gets HTML and images, which take most of the run time.
      unit_of_work.store.execute_sql("UPDATE seats SET format = iif(seat = ?, 'html', 'text')", observer_);
      observer_address_ = get_contact(unit_of_work, game, observer_).address;
    }));
    snapshot_.now += hours(1);
    stages.push_back(run_stage([&](UnitOfWork& unit_of_work, Game& game) {
      for (const auto& [player_id, text] : player_mails) {
        // Due events run first; otherwise a sender's token would depend on the previous senders.
        if (get_next_due_time(game.get_world()) != Time() || game.get_world().public_state.deadline < snapshot_.now)
          advance_time(unit_of_work, game, snapshot_.now - Duration(1));
        deliver_mail(unit_of_work, game, player_id, text, true);
      }
      // Without a token, `probes` are dry-run and reported but never applied.
      deliver_mail(unit_of_work, game, observer_, probes, false);
    }));
    for (const Time time : {deadline - hours(6), deadline, deadline + hours(24), deadline + hours(25)}) {
      snapshot_.now = std::max(snapshot_.now, time);
      stages.push_back(
          run_stage([&](UnitOfWork& unit_of_work, Game& game) { run_due_tasks(unit_of_work, game, snapshot_.now); }));
    }
    stages.push_back(run_stage([&](UnitOfWork& unit_of_work, Game& game) {
      deliver_mail(unit_of_work, game, observer_, "status\nhold Velvet Hamers", true);
    }));
    return stages;
  }

  GameSnapshot take_snapshot() {
    app_.reset();
    const DataDirectory data_directory{temp_directory_.get_path()};
    snapshot_.store = read_bytes(data_directory.get_store_path());
    snapshot_.config = read_bytes(data_directory.get_config_path());
    return snapshot_;
  }

 private:
  template <class Callback>
  StageOutput run_stage(Callback callback) {
    UnitOfWork unit_of_work(*app_);
    unit_of_work.store.execute_sql("UPDATE outbox SET state = 'sent', sent = queued WHERE state = 'queued'");
    unit_of_work.store.execute_sql("DELETE FROM messages");
    Game& game = unit_of_work.get_game(game_id);
    if (inject_leak_)
      inject_leak_(const_cast<Rules&>(game.get_rules()), const_cast<World&>(game.get_world()), observer_);
    callback(unit_of_work, game);
    stage_.permitted_knowledge = spec_.get_knowledge(game.get_world(), observer_);
    stage_.report_count = game.get_world().report_count;
    unit_of_work.commit();
    return std::exchange(stage_, {});
  }

  void deliver_mail(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id, const std::string& text,
                    bool is_reply) {
    const std::string from = get_contact(unit_of_work, game, player_id).address;
    const std::string to = is_reply ? snapshot_.reply_to[from] : app_->config.address;
    const auto time = snapshot_.now.time_since_epoch().count();
    const std::string bytes = "From: " + from + "\nTo: " + to + "\nMessage-ID: <" + std::to_string(time) + "." + from +
                              ">\nContent-Type: text/plain; charset=utf-8\n\n" + text + "\n";
    store_arrival(*app_, CrashGuard(temp_directory_ / "crashes"), {bytes, bytes.size(), time});
    for (const InboundMailRow& inbound_mail : list_oldest_inbound(unit_of_work.store, InboundState::pending, 1))
      process_mail(unit_of_work, inbound_mail, true);
  }

  const SecrecySpec& spec_;
  GameSnapshot snapshot_;
  PlayerId observer_;
  const LeakInjector& inject_leak_;
  TempDirectory temp_directory_;
  std::optional<AppContext> app_;
  std::string observer_address_;
  StageOutput stage_;
};

// Returns lines outside the documented syntax that name other players' forces in whole, in part and misspelt, and
// lines whose readings and options would list any force that the reader knew.
std::string make_free_text_probes(const World& world, PlayerId observer) {
  std::string probes = "\n\neveryone else stays put\nadvance north\nwe lost\nlost 2\ncall off\nthe general died\n";
  for (const PlayerId player_id : world.get_active_players()) {
    const std::vector<Force>& forces = world.get_player(player_id).army.forces;
    if (player_id == observer || forces.empty()) continue;
    const std::string& name = forces.front().name;
    probes +=
        name + " lost 2\nthe " + name.substr(name.rfind(' ') + 1) + " stay where they are\nsend " + name + "x south\n";
    break;
  }
  return probes;
}

PlayerMails generate_mails(const Game& game, PlayerId observer, RandomGenerator& random) {
  PlayerMails player_mails;
  for (const PlayerId player_id : game.get_world().get_active_players()) {
    const View view = make_view(game.get_world(), player_id);
    std::vector<std::string> lines = generate_answers(game.get_rules(), view, random);
    for (std::string& line : generate_orders(game.get_rules(), view, random)) lines.push_back(std::move(line));
    std::erase_if(lines, is_addressed_to_others);
    if (player_id == observer) lines.emplace_back("report json");
    // Sometimes the observer sends nothing too, and so is reminded and warned.
    if (!random.roll_percent(player_id == observer ? 20 : 4)) player_mails[player_id] = join(lines, "\n");
  }
  return player_mails;
}

std::string format_first_difference(const std::string& left, const std::string& right) {
  const std::size_t offset = std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first - left.begin();
  const std::size_t start = offset < 200 ? 0 : offset - 200;
  return left.substr(start, 400) + "\n--- against ---\n" + right.substr(start, 400);
}

// Compares the observer's mail in `baseline_stages` and `mutated_stages`, up to the stage in which the rules let the
// observer learn of the mutation, and updates `results`.
void compare_stages(const std::string& mutation_name, const std::vector<StageOutput>& baseline_stages,
                    const std::vector<StageOutput>& mutated_stages, PairResults& results) {
  bool had_effect = false;
  std::size_t stage_index = 0;
  for (; stage_index < baseline_stages.size() &&
         baseline_stages[stage_index].permitted_knowledge == mutated_stages[stage_index].permitted_knowledge;
       ++stage_index) {
    had_effect = had_effect || baseline_stages[stage_index].other_mail != mutated_stages[stage_index].other_mail;
    if (baseline_stages[stage_index].observer_mail == mutated_stages[stage_index].observer_mail) continue;
    results.first_leak =
        mutation_name + ", stage " + std::to_string(stage_index) + ":\n" +
        format_first_difference(baseline_stages[stage_index].observer_mail, mutated_stages[stage_index].observer_mail);
    return;
  }
  if (!had_effect) return;
  ++results.pair_counts[mutation_name];
  if (baseline_stages[stage_index - 1].report_count > baseline_stages.front().report_count) ++results.full_turn_count;
}

// Returns the baseline's snapshot after the turn; nullopt if the game is over or has too few players.
std::optional<GameSnapshot> fork_turn(const SecrecySpec& spec, const GameSnapshot& initial_snapshot,
                                      RandomGenerator& random, const LeakInjector& inject_leak, PairResults& results) {
  std::vector<PlayerId> other_players;
  PlayerMails player_mails;
  std::string probes;
  PlayerId observer = no_player;
  GameRun(spec, initial_snapshot, observer, inject_leak)
      .with_game([&](UnitOfWork&, const Game& game, const World& world) {
        if (world.public_state.is_over ||
            world.get_active_players().size() < std::min<std::size_t>(spec.player_count, 3))
          return;
        other_players = world.get_active_players();
        observer = random.pick_item(other_players);
        std::erase(other_players, observer);
        player_mails = generate_mails(game, observer, random);
        probes = spec.make_probes(world, observer);
        probes += make_free_text_probes(world, observer);
      });
  if (observer == no_player) return std::nullopt;
  GameRun baseline_run(spec, initial_snapshot, observer, inject_leak);
  const std::vector<StageOutput> baseline_stages = baseline_run.play_turn(player_mails, probes);
  const std::vector<std::string> mutation_names = get_keys(spec.mutations);
  for (int fork_index = 0; fork_index < forks_per_turn && results.first_leak.empty(); ++fork_index) {
    const std::string& mutation_name = mutation_names[fork_index % mutation_names.size()];
    PlayerMails mutated_mails = player_mails;
    GameRun mutated_run(spec, initial_snapshot, observer, inject_leak);
    mutated_run.with_game([&](UnitOfWork&, const Game& game, World& world) {
      Fork fork{game.get_campaign(), world, mutated_mails, observer, random.pick_item(other_players), random};
      spec.mutations.at(mutation_name)(fork);
    });
    compare_stages(mutation_name, baseline_stages, mutated_run.play_turn(mutated_mails, probes), results);
  }
  return baseline_run.take_snapshot();
}

}  // namespace

int PairResults::count_pairs() const {
  int sum = 0;
  for (const auto& entry : pair_counts) sum += entry.second;
  return sum;
}

PairResults compare_pairs(const SecrecySpec& spec, int target_count, const std::string& seed,
                          const LeakInjector& inject_leak) {
  log::disable_info();
  RandomGenerator random(derive_number(seed, "pairs"));
  PairResults results;
  const auto should_continue = [&] { return results.count_pairs() < target_count && results.first_leak.empty(); };
  for (int game_index = 0; should_continue(); ++game_index) {
    GameRun setup_run(spec, {}, no_player, inject_leak);
    setup_run.create_game(seed + std::to_string(game_index));
    std::optional<GameSnapshot> snapshot = setup_run.take_snapshot();
    for (int turn = 0; snapshot && turn < spec.windows_per_game && should_continue(); ++turn)
      snapshot = fork_turn(spec, *snapshot, random, inject_leak, results);
  }
  return results;
}

}  // namespace fieldpost::test
