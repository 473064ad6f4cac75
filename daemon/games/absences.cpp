#include "daemon/games/absences.hpp"

#include <array>

#include "daemon/store/access_grants.hpp"

namespace fieldpost {
namespace {

// Returns nullopt if an absence does not change the effect of a timeout.
std::optional<Message> describe_excused_timeout(Message message) {
  if (message.key == "silence-orders"_msg) {
    message.arguments.set("cost", make_message_argument({"miss-waived-while-away"_msg}));
    return message;
  }
  if (message.key == "silence-losses"_msg) return Message{"silence-losses-while-away"_msg};
  if (std::ranges::contains(std::array{"silence-result"_msg, "silence-agree"_msg, "script-silence-answers"_msg},
                            message.key))
    return Message{message.arguments["may_be_diced"].get_bool() ? "silence-diced-while-away"_msg
                                                                : "silence-while-away"_msg};
  return std::nullopt;
}

}  // namespace

bool is_absent_for(Store& store, const Game& game, PlayerId player_id, const Question& question) {
  const Time due_time = question.get_due_time(game.get_world().public_state.deadline);
  Duration absent_duration{};
  for (const Absence& absence : list_player_absences(store, game.get_id(), player_id)) {
    if (absence.start_time <= due_time && due_time <= absence.end_time) return true;
    absent_duration +=
        std::max(std::min(absence.end_time, due_time) - std::max(absence.start_time, question.asked_at), Duration());
  }
  return absent_duration > Duration() && 2 * absent_duration > due_time - question.asked_at;
}

std::vector<Question> list_excused_questions(Store& store, const Game& game, PlayerId player_id) {
  std::vector<Question> questions;
  if (player_id == referee) return questions;
  for (const Question& question : game.get_world().get_questions(player_id)) {
    std::optional<Message> message = describe_excused_timeout(question.on_timeout);
    if (!message || !is_absent_for(store, game, player_id, question)) continue;
    questions.emplace_back(question).on_timeout = std::move(*message);
  }
  return questions;
}

void apply_absence_messages(const std::vector<Question>& questions, Value& model) {
  if (questions.empty() || model["owed"].get_items().empty()) return;
  Value::Items pending_items = model["owed"].get_items();
  for (Value& item : pending_items) {
    item.set("like_next", false);
    for (const Question& question : questions) {
      if (question.matches(item["kind"].get_text(), item["subject"].get_text()))
        item.set("on_silence", make_message_argument(question.on_timeout));
    }
  }
  model.set("owed", std::move(pending_items));
}

}  // namespace fieldpost
