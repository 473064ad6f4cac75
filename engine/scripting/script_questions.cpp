// Multiple-choice questions from a script to a player or to the referee.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/scripting/jobs.hpp"

namespace fieldpost::scripting {
namespace {

constexpr const char* scripted_kind = "answer";
constexpr std::size_t max_scripted_choices = 20;
constexpr std::size_t max_open_questions = 100;

struct QuestionArgument {
  std::string handler;
  std::string topic;
  std::string text;
  std::vector<std::string> choices;
  std::string default_choice;
  std::optional<Duration> time_limit;
  bool blocks_turn = false;
  FIELDPOST_RECORD("handler", handler, "topic", topic, "text", text, "choices", choices, "if_silent", default_choice,
                   "within", time_limit, "holds_turn", blocks_turn)
};

std::string get_choice(const Order& answer) { return answer.get_text(answer.verb == "rule" ? "answer" : "with"); }

std::vector<std::string> get_open_choices(const std::vector<Question>& questions) {
  std::vector<std::string> choices;
  for (const Question& pending_question : questions) {
    if (pending_question.kind != scripted_kind) continue;
    for (const Order& answer : pending_question.sample_answers) choices.push_back(get_choice(answer));
  }
  return choices;
}

// Two open questions may share a choice, and spell it differently.
std::string match_offered_choice(const Question& question, const Order& answer) {
  const std::vector<std::string> offered_choices = get_open_choices({question});
  for (const std::string& choice : offered_choices) {
    if (fold_case(choice) == fold_case(get_choice(answer))) return choice;
  }
  reject_order("script-not-offered"_msg, {{"choices", join(offered_choices, ", ")}});
}

const Question& get_question(const std::vector<Question>& questions, const Order& order) {
  const auto found = std::ranges::find_if(questions, [&](const Question& pending_question) {
    return pending_question.matches(scripted_kind, order.subject);
  });
  if (found == questions.end()) reject_order("script-answered-already"_msg);
  return *found;
}

Message apply_answer(TurnContext& turn, const Question& question, const std::string& choice) {
  Job job = get_job(question);
  job.order.fields = {{"with", choice}};
  run_jobs(turn, {job});
  return {"script-answer-taken"_msg, {{"topic", job.order.subject}, {"choice", choice}}};
}

void process_scripted_answer(TurnContext& turn, PlayerId player_id, const Order& order) {
  const Question question = get_question(turn.world.get_questions(player_id), order);
  turn.withdraw_question(player_id, question.kind, question.subject);
  apply_answer(turn, question, match_offered_choice(question, order));
}

// If the player is exempt from the timeout, the question is referred to the referee.
std::vector<Message> apply_default_answer(TurnContext& turn, PlayerId player_id, const Question& question) {
  const Message* exemption = turn.find_exemption(player_id, question.kind, question.subject);
  if (exemption == nullptr) return {apply_answer(turn, question, get_choice(question.sample_answers.front()))};
  Question referred_question = question;
  referred_question.subject = turn.get_player_name(player_id) + ": " + question.subject;
  referred_question.details = {
      {"excused"_msg, {{"player", turn.get_player_name(player_id)}, {"why", make_message_argument(*exemption)}}}};
  referred_question.time_limit = get_house_rules(turn.campaign).ruling_time;
  referred_question.related_player = player_id;
  for (Order& answer : referred_question.sample_answers) answer = make_ruling({{"answer", get_choice(answer)}});
  turn.ask_question(referee, std::move(referred_question));
  return {{"script-answer-referred"_msg}};
}

}  // namespace

void ask_script_question(TurnContext& turn, PlayerId player_id, const Value& config) {
  Deserializer deserializer;
  QuestionArgument request;
  deserializer.read_value(config, "question", request);
  deserializer.throw_if_errors();
  if (get_house_rules(turn.campaign).find_handler("answer", request.handler) == nullptr)
    reject_order("script-no-answer-handler"_msg, {{"name", request.handler}});
  if (request.choices.size() > max_scripted_choices || turn.world.get_questions(player_id).size() >= max_open_questions)
    reject_order("script-asks-too-much"_msg, {{"choices", max_scripted_choices}, {"open", max_open_questions}});
  const auto validate_name = [](std::string& name) {
    if (const auto key = find_name_error(name)) reject_order(*key, {{"name", name}, {"most", max_name_length}});
    name = normalize_name(name);
  };
  validate_name(request.topic);
  std::ranges::for_each(request.choices, validate_name);
  const std::string default_choice =
      deserializer.match_choice("if_silent", normalize_name(request.default_choice), request.choices, 0);
  deserializer.throw_if_errors();
  // The first answer is the default for any recipient, and the referee's proposed ruling.
  std::ranges::stable_partition(request.choices, [&](const auto& choice) { return choice == default_choice; });
  Question question{.kind = scripted_kind,
                    .subject = player_id == referee ? request.handler + " " + request.topic : request.topic,
                    .prompt = make_literal_message(request.text),
                    .on_timeout = {"script-silence-answers"_msg, {{"choice", default_choice}}},
                    .time_limit = std::max<Duration>(
                        request.time_limit.value_or(get_house_rules(turn.campaign).ruling_time), std::chrono::hours(1)),
                    .blocks_turn = request.blocks_turn};
  for (const std::string& choice : request.choices) {
    question.sample_answers.push_back(player_id == referee ? make_ruling({{"answer", choice}})
                                                           : make_order("answer", request.topic, {{"with", choice}}));
  }
  attach_job({Job::Kind::answer, request.handler, player_id, make_order("answer", request.topic)}, question);
  // Asking again would drop the first question without its default.
  if (turn.world.find_question(player_id, question.kind, question.subject) == nullptr)
    turn.ask_question(player_id, std::move(question));
}

void declare_script_questions(CampaignBuilder& builder) {
  builder->rules.name_providers["topic"] = [](const View& view) {
    std::vector<std::string> topics;
    for (const Question& pending_question : view.questions) {
      if (pending_question.kind == scripted_kind) topics.push_back(pending_question.subject);
    }
    return topics;
  };
  builder->rules.name_providers["option"] = [](const View& view) { return get_open_choices(view.questions); };
  builder->referee_name_providers["option"] = [](const World& world) { return get_open_choices(world.queue); };
  builder.add_order({.verb = {"answer",
                              field::make_name("", "topic"),
                              {field::make_name("with", "option")},
                              {"script-answer-help"_msg}},
                     .effect = OrderRule::Effect::immediate,
                     .stage = stage::answering,
                     .conflict_group = "answer",
                     .dry_run_order = [](View& view, Order& order) -> Message {
                       const std::string choice = match_offered_choice(get_question(view.questions, order), order);
                       return {"script-answer-taken"_msg, {{"topic", order.subject}, {"choice", choice}}};
                     }},
                    process_scripted_answer);
  builder->question_rules[scripted_kind] = {
      .on_timeout = apply_default_answer,
      .ruling_fields = {field::make_name("answer", "option")},
      .on_ruling = [](TurnContext& turn, const Question& question, const Order& answer) {
        return apply_answer(turn, question, match_offered_choice(question, answer));
      }};
}

}  // namespace fieldpost::scripting
