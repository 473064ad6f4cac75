#include "engine/turn/overview.hpp"

#include "engine/view/document.hpp"

namespace fieldpost {

Value make_queue_document(const Campaign& campaign, const World& world) {
  Value::Items items;
  for (const Question& question : world.queue) {
    std::vector<std::string> answer_lines;
    for (const Order& answer : question.sample_answers) {
      answer_lines.push_back(format_command(answer, campaign.get_referee_command("rule").verb));
    }
    Value& item = items.emplace_back(make_document(world.public_state, question, answer_lines));
    item.set("id", question.number);
    item.set("clause", campaign.rules.find_clause(question.prompt));
    item.set("is_purchase", question.kind == "purchase");
    item.set("proposed", answer_lines.front());
    item.set("alternatives", std::vector<std::string>(answer_lines.begin() + 1, answer_lines.end()));
  }
  return items;
}

Value make_referee_summary(const Campaign& campaign, const World& world) {
  const PublicState& public_state = world.public_state;
  Value::Items players;
  for (const PlayerId player_id : world.get_participants()) {
    if (player_id == referee) continue;
    Value::Items pending_questions;
    for (const Question& question : world.get_questions(player_id)) {
      pending_questions.push_back({{"kind", question.kind},
                                   {"subject", question.subject},
                                   {"due", make_time_argument(question.get_due_time(public_state.deadline))}});
    }
    players.push_back({{"name", public_state.get_player_name(player_id)},
                       {"out", world.is_eliminated(player_id)},
                       {"ready", world.get_player(player_id).ready},
                       {"owes", std::move(pending_questions)}});
  }
  return merge_values(make_header(campaign.rules, public_state),
                      {{"preview", world.preview_enabled},
                       {"players", std::move(players)},
                       {"queue", make_queue_document(campaign, world)},
                       {"log", make_document(world.log, public_state.get_last_closed_turn())},
                       {"log_since", make_document(world.log, public_state.get_last_closed_turn() + 1)},
                       {"news", make_document(public_state.news, public_state.get_last_closed_turn())},
                       {"standings", make_standings(public_state)}});
}

Value make_overview(const Campaign& campaign, const World& world) {
  Value document = make_referee_summary(campaign, world);
  Value::Items views;
  for (const PlayerId player_id : world.get_participants()) {
    if (player_id != referee) views.push_back(make_document(campaign.rules, make_view(world, player_id)));
  }
  document.set("views", std::move(views));
  Value::Items armies;
  for (const PlayerId player_id : world.get_active_players()) {
    if (!world.get_player(player_id).believed_army) continue;
    armies.push_back(make_document(campaign.rules, world.public_state, world.get_player(player_id).army));
    armies.back().set("name", world.public_state.get_player_name(player_id));
  }
  document.set("true_armies", std::move(armies));
  Value::Items battles;
  for (const auto& entry : world.battles) {
    battles.push_back(make_document(campaign.rules, world.public_state, entry.second, referee));
  }
  document.set("battles", std::move(battles));
  Value::Items rolls;
  const Dice& dice = world.dice;
  for (const auto& [label, value] : world.public_state.orders_closed ? dice.rolls : dice.last_turn_rolls) {
    rolls.push_back({{"for", label}, {"value", value}});
  }
  document.set("rolls", std::move(rolls));
  for (const auto& add_section : campaign.referee_section_writers) add_section(world, document);
  return document;
}

}  // namespace fieldpost
