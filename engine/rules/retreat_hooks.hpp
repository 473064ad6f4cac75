#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// One player's forces that must leave a battle, and came to it from one place.
struct Retreat {
  PlayerId owner;
  PlaceId from;
  PlaceId origin;
  std::vector<Force*> forces;
  std::vector<PlaceId> open_places;  // neighbours not blocked by an enemy, battle or rule
};

struct RetreatHooks {
  using PlacePredicate = std::function<bool(const TurnContext&, const Retreat&, PlaceId)>;

  // More kinds of place that `retreat_to` may list.
  std::map<std::string, PlacePredicate> destination_kinds;
  std::vector<PlacePredicate> closure_checks;
  // Removes from `open_places` those that are too full for a retreat, unless none would be left.
  std::function<void(const TurnContext&, Retreat&)> remove_full_places;
  // How many models of an immobile force are abandoned when it retreats; all, if this is unset.
  std::function<int(const Battle&, PlayerId, const Force&)> count_immobile_models;
  // Each returns true if a force that the verdict would make retreat stays instead.
  std::vector<std::function<bool(const TurnContext&, const Battle&, PlayerId, const Force&)>> exemption_checks;
  // Called for a retreat with no destination. If unset, its forces are destroyed.
  std::function<void(TurnContext&, const Retreat&)> on_no_destination;
  std::vector<std::function<void(TurnContext&, const Retreat&)>> on_retreat;
  // Whether two players may share a place. If unset, team-mates may.
  std::function<bool(const World&, PlayerId, PlayerId)> can_share_place;
  bool per_force = false;  // each force retreats separately
};

}  // namespace fieldpost
