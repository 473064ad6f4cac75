#include "daemon/presentation/player_models.hpp"

#include <set>

#include "base/text.hpp"
#include "daemon/presentation/gazette_model.hpp"
#include "daemon/presentation/order_form.hpp"

namespace fieldpost {
namespace {

// Every player receives the same news, which would otherwise dominate the reports of a large game.
constexpr std::size_t max_news_count = 20;

// Returns the units of `sides`, named as a result command refers to them.
Value make_result_form(const Rules& rules, const Value& sides) {
  std::multiset<std::string> names;
  for (const Value& side : sides.get_items()) {
    for (const Value& unit : side["units"].get_items()) names.insert(fold_case(unit.at("name").get_text()));
  }
  Value::Items units;
  for (const Value& side : sides.get_items()) {
    if (side["absent"].get_bool()) continue;
    for (const Value& unit : side["units"].get_items()) {
      if (unit["no_losses"].get_bool()) continue;
      const bool needs_owner = !side["yours"].get_bool() && names.count(fold_case(unit.at("name").get_text())) > 1;
      units.push_back({{"unit", quote_subject(rules, unit.at("name").get_text())},
                       {"of", needs_owner ? quote_subject(rules, side["player"].get_text()) : ""},
                       {"field", unit["losses_field"]}});
    }
  }
  return units;
}

}  // namespace

Value make_report_model(const Rules& rules, const View& view) {
  const PublicState& public_state = *view.public_state;
  std::vector<Event> news;
  int omitted_count = 0;
  for (const Event& event : public_state.news) {
    if (event.turn != public_state.get_last_closed_turn() || is_story(event)) continue;
    // The result of the player's own battle is already among their events.
    const auto is_same_event = [&](const Event& own) { return own.turn == event.turn && own.message == event.message; };
    if (event.message.key.starts_with("battle-") && std::ranges::any_of(view.events, is_same_event)) continue;
    if (news.size() < max_news_count) {
      news.push_back(event);
    } else {
      ++omitted_count;
    }
  }
  Value model = make_document(rules, view);
  model.set("news", make_document(news, public_state.get_last_closed_turn()));
  model.set("more_news", omitted_count);
  if (public_state.orders_closed) model.set("sample_order", {});
  return model;
}

Value make_battle_sheet_model(const Rules& rules, const View& view, const Battle& battle) {
  Value sheet = make_document(rules, *view.public_state, battle, view.player_id);
  sheet.set("to_fight", !battle.verdict && battle.claims.empty() && !battle.find_side(view.player_id)->is_absent);
  sheet.set("subject", quote_subject(rules, battle.name));
  sheet.set("result_form", make_result_form(rules, sheet["sides"]));
  return sheet;
}

}  // namespace fieldpost
