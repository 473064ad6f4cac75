// Custom orders are standing orders. When the turn runs each is paid for, and then executed or referred to the referee.

#include "engine/scripting/jobs.hpp"
#include "engine/scripting/scripts.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost::scripting {
namespace {

// The last stage, so that no mechanic that executes the stages up to its own pays for these too.
constexpr int house_stage = 90;

Points get_cost_multiplier(const CustomOrder& definition, const Order& order) {
  return definition.cost_multiplier_field.empty() ? 1 : order.get_number(definition.cost_multiplier_field, 1);
}

// Returns the cost of `order`. Calls `reject_order` if it is invalid or unaffordable.
Amounts compute_price(const Campaign& campaign, const CustomOrder& definition, const View& view, const Order& order) {
  if (definition.verb.subject.kind == "force" && !order.subject.empty()) view.get_force(order.subject);
  for (const Field& field_spec : definition.verb.fields) {
    if (field_spec.kind == "force" && order.has_field(field_spec.keyword))
      view.get_force(order.get_text(field_spec.keyword));
  }
  if (get_cost_multiplier(definition, order) == 0)
    reject_order("setting-zero"_msg, {{"key", definition.cost_multiplier_field}});
  Amounts price = definition.costs;
  for (auto& [name, cost] : price) {
    cost *= get_cost_multiplier(definition, order);
    const Points available_amount = get_amount(campaign, view.army, name);
    if (cost > available_amount)
      reject_order("house-cannot-afford"_msg, {{"resource", name}, {"price", cost}, {"left", available_amount}});
  }
  return price;
}

Message dry_run_custom_order(const Campaign& campaign, const CustomOrder& definition, View& view, const Order& order) {
  const Amounts price = compute_price(campaign, definition, view, order);
  Value arguments{{"words", ""}, {"unchecked", false}};
  try {
    arguments.set("words", run_check_handler(campaign, view, order));
  } catch (const lua::ScriptError&) {
    // The error is for the referee: it may quote the script, which players have not seen.
    arguments.set("unchecked", true);
  }
  add_amounts(campaign, view.army, price, -1);
  Amounts remaining_amounts;
  for (const auto& entry : price) remaining_amounts[entry.first] = get_amount(campaign, view.army, entry.first);
  arguments.set("costs", format_amounts(price));
  arguments.set("left", format_amounts(remaining_amounts));
  arguments.set("ruled_on", definition.default_ruling.has_value());
  return {"house-order-stands"_msg, std::move(arguments)};
}

void report_failed_check(TurnContext& turn, PlayerId player_id, const Order& order) {
  const auto is_unchecked = [&](const OrderResult& order_result) {
    return order_result.order.is_equivalent_to(order) && order_result.message.arguments["unchecked"].get_bool();
  };
  if (!std::ranges::any_of(turn.input_result.receipt.accepted, is_unchecked)) return;
  View view = make_view(turn.world, player_id);
  // Reproduce the state in which the check failed: the orders before this one are paid for.
  const std::vector<Order> standing_orders = view.orders;
  for (const Order& earlier_order : standing_orders) {
    if (earlier_order.is_equivalent_to(order)) break;
    dry_run_order(turn.campaign.rules, view, earlier_order);
  }
  try {
    run_check_handler(turn.campaign, view, order);
  } catch (const lua::ScriptError& error) {
    warn_referee(turn, error, {"script-check-failed"_msg, {{"verb", order.verb}}});
  } catch (const ValidationError&) {
    return;  // It will be rejected, with the reason, when the turn runs.
  }
}

Value make_order_arguments(const TurnContext& turn, const Job& job) {
  return {{"player", turn.get_player_name(job.player_id)},
          {"order", turn.campaign.rules.format_order(job.order)},
          {"costs", format_amounts(job.paid_amounts)},
          {"says", ""}};
}

void refer_order(TurnContext& turn, const CustomOrder& definition, const Job& job) {
  const bool is_allowed = definition.default_ruling == TimeoutRuling::allow;
  Question question{.kind = "house_order",
                    .subject = std::to_string(turn.world.last_queue_number),
                    .prompt = {"house-asks"_msg, make_order_arguments(turn, job)},
                    .details = {make_literal_message(definition.verb.help.arguments["help"].get_text())},
                    .on_timeout = {is_allowed ? "house-silence-allows"_msg : "house-silence-refuses"_msg},
                    .sample_answers = {make_ruling({{format_enum(*definition.default_ruling), true}}),
                                       make_ruling({{is_allowed ? "refuse" : "allow", true}}),
                                       make_ruling({{"allow", true}, {"say", "It goes well."}})},
                    .time_limit = get_house_rules(turn.campaign).ruling_time,
                    .blocks_turn = definition.blocks_turn,
                    .related_player = job.player_id};
  if (const Force* force = turn.get_army(job.player_id).find_force(job.order.subject)) {
    question.details.push_back(
        {"house-force-is-at"_msg, {{"force", force->name}, {"at", turn.get_map().get_name(force->location)}}});
  }
  attach_job(job, question);
  if (!definition.blocks_turn)
    turn.record_event(job.player_id, {"house-order-referred"_msg, make_order_arguments(turn, job)});
  turn.ask_question(referee, std::move(question));
}

Message resolve_order(TurnContext& turn, const Question& question, bool is_allowed, const std::string& comment) {
  const Job job = get_job(question);
  Message message{is_allowed ? "house-order-allowed"_msg : "house-order-refused"_msg, make_order_arguments(turn, job)};
  message.arguments.set("says", comment);
  notify_audience(turn, job.player_id, message);
  if (is_allowed) {
    run_jobs(turn, {job});
  } else {
    add_amounts(turn.campaign, turn.get_army(job.player_id), job.paid_amounts);
  }
  return {"house-ruled"_msg, {{"player", turn.get_player_name(job.player_id)}}};
}

void run_custom_orders(TurnContext& turn) {
  const HouseRules& house_rules = get_house_rules(turn.campaign);
  std::multimap<int, Job> jobs_by_roll;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Order& order : turn.world.get_player(player_id).orders) {
      if (!house_rules.orders.contains(order.verb)) continue;
      // The sequence is random, because a script may favour the order that runs first.
      const int roll = house_rules.scripts.empty()
                           ? 0
                           : turn.roll_die("first to act " + turn.get_player_name(player_id), max_number);
      jobs_by_roll.emplace(roll, Job{Job::Kind::order, order.verb, player_id, order});
    }
  }
  std::vector<Job> jobs;
  for (auto& entry : jobs_by_roll) jobs.push_back(std::move(entry.second));
  run_step_jobs(turn, jobs);
}

}  // namespace

void start_custom_order(TurnContext& turn, const Job& job) {
  const CustomOrder& definition = get_house_rules(turn.campaign).orders.at(job.name);
  const View view = make_view(turn.world, job.player_id);
  // An earlier order's script may have cancelled it.
  if (!std::ranges::any_of(view.orders, [&](const Order& order) { return order.is_equivalent_to(job.order); }) &&
      turn.input.sender != referee)
    return;
  Job paid_job{Job::Kind::allowed_order, job.name, job.player_id, job.order};
  try {
    paid_job.paid_amounts = compute_price(turn.campaign, definition, view, job.order);
    run_check_handler(turn.campaign, view, job.order);
  } catch (const ValidationError& validation_error) {
    return turn.record_event(
        job.player_id,
        make_failure_message(turn.campaign.rules, {job.order, validation_error.diagnostics.front().cause}));
  }
  add_amounts(turn.campaign, turn.get_army(job.player_id), paid_job.paid_amounts, -1);
  if (definition.default_ruling.has_value()) return refer_order(turn, definition, paid_job);
  turn.record_event(job.player_id, {"house-order-done"_msg, make_order_arguments(turn, paid_job)});
  execute_custom_order(turn, paid_job);
}

void execute_custom_order(TurnContext& turn, const Job& job) {
  const HouseRules& house_rules = get_house_rules(turn.campaign);
  const CustomOrder& definition = house_rules.orders.at(job.name);
  add_amounts(turn.campaign, turn.get_army(job.player_id), definition.gains,
              get_cost_multiplier(definition, job.order));
  Value roll_result;
  if (!definition.dice_table.empty()) {
    roll_result = roll_table(turn, house_rules.tables.at(definition.dice_table), job.player_id,
                             job.order.subject.empty() ? job.name : job.name + " " + job.order.subject);
  }
  run_handler(turn, "run", job.name, {turn.get_player_name(job.player_id), make_order_table(job.order), roll_result});
}

void declare_custom_orders(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& orders = get_house_rules(campaign).orders;
  for (const auto& entry : orders) {
    const CustomOrder& definition = entry.second;
    builder.add_order(
        {.verb = definition.verb,
         .stage = house_stage,
         .conflict_group = "house " + entry.first,
         .is_purchase = !definition.costs.empty(),
         .bot_probability_percent = 10,
         .dry_run_order = [&](View& view,
                              Order& order) { return dry_run_custom_order(campaign, definition, view, order); }},
        report_failed_check);
  }
  if (orders.empty()) return;
  builder->steps["new_orders"] = run_custom_orders;
  if (!std::ranges::any_of(orders, [](const auto& entry) { return entry.second.default_ruling.has_value(); })) return;
  builder->question_rules["house_order"] = {
      .on_timeout =
          [](TurnContext& turn, PlayerId, const Question& question) {
            resolve_order(turn, question, question.sample_answers.front().has_field("allow"), "");
            return std::vector<Message>();
          },
      .ruling_fields = {field::make_flag("allow"), field::make_flag("refuse"),
                        field::mark_list(field::make_prose("say"))},
      .on_ruling =
          [](TurnContext& turn, const Question& question, const Order& ruling) {
            if (ruling.has_field("allow") == ruling.has_field("refuse")) reject_order("house-allow-or-refuse"_msg);
            return resolve_order(turn, question, ruling.has_field("allow"), ruling.get_text("say"));
          }};
}

}  // namespace fieldpost::scripting
