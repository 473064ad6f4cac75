#include "engine/turn/referee.hpp"

#include "base/text.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/invariants.hpp"
#include "engine/turn/referee_knowledge.hpp"
#include "engine/view/vocabulary.hpp"
#include "parser/free_text/completion.hpp"

namespace fieldpost {
namespace {

struct QueueSettings {
  Duration preview_time;
  FIELDPOST_RECORD("preview_time", preview_time)
};

Question get_queued_question(const World& world, const Order& order) {
  const Question* question = find_by(world.queue, &Question::number, parse_number(order.subject));
  if (question == nullptr) reject_order("no-such-item"_msg, {{"number", order.subject}});
  return *question;
}

// Sends `reason` to the player whom `question` concerns, or to the sides of its battle. Its other parties may not know
// that it exists.
void send_ruling_reason(TurnContext& turn, const Question& question, const std::string& reason) {
  const Message message{"ruling-reason"_msg, {{"number", question.number}, {"reason", reason}}};
  turn.record_event(referee, {"log-ruling-reason"_msg, message.arguments});
  const auto battle = turn.world.battles.find(question.subject);
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const bool is_side = question.related_player == no_player && battle != turn.world.battles.end() &&
                         battle->second.find_side(player_id) != nullptr;
    if (player_id == question.related_player || is_side)
      turn.send_notice(player_id, {message.key, {{"reason", reason}}});
  }
}

Message apply_ruling(TurnContext& turn, const Question& question, const Order& ruling) {
  const QuestionRule& rule = turn.campaign.question_rules.at(question.kind);
  const auto is_unknown_field = [&](const Value::Member& member) {
    return find_by(rule.ruling_fields, &Field::keyword, member.first) == nullptr;
  };
  // Every ruling can have a reason. A question kind that declares the field `because` forwards the reason itself.
  const std::string reason = ruling.get_text("because");
  const bool passes_reason = find_by(rule.ruling_fields, &Field::keyword, "because") != nullptr;
  Value::Members decision_fields = ruling.fields.get_members();
  std::erase_if(decision_fields, [](const Value::Member& member) { return member.first == "because"; });
  if (decision_fields.empty() || std::ranges::any_of(decision_fields, is_unknown_field)) {
    std::vector<std::string> sample_lines;
    for (const Order& sample : question.sample_answers) {
      sample_lines.push_back(format_command(sample, turn.campaign.get_referee_command("rule").verb));
    }
    reject_order("ruling-unfit"_msg, {{"number", question.number}, {"answers", join(sample_lines, "; ")}});
  }
  turn.withdraw_question(referee, question.kind, question.subject);
  if (reason.empty() || passes_reason) return rule.on_ruling(turn, question, ruling);
  Order ruling_without_reason = ruling;
  ruling_without_reason.fields = std::move(decision_fields);
  Message message = rule.on_ruling(turn, question, ruling_without_reason);
  send_ruling_reason(turn, question, reason);
  return message;
}

void declare_preview(CampaignBuilder& builder) {
  builder.load_settings<QueueSettings>();
  builder->question_rules["preview"] = {.on_timeout =
                                            [](TurnContext& turn, PlayerId, const Question&) {
                                              turn.world.window.is_previewed = true;
                                              return std::vector<Message>();
                                            },
                                        .ruling_fields = {field::make_flag("release")},
                                        .on_ruling = [](TurnContext& turn, const Question&, const Order&) -> Message {
                                          turn.world.window.is_previewed = true;
                                          return {"preview-released"_msg};
                                        }};
  builder.add_referee_command({"preview", field::make_choice("", {"on", "off"})},
                              [](TurnContext& turn, const Order& order) {
                                turn.world.preview_enabled = order.subject == "on";
                                return Message{turn.world.preview_enabled ? "preview-on"_msg : "preview-off"_msg};
                              });
}

GameVocabulary make_referee_vocabulary(const Campaign& campaign, const World& world) {
  return {world.public_state, [&](std::string_view kind) {
            const auto provider = campaign.referee_name_providers.find(std::string(kind));
            return provider == campaign.referee_name_providers.end() ? std::vector<std::string>()
                                                                     : provider->second(world);
          }};
}

}  // namespace

void declare_queue(CampaignBuilder& builder) {
  declare_preview(builder);
  builder.add_referee_command({"approve", field::mark_list(field::make_number(""))},
                              [](TurnContext& turn, const Order& order) {
                                const Question question = get_queued_question(turn.world, order);
                                return apply_ruling(turn, question, question.sample_answers.front());
                              });
  Verb verb{"rule", field::make_number(""), {field::mark_optional(field::make_prose("because"))}};
  for (const auto& rule_entry : builder->question_rules) {
    for (const Field& ruling_field : rule_entry.second.ruling_fields) {
      if (find_by(verb.fields, &Field::keyword, ruling_field.keyword) == nullptr) {
        verb.fields.push_back(field::mark_optional(ruling_field));
      }
    }
  }
  // Prose takes the rest of a line, so it is written last.
  std::ranges::stable_partition(verb.fields,
                                [](const Field& ruling_field) { return ruling_field.type != Field::Type::prose; });
  builder.add_referee_command(verb, [](TurnContext& turn, const Order& order) {
    return apply_ruling(turn, get_queued_question(turn.world, order), order);
  });
}

void request_preview(TurnContext& turn) {
  turn.ask_question(referee, {.kind = "preview",
                              .prompt = {"asks-preview"_msg, {{"turn", turn.world.public_state.turn}}},
                              .on_timeout = {"silence-preview"_msg},
                              .sample_answers = {make_ruling({{"release", true}})},
                              .time_limit = turn.campaign.get_settings<QueueSettings>().preview_time});
}

ParsedOrders parse_referee_commands(const Campaign& campaign, const World& world, std::string_view text,
                                    bool hides_secrets) {
  const GameVocabulary names = make_referee_vocabulary(campaign, world);
  const RefereeKnowledge knowledge(campaign, world, names, hides_secrets);
  free_text::FreeTextReader reader(campaign.referee_verbs, knowledge, campaign.rules.settings["wording"]);
  return parse_orders(text, campaign.referee_verbs, names, &reader);
}

std::optional<std::string> complete_referee_proposal(const Campaign& campaign, const World& world,
                                                     const Proposal& proposal, std::string_view reply_line,
                                                     bool hides_secrets) {
  const GameVocabulary names = make_referee_vocabulary(campaign, world);
  const RefereeKnowledge knowledge(campaign, world, names, hides_secrets);
  free_text::FreeTextReader reader(campaign.referee_verbs, knowledge, campaign.rules.settings["wording"]);
  const bool is_order = !parse_orders(reply_line, campaign.referee_verbs, names).commands.empty();
  return free_text::complete_proposal(proposal, reply_line, is_order, reader);
}

void execute_referee_command(TurnContext& turn, const Order& order) {
  World world_before = turn.world;
  InputResult result_before = turn.input_result;
  try {
    const RefereeCommand& referee_command = turn.campaign.get_referee_command(order.verb);
    if (turn.world.public_state.is_over && !referee_command.allowed_after_game_end) reject_order("game-over"_msg);
    Message message = referee_command.execute(turn, order);
    std::vector<Message> errors = find_invariant_violations(turn.campaign, turn.world);
    // An existing violation must not prevent the referee from fixing it.
    if (!errors.empty()) {
      for (const Message& prior_error : find_invariant_violations(turn.campaign, world_before))
        std::erase(errors, prior_error);
    }
    if (!errors.empty()) reject_order("would-break-game"_msg, {{"fault", make_message_argument(errors.front())}});
    turn.input_result.receipt.accepted.push_back({order, std::move(message)});
  } catch (const ValidationError& validation_error) {
    turn.world = std::move(world_before);
    turn.input_result = std::move(result_before);
    turn.input_result.receipt.add_rejection(order, validation_error.diagnostics.front().cause);
  }
}

}  // namespace fieldpost
