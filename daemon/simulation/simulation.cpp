#include "daemon/simulation/simulation.hpp"

#include <format>
#include <fstream>

#include "base/text.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/games/contacts.hpp"
#include "daemon/games/verify.hpp"
#include "daemon/mail_gateway/clock_monitor.hpp"
#include "daemon/notifications/enqueue.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/service/service.hpp"
#include "daemon/setup/yaml_writer.hpp"
#include "daemon/simulation/hostile_actors.hpp"
#include "daemon/simulation/hostile_environment.hpp"
#include "daemon/simulation/mail_clients.hpp"
#include "daemon/store/inbound_mail.hpp"
#include "engine/scripting/house_rules.hpp"
#include "engine/simulation/bot.hpp"
#include "engine/turn/dice.hpp"
#include "engine/turn/invariants.hpp"

namespace fieldpost {
namespace {

constexpr const char* game_name = "demo";
constexpr int max_rounds_per_turn = 400;
constexpr int unguided_game_count = 4;
constexpr Time start_time{std::chrono::sys_days{std::chrono::year{2030} / 3 / 3} + std::chrono::hours{20}};

DataDirectory create_simulation_directory(const std::filesystem::path& directory) {
  const DataDirectory data_directory{directory};
  create_data_directory(data_directory, {{"address", "turns@example.org"},
                                         {"referee", "referee@example.org"},
                                         {"inbox", {{"url", "maildir:mail/in"}}},
                                         {"outbox", {{"url", "maildir:mail/out"}}}});
  return data_directory;
}

class Simulation {
 public:
  Simulation(const SimulationPlan& plan, const std::filesystem::path& directory, const std::string& seed,
             SimulationStats& stats)
      : plan_(plan),
        stats_(stats),
        seed_(seed),
        random_(derive_number(seed, "computer players")),
        app_(create_simulation_directory(directory), [this] { return now_ + environment_.get_clock_offset(); }),
        mail_clients_(directory, app_.config.address) {
    app_.input_observer = [this](const Game& game, const Input& input, const InputResult& input_result) {
      observe_input_result(game, input, input_result);
    };
    app_.mail_observer = [this](const mail::Draft& draft) {
      ++stats_.outbound_count;
      mail_clients_.record_queued_mail(draft.message_id);
      append_transcript(draft.to, draft.kind + ": " + draft.subject, draft.text);
      if (plan_.is_hostile) record_mail_in_oracle(draft);
    };
  }

  void play_game() {
    create_game();
    int turn = 1;
    for (int round_count = 0; run_round(turn, round_count); ++round_count) {
      if (round_count > max_rounds_per_turn) return record_error(std::format("turn {} never ends", turn));
    }
    UnitOfWork unit_of_work(app_, Transaction::Access::read);
    const Game& game = unit_of_work.get_game(game_name);
    stats_.checked_penalty_count += oracle_.get_penalty_count();
    stats_.turn_count += game.get_world().public_state.turn - 1;
    for (const int differing_turn : verify_game(unit_of_work, game).differing_turns)
      record_error(std::format("turn {} does not replay", differing_turn));
  }

 private:
  // Returns the setup for this game. If the campaign accepts army lists by mail, in some games the last player starts
  // without one.
  Value make_setup() {
    Value result = plan_.setup;
    // Drawing maps would dominate a long run. Players still request HTML occasionally.
    if (stats_.game_count >= unguided_game_count) result.set("report_format", "text");
    const Value mechanics = merge_values(plan_.campaign.load_settings(), result["rules"])["mechanics"];
    Value::Items players = result["players"].get_items();
    if (plan_.is_hostile && !players.empty()) {
      players.front().set("referee", true);
      result.set("players", players);
      result.set("report_format", "text");
    }
    if (plan_.is_error_free || !std::ranges::contains(mechanics.get_items(), Value("first_lists")) || players.empty() ||
        players.back()["forces"].get_items().empty() || !random_.roll_percent(40)) {
      return result;
    }
    players.back().set("start", players.back()["forces"].get_items().front()["at"]);
    players.back().set("forces", {});
    result.set("players", std::move(players));
    return result;
  }

  void create_game() {
    const Value game_setup = make_setup();
    if (plan_.write_transcript)
      write_bytes(app_.data_directory.directory / "setup.yaml", format_setup_yaml(game_setup));
    UnitOfWork unit_of_work(app_);
    Game& game = start_game(
        unit_of_work, game_name,
        build_game_plan(plan_.campaign, game_setup, plan_.campaign.get_path("setup.yaml"), app_.config.address), seed_);
    for (const Verb& verb : game.get_rules().verbs) stats_.coverage["order " + verb.name];
    for (const Verb& verb : game.get_campaign().referee_verbs) stats_.coverage["command " + verb.name];
    for (const OrderRule& rule : game.get_rules().orders) {
      if (rule.effect == OrderRule::Effect::request) request_verbs_.push_back("order " + rule.verb.name);
    }
    for (const RefereeCommand& referee_command : game.get_campaign().referee_commands) {
      if (!referee_command.execute) request_verbs_.push_back("command " + referee_command.verb.name);
    }
    for (const auto& rule_entry : game.get_campaign().question_rules) {
      if (rule_entry.first == script_failure_kind || rule_entry.first == script_warning_kind) continue;
      stats_.coverage["question " + rule_entry.first];
      stats_.coverage["default " + rule_entry.first];
    }
    unit_of_work.commit();
    ++stats_.game_count;
  }

  // Runs the daemon, advances the clock, and sends the users' mail. Returns whether the game continues.
  bool run_round(int& turn, int& round_count) {
    // A real daemon would have run throughout the time that was skipped.
    record_service_until(app_.store, now_);
    if (plan_.inject_fault) plan_.inject_fault(app_.store);
    if (plan_.is_hostile) {
      environment_.serve_and_deliver(now_);
    } else {
      serve_once(app_);
      mail_clients_.collect_mail();
    }
    UnitOfWork unit_of_work(app_, Transaction::Access::read);
    const GameRow row = get_game_row(unit_of_work.store, require_game(unit_of_work.store, game_name));
    if (!row.error.empty() || count_inbound_mail(unit_of_work.store, InboundState::failed) > 0) {
      record_error("processing failed with an exception: " + row.error);
      return false;
    }
    const Game& game = unit_of_work.get_game(row.id);
    const PublicState& public_state = game.get_world().public_state;
    if (std::exchange(turn, public_state.turn) != public_state.turn) round_count = 0;
    if (public_state.is_over || (plan_.max_turns > 0 && public_state.turn > plan_.max_turns)) return false;
    if (plan_.is_hostile) {
      play_hostile_round(unit_of_work, game);
      return true;
    }

    // Players can join late.
    while (reply_probability_percents_.size() < public_state.players.size())
      reply_probability_percents_.push_back(plan_.is_error_free ? 100
                                                                : random_.pick_item<int>({95, 90, 80, 70, 60, 25}));

    const Duration remaining_time = public_state.deadline - now_;
    const bool is_early = remaining_time > std::chrono::hours(8) && !public_state.paused;
    now_ += is_early ? remaining_time * static_cast<int>(10 + random_.generate_index(45)) / 100
                     : std::max(remaining_time, Duration()) + std::chrono::hours(random_.generate_index(20));
    // Only a few players send mail after the deadline.
    if (now_ > public_state.deadline && remaining_time > Duration())
      now_ = public_state.deadline + Duration(plan_.is_error_free ? 0 : 60);
    for (const PlayerId player_id : game.get_world().get_active_players()) {
      const bool sends_mail =
          random_.roll_percent(reply_probability_percents_[to_index(player_id)] /
                               (now_ >= public_state.deadline && remaining_time > Duration() ? 8 : 1));
      if (sends_mail && (is_early || !plan_.is_error_free)) send_player_mail(unit_of_work, game, player_id);
    }
    send_referee_mail(game);
    return true;
  }

  void play_hostile_round(UnitOfWork& unit_of_work, const Game& game) {
    using namespace std::chrono_literals;
    const PublicState& public_state = game.get_world().public_state;
    const Duration remaining_time = public_state.deadline - now_;
    const bool is_near_deadline = !public_state.paused && remaining_time > 5min && random_.roll_percent(30);
    if (is_near_deadline) {
      now_ = public_state.deadline - 3min;
    } else if (public_state.paused || remaining_time <= Duration()) {
      now_ += 1h * static_cast<int>(1 + random_.generate_index(60));
    } else {
      now_ += remaining_time > 8h ? remaining_time * static_cast<int>(20 + random_.generate_index(60)) / 100
                                  : remaining_time;
    }
    for (const PlayerId player_id : game.get_world().get_active_players()) {
      send_hostile_mail(player_id, get_contact(unit_of_work, game, player_id).address,
                        compose_hostile_mail(game, player_id, is_near_deadline, random_));
    }
    if (plan_.is_referee_silent) return;
    const std::vector<std::string> commands = compose_hostile_commands(game, now_, random_);
    const std::string& address = app_.config.referee;
    if (!commands.empty()) send_lines(address, get_reply_address(address), commands, "command");
  }

  void send_hostile_mail(PlayerId player_id, const std::string& address, const HostileMail& hostile_mail) {
    using enum HostileMail::Route;
    // Once the player's token is invalid, mail from another address cannot be attributed to them.
    if (hostile_mail.lines.empty() || (hostile_mail.route == other_address && !environment_.has_latest_mail(address))) {
      return;
    }
    oracle_.record_inbound_mail(player_id, now_, hostile_mail.is_unacceptable);
    send_lines(hostile_mail.route == other_address ? "work." + address : address,
               hostile_mail.route == without_token ? mail_clients_.get_base_address() : get_reply_address(address),
               hostile_mail.lines, "order",
               hostile_mail.route == auto_submitted ? "Auto-Submitted: auto-generated\n" : "");
  }

  std::string get_reply_address(const std::string& address) {
    const std::string& latest_address = mail_clients_.get_reply_addresses(address).latest;
    return latest_address.empty() ? mail_clients_.get_base_address() : latest_address;
  }

  void record_mail_in_oracle(const mail::Draft& draft) {
    for (const Contact& contact : list_contacts_by_address(app_.store, draft.to)) {
      oracle_.record_queued_mail(contact.player_id, draft);
      if (draft.kind == "receipt" && draft.text.contains("You are away to the end of"))
        oracle_.record_absence(contact.player_id, now_ + FairnessOracle::min_absence);
    }
  }

  void send_player_mail(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id) {
    const std::string address = get_contact(unit_of_work, game, player_id).address;
    SimulatedMailClients::ReplyAddresses& reply_addresses = mail_clients_.get_reply_addresses(address);
    // A mail that is never confirmed causes a "miss" question for the referee.
    const bool omits_token = !plan_.is_error_free && to_index(player_id) == 0 && needs_coverage("default miss");
    if (!reply_addresses.confirmation.empty() && !omits_token && random_.roll_percent(60)) {
      send_lines(address, std::exchange(reply_addresses.confirmation, {}), {"confirm"}, "order");
    }
    const View view = make_view(game.get_world(), player_id);
    std::vector<std::string> lines = generate_answers(game.get_rules(), view, random_);
    try_unused_verb("order", lines, [&] { return generate_answers(game.get_rules(), view, random_); });
    const bool owes_orders = find_by(view.questions, &Question::kind, "orders") != nullptr;
    const bool has_open_questions = view.public_state->phase && !view.questions.empty();
    if (owes_orders || has_open_questions || random_.roll_percent(30)) {
      for (const std::string& line : generate_orders(game.get_rules(), view, random_)) append_unique(lines, line);
    }
    if (lines.empty() && !owes_orders) return;
    if (lines.empty()) lines.emplace_back("ready");
    std::string to = reply_addresses.latest;
    if (!plan_.is_error_free) {
      std::string& line = lines[random_.generate_index(lines.size())];
      if (random_.roll_percent(15)) line.erase(random_.generate_index(line.size()), 1);
      if (random_.roll_percent(6) || omits_token) to = mail_clients_.get_base_address();
      if (random_.roll_percent(4) && !reply_addresses.previous_report.empty()) to = reply_addresses.previous_report;
    }
    send_lines(address, to, lines, "order");
  }

  // Returns whether play should be biased towards `counter_name`, which is still 0. Random play alone would need many
  // more games to cover the rarer verbs and questions.
  bool needs_coverage(const std::string& counter_name) const {
    const auto coverage_entry = stats_.coverage.find(counter_name);
    return stats_.game_count > unguided_game_count && coverage_entry != stats_.coverage.end() &&
           coverage_entry->second == 0;
  }

  template <class Generator>
  void try_unused_verb(const std::string& counter_prefix, std::vector<std::string>& lines, Generator generate_lines) {
    for (int attempt = 0; stats_.game_count > unguided_game_count && attempt < 20; ++attempt) {
      for (const std::string& line : generate_lines()) {
        if (!needs_coverage(counter_prefix + " " + line.substr(0, line.find(' ')))) continue;
        lines = {line};
        return;
      }
    }
  }

  void send_referee_mail(const Game& game) {
    const auto needs_timeout_coverage = [&](const Question& question) {
      return needs_coverage("default " + question.kind);
    };
    if (plan_.is_referee_silent ||
        (!game.get_world().public_state.paused && std::ranges::any_of(game.get_world().queue, needs_timeout_coverage)))
      return;
    std::vector<std::string> lines = generate_rulings(game.get_campaign(), game.get_world(), random_);
    try_unused_verb("command", lines, [&] { return generate_rulings(game.get_campaign(), game.get_world(), random_); });
    if (game.get_world().public_state.paused && random_.roll_percent(60)) lines = {"resume"};
    if (needs_coverage("default preview")) {
      lines.emplace_back("preview on");
    } else if (game.get_world().preview_enabled && random_.roll_percent(20)) {
      lines.emplace_back("preview off");
    }
    const std::string& address = app_.config.referee;
    if (!lines.empty()) send_lines(address, mail_clients_.get_reply_addresses(address).latest, lines, "command");
  }

  void send_lines(const std::string& from, const std::string& to, const std::vector<std::string>& lines,
                  const std::string& counter_prefix, const std::string& extra_headers = {}) {
    const std::string text = join(lines, "\n") + "\n";
    ++stats_.inbound_count;
    mail_clients_.send_mail(from, to, text, now_, extra_headers + std::string(SimulatedMailClients::plain_text_header));
    append_transcript(from, "letter", text);
    // These verbs never reach the engine, where the others are counted once they are accepted.
    for (const std::string& line : lines) {
      const std::string verb = line.substr(0, line.find(' '));
      if (std::ranges::contains(request_verbs_, counter_prefix + " " + verb))
        ++stats_.coverage[counter_prefix + " " + verb];
    }
  }

  void observe_input_result(const Game& game, const Input& input, const InputResult& input_result) {
    if (plan_.is_hostile) {
      for (const std::string& violation : oracle_.check_input_result(game, input_result, now_)) record_error(violation);
    }
    for (const OrderResult& order_result : input_result.receipt.accepted) {
      ++stats_.coverage[(input.sender == referee ? "command " : "order ") + order_result.order.verb];
    }
    for (const AskedQuestion& asked_question : input_result.asked_questions) {
      ++stats_.coverage["question " + asked_question.kind];
      if (asked_question.player_id == referee) ++stats_.referee_question_count;
    }
    for (const Question& question : game.get_world().queue) {
      if (find_script_error(question)) record_error(game.get_templates().render_message(question.prompt));
    }
    for (const QuestionTimeout& timeout : input_result.timeouts) ++stats_.coverage["default " + timeout.question.kind];
    // Checking invariants after every mail would make a large game quadratic in its player count.
    if (input.sender != no_player && game.get_world().players.size() > 16) return;
    for (const Message& violation_message : find_invariant_violations(game.get_campaign(), game.get_world()))
      record_error(game.get_templates().render_message(violation_message));
  }

  void append_transcript(const std::string& address, const std::string& title, const std::string& text) const {
    if (!plan_.write_transcript) return;
    std::filesystem::create_directories(app_.data_directory.directory / "transcript");
    std::ofstream(app_.data_directory.directory / "transcript" / (address + ".txt"), std::ios::app)
        << "=== " << title << "\n\n"
        << text << "\n";
  }

  void record_error(const std::string& description) {
    append_unique(stats_.errors, "seed " + seed_ + ": " + description);
  }

  const SimulationPlan& plan_;
  SimulationStats& stats_;
  std::string seed_;
  RandomGenerator random_;
  Time now_ = start_time;
  AppContext app_;
  SimulatedMailClients mail_clients_;
  FairnessOracle oracle_{start_time};
  HostileEnvironment environment_{app_, mail_clients_, oracle_, random_};
  std::vector<std::string> request_verbs_;
  std::vector<int> reply_probability_percents_;  // by player: the probability of sending mail in a round
};

}  // namespace

void simulate_game(const SimulationPlan& plan, const std::filesystem::path& directory, const std::string& seed,
                   SimulationStats& stats) {
  Simulation(plan, directory, seed, stats).play_game();
}

}  // namespace fieldpost
