#pragma once

#include "engine/scripting/definitions.hpp"

namespace fieldpost::scripting {

// Work that may run a script, and so is executed atomically.
struct Job {
  enum class Kind {
    step,
    order,          // validated, paid for, and executed or referred to the referee
    allowed_order,  // paid for already
    answer,
  };
  Kind kind = Kind::step;
  std::string name;  // of the step, the order or the question's handler
  PlayerId player_id = no_player;
  Order order;  // for an answer, its topic and the field `with`
  Amounts paid_amounts;
  FIELDPOST_RECORD("kind", kind, "name", name, "seat", player_id, "order", order, "paid", paid_amounts)
};

// Stores in `question` the `job` that its answer runs.
void attach_job(const Job& job, Question& question);
Job get_job(const Question& question);

// jobs.cpp. A job whose script fails is rolled back, and referred to the referee.
void run_jobs(TurnContext& turn, const std::vector<Job>& jobs);
// Like `run_jobs`, for a step of the turn, which then waits for any blocking question.
void run_step_jobs(TurnContext& turn, const std::vector<Job>& jobs);
// Asks the referee to acknowledge a script `error` that has changed nothing. `effect` describes its consequence.
void warn_referee(TurnContext& turn, const lua::ScriptError& error, Message effect);
void declare_script_failures(CampaignBuilder& builder);

// new_orders.cpp. These throw `lua::ScriptError`.
void start_custom_order(TurnContext& turn, const Job& job);
void execute_custom_order(TurnContext& turn, const Job& job);
void declare_custom_orders(CampaignBuilder& builder);

// script_questions.cpp
void declare_script_questions(CampaignBuilder& builder);
void ask_script_question(TurnContext& turn, PlayerId player_id, const Value& config);

}  // namespace fieldpost::scripting
