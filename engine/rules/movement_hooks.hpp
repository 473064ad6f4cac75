#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

struct RouteHooks {
  // Set by a mechanic that closes some places to every move.
  std::function<bool(const Map&, PlaceId)> is_closed = [](const Map&, PlaceId) { return false; };
};

struct AlternationHooks {
  std::vector<std::function<void(TurnContext&)>> on_moves_begin;
  // True if enemies that start the phase in the place may leave it.
  std::vector<std::function<bool(const PublicState&, PlaceId)>> can_disengage;
  // True if the force must be its owner's first to move.
  std::vector<std::function<bool(const World&, PlayerId, const Force&)>> must_move_first;
  // Each returns the reason that the force cannot enter the place, if any.
  std::vector<std::function<std::optional<Message>(const TurnContext&, PlayerId, const Force&, PlaceId)>> entry_checks;
  // These take the moving force by name, because they may add forces and invalidate references.
  std::vector<std::function<void(TurnContext&, PlayerId, const std::string&, PlaceId)>> before_entering;
  std::vector<std::function<void(TurnContext&, PlayerId, const Force&)>> on_stay;
};

}  // namespace fieldpost
