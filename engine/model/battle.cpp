#include "engine/model/battle.hpp"

namespace fieldpost {

const Troop* Side::find_troop(std::string_view unit) const {
  for (const Troop& troop : troops) {
    if (troop.force.name == unit) return &troop;
  }
  return nullptr;
}

Points Side::get_points() const {
  Points total = 0;
  for (const Troop& troop : troops) total += troop.force.get_points();
  return total;
}

bool Battle::are_allied(PlayerId player_a, PlayerId player_b) const {
  const Side* side_a = find_side(player_a);
  const Side* side_b = find_side(player_b);
  return side_a != nullptr && side_b != nullptr &&
         (player_a == player_b || (!side_a->team.empty() && side_a->team == side_b->team));
}

const Order* Battle::find_accepted_claim(std::string_view verb, PlayerId owner, std::string_view unit) const {
  for (const Claim& claim : claims) {
    if (claim.is_accepted && claim.unit_owner == owner && claim.statement.verb == verb &&
        claim.statement.subject == unit) {
      return &claim.statement;
    }
  }
  return nullptr;
}

}  // namespace fieldpost
