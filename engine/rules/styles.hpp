#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// Movement styles and command ratings.
struct Styles {
  std::vector<std::string> styles;  // of a move, the most aggressive first
  std::string standing_style;
  int base_rating = 0;
  std::map<std::string, int> faction_ratings;
  std::string command_slot;
  int rating_lost_without_command = 0;
  FIELDPOST_RECORD("styles", styles, "standing_style", standing_style, "base_rating", base_rating, "faction_ratings",
                   faction_ratings, "command_slot", command_slot, "rating_lost_without_command",
                   rating_lost_without_command)

  // Higher is more aggressive; standing still is 0.
  int get_aggression(const std::string& style) const;
  int get_rating(const std::string& faction, const std::vector<const Force*>& forces) const;
  // Returns the style with the most points among `forces`. `roll_label` names the roll for a tie.
  std::string get_dominant_style(const TurnContext& turn, const std::string& roll_label,
                                 const std::vector<const Force*>& forces) const;
};

}  // namespace fieldpost
