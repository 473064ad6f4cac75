#pragma once

#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

// Forces, battles and, in orders, players are identified by name. This finds those references in
// the stored form of a record, whose keys never change, so it needs no mechanic's types. A mechanic
// that stores a name under a new key adds that key to the tables in references.cpp.
namespace fieldpost {

struct NameChange {
  enum class Kind { force, player, battle };
  Kind kind = Kind::force;
  PlayerId player = no_player;  // the renamed player, or the owner of the force
  std::string old_name;
  std::string new_name;
};

// Returns `stored` with every reference renamed. `owner` is the player to whom the force names in `stored` belong,
// unless a nested record names another; it may be `no_player`.
Value rename_references(const Campaign& campaign, const World& world, const NameChange& change, const Value& stored,
                        PlayerId owner);

}  // namespace fieldpost
