#pragma once

#include "engine/turn/turn.hpp"

// The picks that a monster requires, from the campaign's table or the referee's precedents.
namespace fieldpost {

// Returns the picks of `monster` in halves, or `nullopt` if it is unclassified.
std::optional<int> find_monster_class(const Campaign& campaign, const Army& army, const std::string& monster);
// Returns the picks that an unclassified monster requires, in halves.
int get_default_monster_class(const Campaign& campaign);
std::vector<Message> describe_monster_precedents(const Army& army);
void declare_monsters(CampaignBuilder& builder);

}  // namespace fieldpost
