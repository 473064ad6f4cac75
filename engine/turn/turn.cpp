#include "engine/turn/turn.hpp"

#include <numeric>

#include "engine/turn/deadlines.hpp"
#include "engine/turn/dice.hpp"
#include "engine/turn/membership.hpp"

namespace fieldpost {
namespace {

void set_answer_subjects(Question& question) {
  if (question.number == 0) return;
  for (Order& answer : question.sample_answers) answer.subject = std::to_string(question.number);
}

}  // namespace

int TurnContext::roll_die(const std::string& purpose, int sides, int attempt) const {
  Dice& dice = world.dice;
  const std::string label = attempt == 0 ? purpose : purpose + " #" + std::to_string(attempt + 1);
  const auto fixed_entry = dice.fixed_rolls.find(purpose);
  if (fixed_entry != dice.fixed_rolls.end() && static_cast<std::size_t>(attempt) < fixed_entry->second.size()) {
    return dice.rolls[label] = std::clamp(fixed_entry->second[attempt], 1, sides);
  }
  const auto number = derive_number(dice.secret, std::to_string(world.public_state.turn) + " " + label);
  return dice.rolls[label] = static_cast<int>(number % sides) + 1;
}

std::size_t TurnContext::pick_by_roll(const std::string& purpose, const std::vector<std::string>& candidates,
                                      const std::vector<int>& bonuses) const {
  std::vector<std::size_t> leader_indexes(candidates.size());
  std::iota(leader_indexes.begin(), leader_indexes.end(), 0);
  for (int attempt = 0; leader_indexes.size() > 1; ++attempt) {
    std::map<int, std::vector<std::size_t>> indexes_by_total;
    for (const std::size_t index : leader_indexes) {
      const int bonus = bonuses.empty() ? 0 : bonuses[index];
      indexes_by_total[roll_die(purpose + " " + candidates[index], 6, attempt) + bonus].push_back(index);
    }
    leader_indexes = indexes_by_total.rbegin()->second;
  }
  return leader_indexes.front();
}

std::size_t TurnContext::pick_highest(const std::string& purpose, const std::vector<std::string>& candidates,
                                      const std::vector<Points>& scores) const {
  const Points max_score = *std::ranges::max_element(scores);
  std::vector<std::size_t> leader_indexes;
  std::vector<std::string> names;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (scores[index] != max_score) continue;
    leader_indexes.push_back(index);
    names.push_back(candidates[index]);
  }
  return leader_indexes[pick_by_roll(purpose, names)];
}

void TurnContext::ask_question(PlayerId player_id, Question question) const {
  withdraw_question(player_id, question.kind, question.subject);
  question.asked_at = input.now;
  question.turn = world.public_state.get_last_closed_turn() + 1;
  if (player_id != referee) postpone_past_holidays(campaign.calendar, question);
  if (player_id == referee) question.number = ++world.last_queue_number;
  set_answer_subjects(question);
  input_result.asked_questions.push_back({player_id, question.kind, question.subject});
  world.get_questions(player_id).push_back(std::move(question));
}

void TurnContext::set_question_open(PlayerId player_id, bool should_be_open, Question question) const {
  if (!should_be_open) return withdraw_question(player_id, question.kind, question.subject);
  for (Question& open_question : world.get_questions(player_id)) {
    if (!open_question.matches(question.kind, question.subject)) continue;
    // The referee's `approve` must mean the proposal that they were shown.
    const auto get_proposal = [](const Question& proposal_question) {
      return proposal_question.sample_answers.front().fields;
    };
    if (player_id == referee && get_proposal(open_question) != get_proposal(question)) break;
    open_question.details = std::move(question.details);
    open_question.on_timeout = std::move(question.on_timeout);
    open_question.sample_answers = std::move(question.sample_answers);
    return set_answer_subjects(open_question);
  }
  ask_question(player_id, std::move(question));
}

void TurnContext::withdraw_question(PlayerId player_id, std::string_view kind, std::string_view subject) const {
  std::erase_if(world.get_questions(player_id),
                [&](const Question& open_question) { return open_question.matches(kind, subject); });
}

bool TurnContext::wait_for_answers(Message phase, Time deadline, bool is_silent) const {
  if (!has_question(world, [](const Question& open_question) { return open_question.blocks_turn; })) return false;
  world.public_state.phase = std::move(phase);
  world.public_state.deadline = skip_holidays(campaign.calendar, std::chrono::ceil<std::chrono::minutes>(deadline));
  world.window = {.is_open = true, .is_silent = is_silent, .opened_at = input.now};
  input_result.opened_window = true;
  input_result.sends_reports = input_result.sends_reports || !is_silent;
  return true;
}

const Message* TurnContext::find_exemption(PlayerId player_id, std::string_view kind, std::string_view subject) const {
  for (const TimeoutExemption& exemption : input.exemptions) {
    if (exemption.player_id == player_id && exemption.kind == kind && exemption.subject == subject)
      return &exemption.reason;
  }
  return nullptr;
}

bool TurnContext::is_window_shortened() const {
  const Time deadline = world.public_state.deadline;
  return (input.is_forced && input.now < deadline) || deadline < world.window.superseded_deadline ||
         is_holiday(campaign.calendar, deadline);
}

void TurnContext::record_event(PlayerId player_id, Message message) const {
  if (player_id != referee && world.is_eliminated(player_id)) return;
  auto& events = player_id == referee ? world.log : world.get_player(player_id).events;
  events.push_back({world.public_state.turn, std::move(message)});
}

void TurnContext::publish_event(Message message) const {
  world.public_state.news.push_back({world.public_state.turn, std::move(message)});
}

void TurnContext::send_notice(PlayerId player_id, Message message) const {
  input_result.notices.push_back({player_id, "message", std::move(message)});
}

void TurnContext::broadcast_notice(const Message& message) const {
  for (const PlayerId player_id : world.get_active_players()) send_notice(player_id, message);
}

void TurnContext::run_refresh_steps() const {
  for (const std::string& step : campaign.refresh_steps) {
    TurnContext mutable_turn = *this;
    campaign.steps.at(step)(mutable_turn);
  }
}

void TurnContext::remove_player(PlayerId player_id) const {
  archive_player(*this, player_id);
  Player& player = world.get_player(player_id);
  player.army.forces.clear();
  player.army.holdings.clear();
  player.orders.clear();
  player.questions.clear();
  player.battles.clear();
  world.public_state.players[to_index(player_id)].is_eliminated = true;
  std::erase_if(world.queue, [&](const Question& open_question) { return open_question.related_player == player_id; });
  player.believed_army.reset();
  TurnContext mutable_turn = *this;
  for (const auto& hook : campaign.on_player_removed) hook(mutable_turn, player_id);
}

void TurnContext::end_game() const {
  world.public_state.is_over = true;
  world.public_state.paused = false;
  world.battles.clear();
  world.queue.clear();
  for (Player& player : world.players) {
    player.questions.clear();
    player.battles.clear();
  }
}

}  // namespace fieldpost
