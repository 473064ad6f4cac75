#pragma once

#include "engine/turn/turn.hpp"

// A detachment acts as a separate army until it rejoins its parent.
namespace fieldpost {

// Returns the name of the army that `force` was split from, or else its own.
std::string get_parent_army(const Force& force);

// Splits `points` off the force `name`, in place. Invalidates references to the forces of `army`.
Force& create_detachment(Army& army, const std::string& name, int points);

// Removes all parent links to and from the force `name`.
void clear_parent_links(Army& army, const std::string& name);

// Adds the points and units of the force `name` to `target`, and removes it from `army`.
void merge_army(Army& army, const std::string& target, const std::string& name);

void rejoin_detachments(TurnContext& turn);

}  // namespace fieldpost
