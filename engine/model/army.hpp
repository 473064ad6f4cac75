#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/containers.hpp"
#include "engine/model/ids.hpp"
#include "engine/model/state.hpp"

namespace fieldpost {

using Points = std::int64_t;

// The fractional part of one model's cost, in lowest terms: 0 < numerator < denominator.
struct CostFraction {
  int numerator = 0;
  int denominator = 1;
  FIELDPOST_RECORD("numerator", numerator, "denominator", denominator)
  bool operator==(const CostFraction& other) const = default;
};

// A group that moves as one, or one of its units. Its name is its only id, and is unique only within its army.
struct Force {
  std::string name;
  PlaceId location = no_place;
  std::string type;
  std::string slot;
  std::string faction;  // an ally's; "" for the army's own
  int models = 0;       // 0 from its destruction until its battle is removed
  int cost = 0;         // of one model, rounded down; see `cost_fraction`
  int wounds = 1;
  std::vector<std::string> traits;
  int full_models = 0;
  int full_wounds = 1;
  int experience = 0;
  std::vector<std::string> advances;
  std::map<std::string, int> wargear;  // cost by item name
  int immobile_turns = 0;
  std::string style;          // of its last move
  std::vector<PlaceId> path;  // the places that it left on its last move, in order
  bool fell_back = false;     // since its last move
  std::vector<Force> units;   // its roster; they have no location or units of their own
  State state;                // visible to its owner, and never to an opponent in battle
  // With `cost`, the exact cost of one model: 3 models for 80 points cost 26 + 2/3 each. Unset for a whole number.
  std::optional<CostFraction> cost_fraction;
  FIELDPOST_RECORD("name", name, "at", location, "type", type, "slot", slot, "faction", faction, "models", models,
                   "cost", cost, "wounds", wounds, "traits", traits, "full_models", full_models, "full_wounds",
                   full_wounds, "experience", experience, "advances", advances, "wargear", wargear, "immobile_turns",
                   immobile_turns, "style", style, "trail", path, "fell_back", fell_back, "units", units, "state",
                   state, "cost_fraction", cost_fraction)

  // Out of line, since nearly every file would otherwise compile its own copy.
  bool operator==(const Force& other) const;
  bool has_trait(std::string_view trait) const { return std::ranges::contains(traits, trait); }
  Points get_wargear_points() const;
  // Returns the points of the models, the wargear and the units.
  Points get_points() const;
  // Returns the exact cost of `model_count` models, rounded down once.
  Points get_model_points(Points model_count) const;
  // Returns `percent` of the exact cost of `model_count` models, rounded up once.
  Points get_model_price(Points model_count, int percent = 100) const;
  // Sets the cost so that `model_count` models (at least 1) cost exactly `points`.
  void set_cost(Points points, int model_count = 1);
  // Adds `model_count` models that are worth `points`; both are negative to remove some. The cost of one model is
  // changed only if rounding would otherwise create or lose a point.
  void add_models(int model_count, Points points);
  // Removes `model_count` models and returns a copy that has only them, with no wargear. The total is conserved.
  Force split_models(int model_count);
};

struct Holding {
  PlaceId location = no_place;
  int capture_turn = 0;
  FIELDPOST_RECORD("at", location, "since", capture_turn)
};

// A counter whose name has this prefix is erased when the turn ends.
inline constexpr const char* turn_counter_prefix = "this turn: ";

// All that one player owns.
struct Army {
  std::string faction;
  Points treasury = 0;
  std::vector<Force> forces;
  std::vector<Holding> holdings;
  std::map<std::string, int> counters;  // mechanics' counters for this player, by name
  State state;
  FIELDPOST_RECORD("faction", faction, "treasury", treasury, "forces", forces, "holdings", holdings, "tallies",
                   counters, "state", state)

  Force* find_force(std::string_view name) { return find_by(forces, &Force::name, name); }
  const Force* find_force(std::string_view name) const { return find_by(forces, &Force::name, name); }
  // Returns the force or roster unit called `name`, or null.
  Force* find_force_or_unit(std::string_view name);
  const Force* find_force_or_unit(std::string_view name) const;
  // Removes the forces and units that have no models.
  void remove_destroyed_forces();
  bool holds_place(PlaceId place) const { return find_by(holdings, &Holding::location, place) != nullptr; }
  int get_counter(const std::string& name) const;
  Points get_points() const;
};

}  // namespace fieldpost
