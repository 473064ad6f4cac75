#include "engine/rules/styles.hpp"

#include "base/text.hpp"

namespace fieldpost {

int Styles::get_aggression(const std::string& style) const {
  return static_cast<int>(styles.end() - std::find(styles.begin(), styles.end(), style));
}

int Styles::get_rating(const std::string& faction, const std::vector<const Force*>& forces) const {
  int rating = base_rating;
  for (const auto& [name, faction_rating] : faction_ratings) {
    if (fold_case(name) == fold_case(faction)) rating = faction_rating;
  }
  const bool has_command = std::ranges::any_of(forces, [&](const Force* force) { return force->slot == command_slot; });
  return has_command ? rating : rating - rating_lost_without_command;
}

std::string Styles::get_dominant_style(const TurnContext& turn, const std::string& roll_label,
                                       const std::vector<const Force*>& forces) const {
  std::map<std::string, Points> points_by_style;
  for (const Force* force : forces) {
    points_by_style[force->style.empty() ? standing_style : force->style] += force->get_points();
  }
  const auto points = points_by_style | std::views::values | std::ranges::to<std::vector>();
  const std::vector<std::string> names = get_keys(points_by_style);
  return names[turn.pick_highest("style " + roll_label, names, points)];
}

}  // namespace fieldpost
