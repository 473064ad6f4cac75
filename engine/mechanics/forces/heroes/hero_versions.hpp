#pragma once

#include "engine/turn/turn.hpp"

// Detects leaders whose names suggest another version of a hero that `hero_versions` does not list. Such a leader
// serves only once the referee allows it.
namespace fieldpost {

// Returns true if `name` and `hero_name` are the same apart from titles and epithets, as are "Orrin the Grey", "King
// Orrin" and "Orrin Stormcrow".
bool resembles_hero_name(std::string_view name, std::string_view hero_name);

// A hero or captain who has just joined a force.
struct NewLeader {
  PlayerId owner = no_player;
  std::string force_name;
  std::string name;
};

// Removes each of `leaders` who resembles a serving or barred hero, and asks the referee about
// them. Among new leaders who resemble each other, a die chooses the one who is kept.
void refer_similar_leaders(TurnContext& turn, std::vector<NewLeader> leaders);

void declare_hero_version_question(CampaignBuilder& builder);

}  // namespace fieldpost
