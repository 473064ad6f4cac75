#include "engine/simulation/example.hpp"

#include <ranges>

#include "base/text.hpp"
#include "engine/loader/loader.hpp"
#include "engine/scripting/house_rules.hpp"
#include "engine/simulation/pattern_match.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/amendments.hpp"
#include "engine/turn/invariants.hpp"
#include "engine/turn/overview.hpp"
#include "engine/turn/referee.hpp"
#include "engine/turn/setup.hpp"
#include "engine/view/document.hpp"
#include "engine/view/vocabulary.hpp"

namespace fieldpost {
namespace {

struct Example {
  std::vector<std::string> rules;
  std::string description;
  Value settings;
  std::optional<std::string> timezone;
  Value map;
  Value force_defaults;
  Value armies;
  Value players;
  Value setup;  // more top-level keys of the setup
  bool check_initial_lists = false;
  Value expected_errors;
  std::map<std::string, std::vector<int>> dice;
  std::map<std::string, std::vector<int>> unrolled_dice;  // fixed too, and must not be rolled
  Value steps;
  int line = 0;
  FIELDPOST_RECORD("rules", rules, "about", description, "settings", settings, "timezone", timezone, "map", map,
                   "force", force_defaults, "armies", armies, "players", players, "setup", setup, "first_lists",
                   check_initial_lists, "refused", expected_errors, "dice", dice, "unrolled_dice", unrolled_dice,
                   "play", steps)
};

// Noon on a Monday in winter.
constexpr Time example_start{std::chrono::sys_days{std::chrono::year{2030} / 1 / 7} + std::chrono::hours{12}};

Value make_setup(const Example& example) {
  Value players;
  for (const auto& [name, army] : example.armies.get_members()) {
    Value player = merge_values({{"name", name}}, example.players[name]);
    Value forces;
    for (const Value& force : army.get_items()) {
      Value merged_force = merge_values(example.force_defaults, force);
      merged_force.line = force.line;
      forces.push_back(std::move(merged_force));
    }
    player.set("forces", std::move(forces));
    player.line = army.line;
    players.push_back(std::move(player));
  }
  const Value default_map{{"hexes", {{"columns", 8}, {"rows", 8}}}};
  return merge_values(
      example.setup,
      {{"map", example.map.find("places") != nullptr ? example.map : merge_values(default_map, example.map)},
       {"players", std::move(players)}});
}

Value make_diagnostics_document(const Rules& rules, const std::vector<Diagnostic>& diagnostics) {
  Value::Items items;
  for (const Diagnostic& diagnostic : diagnostics) {
    Value& item = items.emplace_back(diagnostic.cause.arguments);
    item.set("what", diagnostic.cause.key);
    item.set("line", diagnostic.line);
    item.set("rule", rules.find_clause(diagnostic.cause));
    item.set("suggestion", diagnostic.suggestion);
  }
  return items;
}

Value make_mail_document(const std::vector<Notice>& notices) {
  Value::Items items;
  for (const Notice& notice : notices) {
    Value& item = items.emplace_back(notice.message.arguments);
    item.set("what", notice.message.key);
    item.set("kind", notice.kind);
    item.set("$mail", make_message_argument(notice.message));
  }
  return items;
}

class ExampleRunner {
 public:
  ExampleRunner(const Campaign& campaign, World world, const MailRenderer& renderer, std::vector<Diagnostic>& failures)
      : campaign_(campaign), world_(std::move(world)), renderer_(renderer), failures_(failures) {
    record_result(begin_first_turn(campaign_, world_, now_));
  }

  void run_step(const Value& step) {
    if (step.get_text() == "deadline") return advance_time(std::max(world_.public_state.deadline, now_));
    if (step.get_text() == "run")
      return record_result(apply_input(get_campaign(), world_, {.time = now_, .now = now_, .is_forced = true}));
    if (step.get_members().empty())
      failures_.push_back({{"example-step-unknown"_msg, {{"step", step.get_text()}}}, step.line});
    for (const auto& [key, value] : step.get_members()) {
      if (key == "wait" && parse_duration(value.get_text())) {
        advance_time(now_ + parse_duration(value.get_text()).value_or(Duration()));
      } else if (key == "expect") {
        check_expectations(value);
      } else if (key == "unreached") {
        unreachable_players_ = value;
      } else if (key == "referee" || world_.public_state.find_player(key) != no_player) {
        submit_mail(key == "referee" ? referee : world_.public_state.find_player(key), value, step);
      } else if (key != "refused" && key != "accepted") {
        failures_.push_back({{"example-step-unknown"_msg, {{"step", key}}}, value.line});
      }
    }
    for (const Message& error : find_invariant_violations(get_campaign(), world_))
      failures_.push_back({error, step.line});
  }

  // Reports each of the example's `dice` that was never rolled or has no such side, and each of its
  // `unrolled_dice` that was rolled.
  void check_fixed_dice(const Value& document) {
    for (const auto& [label, dice_value] : document["unrolled_dice"].get_members()) {
      if (rolls_.contains(label))
        failures_.push_back({{"example-die-rolled"_msg, {{"label", label}}}, dice_value.line});
    }
    for (const auto& [label, dice_value] : document["dice"].get_members()) {
      if (!rolls_.contains(label)) {
        const std::vector<std::string> labels = get_keys(rolls_);
        failures_.push_back(
            {{"example-die-unused"_msg, {{"label", label}, {"labels", truncate_text(join(labels, ", "), 1'000)}}},
             dice_value.line,
             find_closest(label, labels)});
        continue;
      }
      for (const auto& [index, fixed_roll] : std::views::enumerate(world_.dice.fixed_rolls[label])) {
        const auto roll = rolls_.find(index == 0 ? label : label + " #" + std::to_string(index + 1));
        // The engine clamps a fixed roll to the sides of its die.
        if (roll != rolls_.end() && roll->second != fixed_roll)
          failures_.push_back(
              {{"example-die-out-of-range"_msg, {{"label", label}, {"roll", fixed_roll}}}, dice_value.line});
      }
    }
  }

  int expectation_count = 0;

 private:
  const Campaign& get_campaign() const { return get_effective_campaign(campaign_, world_); }

  void record_result(const InputResult& input_result) {
    for (const Question& question : world_.queue) {
      if (const auto diagnostic = find_script_error(question); diagnostic && failures_.empty())
        failures_.push_back(*diagnostic);
    }
    for (const auto* rolls : {&world_.dice.last_turn_rolls, &world_.dice.rolls})
      rolls_.insert(rolls->begin(), rolls->end());
    for (const Notice& notice : input_result.notices) notices_by_player_[notice.recipient].push_back(notice);
    for (const QuestionTimeout& timeout : input_result.timeouts) {
      for (const Message& message : timeout.applied_defaults)
        notices_by_player_[timeout.player_id].push_back({timeout.player_id, "forfeit", message});
    }
  }

  void advance_time(Time end_time) {
    while (get_next_due_time(world_) <= end_time) {
      now_ = std::max(now_, get_next_due_time(world_));
      Input time_input{.time = now_, .now = now_};
      for (const Value& name : unreachable_players_.get_items()) {
        const PlayerId player_id = world_.public_state.find_player(name.get_text());
        if (player_id == no_player) continue;
        for (const Question& question : world_.get_questions(player_id)) {
          time_input.exemptions.push_back({player_id, question.kind, question.subject, {"mail-bounced"_msg}});
        }
      }
      record_result(apply_input(get_campaign(), world_, time_input));
    }
    now_ = end_time;
  }

  // Any rejection fails the example, unless `step` lists it under `refused`.
  void submit_mail(PlayerId player_id, const Value& mail_text, const Value& step) {
    // Mails are a second apart, which leaves the clock on the same minute.
    Input input{.sender = player_id, .time = now_ - Duration(50 - std::min(++mail_count_, 50)), .now = now_};
    const ParsedOrders parsed =
        player_id == referee ? parse_referee_commands(get_campaign(), world_, mail_text.get_text())
                             : read_orders(get_campaign().rules, make_view(world_, player_id), mail_text.get_text());
    std::vector<Diagnostic> rejections = parsed.diagnostics;
    for (const SkippedLine& line : parsed.skipped) rejections.push_back({{"not-an-order"_msg}, line.line});
    for (const Command& command : parsed.commands) {
      const bool is_daemon_command =
          player_id == referee ? !get_campaign().get_referee_command(command.verb).execute
                               : get_campaign().rules.get_order_rule(command.verb).effect == OrderRule::Effect::request;
      if (is_daemon_command) {
        failures_.push_back({{"example-needs-mail"_msg, {{"verb", command.verb}}}, mail_text.line});
      } else {
        input.orders.push_back({command, input.time});
      }
    }
    input.has_parse_errors = parsed.has_errors();
    const InputResult input_result = apply_input(get_campaign(), world_, input);
    record_result(input_result);
    rejections.append_range(input_result.receipt.rejected);
    check_receipt(input_result.receipt, rejections, mail_text, step);
    advance_time(now_);
  }

  void check_receipt(const Receipt& receipt, const std::vector<Diagnostic>& rejections, const Value& mail_text,
                     const Value& step) {
    const Value actual = make_diagnostics_document(get_campaign().rules, rejections);
    if (rejections.size() != step["refused"].get_items().size()) {
      failures_.push_back(make_mismatch_error(step["refused"].get_items(), actual, "refused"));
      failures_.back().line = mail_text.line;
    } else if (step.find("refused") != nullptr) {
      expectation_count += match_value(step["refused"], actual, "refused", failures_);
    }
    if (step.find("accepted") == nullptr) return;
    std::vector<Event> events;
    for (const OrderResult& order_result : receipt.accepted) events.push_back({0, order_result.message});
    expectation_count += match_value(step["accepted"], make_document(events, 0), "accepted", failures_);
  }

  void check_expectations(const Value& expected) {
    Value actual{{"world", make_overview(get_campaign(), world_)}};
    for (const PlayerId player_id : world_.get_participants()) {
      if (player_id == referee) continue;
      Value& view = actual.set(world_.public_state.get_player_name(player_id),
                               make_document(get_campaign().rules, make_view(world_, player_id)));
      view.set("news", make_document(world_.public_state.news, world_.public_state.get_last_closed_turn()));
      view.set("mail", make_mail_document(notices_by_player_[player_id]));
    }
    expectation_count += match_value(expected, actual, "", failures_);
    for (const auto& [name, player_expectations] : expected.get_members()) {
      const PlayerId player_id = world_.public_state.find_player(name);
      if (player_id != no_player && failures_.empty()) check_mailed_text(player_id, player_expectations, actual[name]);
    }
    notices_by_player_.clear();
  }

  // `expected` matches `actual`, and must still match without the text that no mail contains.
  void check_mailed_text(PlayerId player_id, const Value& expected, const Value& actual) {
    const Value mailed_document = remove_unmailed_text(renderer_, get_campaign().rules, make_view(world_, player_id),
                                                       notices_by_player_[player_id], actual);
    match_value(expected, mailed_document, "/" + world_.public_state.get_player_name(player_id), failures_);
    for (Diagnostic& failure : failures_) failure.cause.key = "example-text-not-mailed"_msg;
  }

  const Campaign& campaign_;
  World world_;
  const MailRenderer& renderer_;
  std::vector<Diagnostic>& failures_;
  Time now_ = example_start;
  int mail_count_ = 0;
  Value unreachable_players_;
  std::map<PlayerId, std::vector<Notice>> notices_by_player_;  // since the last `check_expectations`
  std::map<std::string, int> rolls_;                           // the first result of each die, by label
};

int play_example(const Value& settings, const Example& example, const Value& document, cctz::time_zone zone,
                 const MailRenderer& renderer, std::vector<Diagnostic>& failures) {
  const auto campaign = load_campaign(merge_values(settings, example.settings), zone);
  World world;
  try {
    world = build_world(*campaign, read_setup(make_setup(example)), example.check_initial_lists);
  } catch (const ValidationError& validation_error) {
    if (validation_error.diagnostics.size() != example.expected_errors.get_items().size()) throw;
    return match_value(example.expected_errors,
                       make_diagnostics_document(campaign->rules, validation_error.diagnostics), "refused", failures);
  }
  if (!example.expected_errors.get_items().empty())
    match_value(example.expected_errors, Value::Items(), "refused", failures);
  world.dice = {.secret = "example", .fixed_rolls = example.dice};
  world.dice.fixed_rolls.insert_range(example.unrolled_dice);
  ExampleRunner runner(*campaign, std::move(world), renderer, failures);
  std::size_t played_step_count = 0;
  for (const Value& step : example.steps.get_items()) {
    if (!failures.empty()) break;
    runner.run_step(step);
    ++played_step_count;
  }
  // A misnamed die may be why an expectation failed, but an example that stopped early has not
  // reached all its rolls.
  if (played_step_count == example.steps.get_items().size()) runner.check_fixed_dice(document);
  return runner.expectation_count;
}

}  // namespace

ExampleResult run_example(const Value& settings, const Value& document, const ZoneFinder& find_zone,
                          const MailRenderer& renderer) {
  ExampleResult result;
  try {
    Deserializer deserializer;
    Example example;
    deserializer.read_value(document, "example", example);
    deserializer.throw_if_errors();
    result.clauses = example.rules;
    const cctz::time_zone zone = find_zone(example.timezone.value_or(""), document["timezone"].line);
    const int expectation_count = play_example(settings, example, document, zone, renderer, result.failures);
    if (result.failures.empty() && (expectation_count == 0 || example.rules.empty())) {
      result.failures.push_back({{"example-shows-nothing"_msg}, example.line});
    }
  } catch (const ValidationError& validation_error) {
    result.failures = validation_error.diagnostics;
  }
  return result;
}

}  // namespace fieldpost
