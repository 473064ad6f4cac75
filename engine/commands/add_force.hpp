#pragma once

#include "engine/turn/turn.hpp"

// The referee's `add`, which takes every field that a force has in play or in a setup.
namespace fieldpost {

// Returns the verb `add` of `campaign`. Call after every mechanic has declared its setup keys.
Verb make_add_verb(const Campaign& campaign);

// Adds the force, or the unit, that `order` describes to the army of `owner`.
void add_force_to_army(TurnContext& turn, PlayerId owner, const Order& order);

}  // namespace fieldpost
