// A failed script is rolled back, and the referee chooses how the turn continues.

#include "engine/scripting/jobs.hpp"

#include "engine/scripting/scripts.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/invariants.hpp"

namespace fieldpost::scripting {
namespace {

constexpr std::chrono::days warning_timeout{7};

void execute_job(TurnContext& turn, const Job& job) {
  if (turn.world.public_state.is_over || (job.player_id >= PlayerId{0} && turn.world.is_eliminated(job.player_id)))
    return;
  switch (job.kind) {
    case Job::Kind::order:
      return start_custom_order(turn, job);
    case Job::Kind::allowed_order:
      return execute_custom_order(turn, job);
    case Job::Kind::step:
      return run_handler(turn, "step", job.name, {});
    case Job::Kind::answer:
      return run_handler(turn, "answer", job.name,
                         {job.player_id == referee ? "referee" : turn.get_player_name(job.player_id),
                          job.order.fields["with"], job.order.subject});
  }
}

const lua::Handler* find_job_handler(const Campaign& campaign, const Job& job) {
  const char* group = job.kind == Job::Kind::step ? "step" : job.kind == Job::Kind::answer ? "answer" : "run";
  return get_house_rules(campaign).find_handler(group, job.name);
}

// Runs all `jobs`, or rolls them all back and returns the error.
std::optional<lua::ScriptError> try_run_jobs(TurnContext& turn, std::span<const Job> jobs) {
  World world_before = turn.world;
  InputResult result_before = turn.input_result;
  try {
    const lua::Handler* last_handler = nullptr;
    for (const Job& job : jobs) {
      execute_job(turn, job);
      if (const lua::Handler* handler = find_job_handler(turn.campaign, job)) last_handler = handler;
    }
    std::vector<Message> errors = find_invariant_violations(turn.campaign, turn.world);
    if (!errors.empty()) {
      // In mid-turn, some violations are resolved by a later step.
      for (const Message& prior_error : find_invariant_violations(turn.campaign, world_before))
        std::erase(errors, prior_error);
    }
    if (errors.empty() || last_handler == nullptr) return std::nullopt;
    throw lua::ScriptError({.cause = {"would-break-game"_msg, {{"fault", make_message_argument(errors.front())}}},
                            .line = last_handler->line,
                            .file = last_handler->file});
  } catch (const lua::ScriptError& error) {
    turn.world = std::move(world_before);
    turn.input_result = std::move(result_before);
    return error;
  }
}

Value make_error_arguments(const lua::ScriptError& error) {
  const Diagnostic& diagnostic = error.diagnostic;
  return {{"file", diagnostic.file},
          {"line", diagnostic.line},
          {"why", make_message_argument(diagnostic.cause)},
          {"suggestion", diagnostic.suggestion}};
}

Message describe_job(const TurnContext& turn, const Job& job) {
  if (job.kind == Job::Kind::step) return {"script-job-step"_msg, {{"name", job.name}}};
  const std::string& player_name = turn.get_player_name(job.player_id);
  if (job.kind == Job::Kind::answer)
    return {"script-job-answer"_msg, {{"player", player_name}, {"topic", job.order.subject}}};
  return {"script-job-order"_msg, {{"player", player_name}, {"order", turn.campaign.rules.format_order(job.order)}}};
}

void refer_failure(TurnContext& turn, const Job& job, const lua::ScriptError& error) {
  Question question{.kind = std::string(script_failure_kind),
                    .subject = std::to_string(turn.world.last_queue_number),
                    .prompt = {"script-failed"_msg, make_error_arguments(error)},
                    .details = {{"script-rolled-back"_msg, {{"job", make_message_argument(describe_job(turn, job))}}}},
                    .on_timeout = {"script-silence-skips"_msg},
                    .sample_answers = {make_ruling({{"skip", true}}), make_ruling({{"retry", true}})},
                    .time_limit = get_house_rules(turn.campaign).ruling_time,
                    .related_player = job.player_id == referee ? no_player : job.player_id};
  attach_job(job, question);
  turn.ask_question(referee, std::move(question));
}

Message skip_job(TurnContext& turn, const Job& job) {
  const Message skip_message{"script-skipped"_msg, {{"job", make_message_argument(describe_job(turn, job))}}};
  if (!job.paid_amounts.empty()) add_amounts(turn.campaign, turn.get_army(job.player_id), job.paid_amounts);
  notify_audience(turn, job.player_id, skip_message);
  return {"script-you-skipped"_msg};
}

Message apply_failure_ruling(TurnContext& turn, const Question& question, const Order& ruling) {
  if (ruling.has_field("skip") && ruling.has_field("retry")) reject_order("house-one-ruling"_msg);
  const Job job = get_job(question);
  if (ruling.has_field("skip")) return skip_job(turn, job);
  if (const auto error = try_run_jobs(turn, {&job, 1})) reject_order("script-failed"_msg, make_error_arguments(*error));
  return {"script-retried"_msg};
}

}  // namespace

void attach_job(const Job& job, Question& question) { question.prompt.arguments.set("pending", stored::to_value(job)); }

Job get_job(const Question& question) {
  Job job;
  stored::from_value(question.prompt.arguments["pending"], job);
  return job;
}

void run_jobs(TurnContext& turn, const std::vector<Job>& jobs) {
  if (get_house_rules(turn.campaign).scripts.empty()) {
    for (const Job& job : jobs) execute_job(turn, job);
    return;
  }
  // Each attempt copies the world, so jobs are tried one by one only once some job has failed.
  if (jobs.size() > 1 && !try_run_jobs(turn, jobs)) return;
  for (const Job& job : jobs) {
    if (const auto error = try_run_jobs(turn, {&job, 1})) refer_failure(turn, job, *error);
  }
}

// `TurnContext::wait_for_answers` would open a window, whose closing would time out other mechanics' questions. These
// questions have their own time limits, which suffice to block the turn.
void run_step_jobs(TurnContext& turn, const std::vector<Job>& jobs) {
  run_jobs(turn, jobs);
  Time due_time;
  has_question(turn.world, [&](const Question& question) {
    if (question.blocks_turn && question.time_limit)
      due_time = std::max(due_time, question.get_due_time(infinite_time));
    return false;
  });
  if (due_time == Time()) return;
  turn.world.public_state.phase = Message{"house-phase"_msg};
  turn.world.public_state.deadline = std::chrono::ceil<std::chrono::minutes>(due_time);
  turn.input_result.opened_window = true;
}

void warn_referee(TurnContext& turn, const lua::ScriptError& error, Message effect) {
  turn.set_question_open(referee, true,
                         {.kind = std::string(script_warning_kind),
                          .subject = error.diagnostic.file + ":" + std::to_string(error.diagnostic.line),
                          .prompt = {"script-failed"_msg, make_error_arguments(error)},
                          .details = {std::move(effect)},
                          .on_timeout = {"script-silence-lapses"_msg},
                          .sample_answers = {make_ruling({{"noted", true}})},
                          .time_limit = warning_timeout,
                          .blocks_turn = false});
}

void declare_script_failures(CampaignBuilder& builder) {
  builder->question_rules[std::string(script_failure_kind)] = {
      .on_timeout =
          [](TurnContext& turn, PlayerId, const Question& question) {
            skip_job(turn, get_job(question));
            return std::vector<Message>();
          },
      .ruling_fields = {field::make_flag("skip"), field::make_flag("retry")},
      .on_ruling = apply_failure_ruling};
  builder->question_rules[std::string(script_warning_kind)] = {
      .on_timeout = [](TurnContext&, PlayerId, const Question&) { return std::vector<Message>(); },
      .ruling_fields = {field::make_flag("noted")},
      .on_ruling = [](TurnContext&, const Question&, const Order&) { return Message{"script-noted"_msg}; }};
}

}  // namespace fieldpost::scripting

std::optional<fieldpost::Diagnostic> fieldpost::find_script_error(const Question& question) {
  if (question.kind != script_failure_kind && question.kind != script_warning_kind) return std::nullopt;
  const Value& arguments = question.prompt.arguments;
  return Diagnostic{.cause = {MessageKey(arguments["why"]["$note"].get_text()), arguments["why"]["facts"]},
                    .line = static_cast<int>(arguments["line"].get_number()),
                    .suggestion = arguments["suggestion"].get_text(),
                    .file = arguments["file"].get_text()};
}
