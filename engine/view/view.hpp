#pragma once

#include <vector>

#include "engine/model/battle.hpp"
#include "engine/model/game_state.hpp"
#include "engine/model/question.hpp"

namespace fieldpost {

// The state of one player that is hidden from the others.
struct PrivateState {
  Army army;
  std::vector<Order> orders;  // standing orders
  bool ready = false;
  std::vector<Question> questions;
  std::vector<Sighting> sightings;
  std::vector<Event> events;
  FIELDPOST_RECORD("army", army, "orders", orders, "ready", ready, "questions", questions, "sightings", sightings,
                   "events", events)
};

// All that one player may see. It points to the game's `PublicState`, and must not outlive it.
struct View : PrivateState {
  const PublicState* public_state = nullptr;
  PlayerId player_id = no_player;
  std::vector<Battle> battles;

  const Map& get_map() const { return public_state->map; }
  const std::string& get_player_name() const { return public_state->get_player_name(player_id); }
  const Battle* find_battle_at(PlaceId place) const { return find_by(battles, &Battle::location, place); }

  // Returns the player's force called `force_name`. Calls `reject_order` if there is none.
  Force& get_force(std::string_view force_name);
  const Force& get_force(std::string_view force_name) const;
};

}  // namespace fieldpost
