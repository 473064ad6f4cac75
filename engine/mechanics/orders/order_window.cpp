// All players give their orders in one window; those who send none are warned or removed.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

// A turn that runs this soon after its deadline is on time, so that deadlines do not drift.
constexpr std::chrono::minutes drift_tolerance{5};
constexpr int last_rank = 100;

struct WindowSettings {
  std::string schedule;
  std::optional<std::string> quick_schedule;
  int misses_allowed = 0;
  Duration miss_ruling_time;
  FIELDPOST_RECORD("schedule", schedule, "quick_schedule", quick_schedule, "misses_allowed", misses_allowed,
                   "excuse_time", miss_ruling_time)
};

Schedule parse_schedule_setting(CampaignBuilder& builder, std::string_view key, const std::string& text) {
  const auto schedule = parse_schedule(text);
  builder.require_setting(schedule.has_value(), key, "setting-not-schedule"_msg);
  return schedule.value_or(Schedule());
}

// With `misses_allowed` at 0, a miss in a quick turn counts too.
bool is_warning_only(const WindowSettings& settings, bool is_quick_turn) {
  return is_quick_turn && settings.misses_allowed > 0;
}

Message describe_miss_penalty(const WindowSettings& settings, const Army& army, bool is_quick_turn) {
  if (is_warning_only(settings, is_quick_turn))
    return {"miss-will-warn-quick"_msg, {{"fatal", settings.misses_allowed + 1}}};
  const int remaining_misses = settings.misses_allowed - army.get_counter("misses");
  return remaining_misses > 0 ? Message{"miss-will-warn"_msg, {{"fatal", remaining_misses + 1}}}
                              : Message{"miss-will-remove"_msg};
}

void open_window(const WindowSettings& settings, const Schedule& normal_schedule, const Schedule& quick_schedule,
                 TurnContext& turn) {
  PublicState& public_state = turn.world.public_state;
  const Time now = turn.input.now;
  const bool is_on_time = public_state.deadline <= now && now <= public_state.deadline + drift_tolerance;
  const Time start = is_on_time ? public_state.deadline : std::chrono::ceil<std::chrono::minutes>(now);
  public_state.is_quick_turn = settings.quick_schedule && !turn.world.has_had_battle;
  public_state.deadline =
      turn.campaign.calendar.compute_deadline(public_state.is_quick_turn ? quick_schedule : normal_schedule, start);
  turn.world.window.is_open = turn.input_result.opened_window = turn.input_result.sends_reports = true;
  turn.world.window.opened_at = now;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    Army& army = turn.get_army(player_id);
    if (is_army_list_pending(army)) continue;
    if (is_elimination_exempt(army) && !army.forces.empty())
      army.state.get_mutable<NewPlayerState>().is_elimination_exempt = false;
    // A question asked while the last turn ran could not block that turn, but blocks this one.
    for (Question& question : turn.world.get_questions(player_id)) question.blocks_turn = true;
    turn.world.get_player(player_id).ready = false;
    const Message penalty = describe_miss_penalty(settings, army, public_state.is_quick_turn);
    turn.ask_question(player_id, {.kind = "orders",
                                  .prompt = {"asks-orders"_msg, {{"turn", public_state.turn}}},
                                  .on_timeout = {"silence-orders"_msg, {{"cost", make_message_argument(penalty)}}}});
  }
}

Message record_miss(const WindowSettings& settings, TurnContext& turn, PlayerId player_id, bool is_quick_turn) {
  Army& army = turn.get_army(player_id);
  turn.record_event(referee, {"log-missed"_msg, {{"player", turn.get_player_name(player_id)}}});
  if (is_warning_only(settings, is_quick_turn) || ++army.counters["misses"] <= settings.misses_allowed) {
    return {"miss-warned"_msg, {{"next", make_message_argument(describe_miss_penalty(settings, army, is_quick_turn))}}};
  }
  turn.remove_player(player_id);
  turn.publish_event({"player-removed"_msg, {{"player", turn.get_player_name(player_id)}}});
  return {"miss-removed"_msg};
}

bool has_submitted(const Question* orders_question) {
  return orders_question == nullptr || orders_question->on_timeout.key == "silence-after-submitting"_msg;
}

// Any accepted order avoids a miss, but after only a result or a message the orders are still due.
void record_submission(TurnContext& turn, PlayerId player_id) {
  turn.get_army(player_id).counters.erase("misses");
  const bool has_standing_orders =
      std::ranges::any_of(turn.input_result.receipt.accepted, [&](const OrderResult& order_result) {
        return order_result.order.verb == "ready" ||
               turn.campaign.rules.get_order_rule(order_result.order.verb).stage >= stage::recruiting;
      });
  if (has_standing_orders) return turn.withdraw_question(player_id, "orders", "");
  if (Question* orders_question = find_by(turn.world.get_questions(player_id), &Question::kind, "orders")) {
    orders_question->on_timeout = {"silence-after-submitting"_msg};
  }
}

std::vector<Message> handle_missed_orders(const WindowSettings& settings, TurnContext& turn, PlayerId player_id,
                                          const Question& question) {
  if (has_submitted(&question)) return {};
  const PublicState& public_state = turn.world.public_state;
  turn.record_event(player_id, {"orders-missed"_msg});
  if (turn.is_window_shortened()) return {{"forces-held"_msg}, {"miss-cut-short"_msg}};
  const Message* exemption = turn.find_exemption(player_id, "orders", "");
  if (exemption == nullptr)
    return {{"forces-held"_msg}, record_miss(settings, turn, player_id, public_state.is_quick_turn)};
  if (exemption->key == "player-away"_msg) return {{"forces-held"_msg}, {"miss-while-away"_msg}};
  turn.ask_question(referee, {.kind = "miss",
                              .subject = turn.get_player_name(player_id),
                              .prompt = {"asks-miss"_msg,
                                         {{"player", turn.get_player_name(player_id)},
                                          {"turn", public_state.turn},
                                          {"quick", public_state.is_quick_turn}}},
                              .details = {*exemption},
                              .on_timeout = {"silence-miss"_msg},
                              .sample_answers = {make_ruling({{"excuse", true}}), make_ruling({{"miss", true}})},
                              .time_limit = settings.miss_ruling_time,
                              .blocks_turn = false,
                              .related_player = player_id});
  return {{"forces-held"_msg}, {"miss-excused"_msg, {{"why", make_message_argument(*exemption)}}}};
}

Message apply_miss_ruling(const WindowSettings& settings, TurnContext& turn, const Question& question,
                          const Order& ruling) {
  const PlayerId player_id = question.related_player;
  if (ruling.has_field("excuse")) return {"silence-miss"_msg};
  // Orders sent since have already reset the count of consecutive misses.
  if (has_submitted(turn.world.find_question(player_id, "orders", ""))) return {"miss-overtaken"_msg};
  const Message penalty = record_miss(settings, turn, player_id, question.prompt.arguments["quick"].get_bool());
  turn.send_notice(
      player_id,
      {"miss-counted"_msg, {{"turn", question.prompt.arguments["turn"]}, {"cost", make_message_argument(penalty)}}});
  turn.run_refresh_steps();
  return {"log-missed"_msg, {{"player", turn.get_player_name(player_id)}}};
}

void declare_order_window(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<WindowSettings>();
  const Schedule normal_schedule = parse_schedule_setting(builder, "schedule", settings.schedule);
  const Schedule quick_schedule =
      parse_schedule_setting(builder, "quick_schedule", settings.quick_schedule.value_or("1 day"));
  builder->steps["orders"] = [&settings, normal_schedule, quick_schedule](TurnContext& turn) {
    open_window(settings, normal_schedule, quick_schedule, turn);
  };
  builder->on_submit.emplace_back(record_submission);
  // Orders close last, so that they can be sent for as long as anything blocks the turn.
  builder->question_rules["orders"] = {
      .rank = last_rank, .on_timeout = [&](TurnContext& turn, PlayerId player_id, const Question& question) {
        return handle_missed_orders(settings, turn, player_id, question);
      }};
  builder->question_rules["miss"] = {
      .on_timeout = [](TurnContext&, PlayerId, const Question&) { return std::vector<Message>(); },
      .ruling_fields = {field::make_flag("excuse"), field::make_flag("miss")},
      .on_ruling = [&](TurnContext& turn, const Question& question,
                       const Order& ruling) { return apply_miss_ruling(settings, turn, question, ruling); }};
  builder->rules.section_writers.emplace_back(
      [](const View& view, Value& document) { document.set("misses", view.army.get_counter("misses")); });
}

const Mechanic order_window_mechanic("order_window", declare_order_window);

}  // namespace
}  // namespace fieldpost
