#include "daemon/presentation/gazette_model.hpp"

#include "engine/view/document.hpp"

namespace fieldpost {
namespace {

// Every player receives the gazette, so without limits the size of a turn's mail would be quadratic in the player
// count.
constexpr std::size_t max_column_events = 20;
constexpr std::size_t max_story_count = 12;
constexpr std::size_t max_standing_count = 20;

std::string get_column_name(const Event& event) {
  const std::string& key = event.message.key;
  if (is_story(event)) return "stories";
  if (key.starts_with("battle-")) return "battles";
  if (key.starts_with("place-")) return "territory";
  return key == "honours"_msg ? "honours" : "notices";
}

}  // namespace

bool is_story(const Event& event) { return event.message.key == "story"_msg; }

std::optional<Value> make_gazette_model(const Rules& rules, const PublicState& public_state) {
  const int turn = public_state.turn - 1;
  std::map<std::string, std::vector<Event>> columns;
  for (const Event& event : public_state.news) {
    if (event.turn == turn) columns[get_column_name(event)].push_back(event);
  }
  if (columns.empty()) return std::nullopt;
  Value::Items standing_rows = make_standings(public_state).get_items();
  standing_rows.resize(std::min(standing_rows.size(), max_standing_count));
  Value model{{"campaign", rules.title},
              {"turn", turn},
              {"last_turn", turn},
              {"over", public_state.is_over},
              {"correction", public_state.is_correction},
              {"standings", std::move(standing_rows)}};
  std::size_t omitted_count = 0;
  for (auto& [name, events] : columns) {
    const std::size_t max_count = name == "stories" ? max_story_count : max_column_events;
    if (events.size() > max_count) {
      // Rotates the range each turn, so that the same players' events are not always omitted.
      const auto first_index = static_cast<std::ptrdiff_t>((turn - 1) * max_count % events.size());
      std::rotate(events.begin(), events.begin() + first_index, events.end());
      omitted_count += events.size() - max_count;
      events.resize(max_count);
    }
    model.set(name, make_document(events, turn));
  }
  model.set("more_news", omitted_count);
  return model;
}

}  // namespace fieldpost
