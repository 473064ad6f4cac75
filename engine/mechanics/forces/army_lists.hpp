#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

inline bool is_general(const Force& force) { return force.has_trait("general") && force.models > 0; }
inline bool is_character(const Force& force) { return force.has_trait("character") || force.has_trait("general"); }

// Returns true if `rules` reduce the wounds of a character who is killed, so that wounds must be recorded.
inline bool tracks_character_wounds(const Rules& rules) {
  return rules.settings.find("wounds_lost_by_a_death") != nullptr;
}

// Returns true if `order` adds a character and leaves their wounds at the default, which is 1.
bool omits_character_wounds(const Rules& rules, const Order& order);

struct CharacterLimit {
  int points_per_character = 0;
  int characters_always_allowed = 0;
  FIELDPOST_RECORD("points_per_character", points_per_character, "characters_always_allowed", characters_always_allowed)

  // Returns an error if `army` has too many characters.
  std::optional<Message> find_violation(const Army& army) const;
};

struct WargearAllowance {
  int wargear_allowance = 0;
  int character_wargear_allowance = 0;
  std::optional<int> army_wargear_allowance;  // unset: no limit
  FIELDPOST_RECORD("wargear_allowance", wargear_allowance, "character_wargear_allowance", character_wargear_allowance,
                   "army_wargear_allowance", army_wargear_allowance)

  int get_limit(const Force& force) const;
};

// Reclassifies `points` of the cost of the models of `force` as its wargear. Its total is unchanged.
void move_points_to_wargear(Force& force, Points points);

}  // namespace fieldpost
