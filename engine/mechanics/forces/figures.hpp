#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost::roads {

struct Figure {
  std::string rank;  // its class, which is a unit's `slot`
  std::string type;
  int armour = 0;
  std::optional<std::string> skill;  // points, with a sign
  std::string morale;
  std::optional<int> melee;
  std::optional<int> missile;
  std::optional<std::string> leadership;
  std::vector<std::string> equipment;
  FIELDPOST_RECORD("rank", rank, "type", type, "armour", armour, "skill", skill, "morale", morale, "melee", melee,
                   "missile", missile, "leadership", leadership, "carries", equipment)
};

// A unit's traits are the name of its figure and what it carries, and `leader` if it can lead.
struct FigureList {
  std::map<std::string, Figure> figures;
  std::map<std::string, std::string> morale_points;
  std::map<std::string, int> rank_values;
  int army_points = 0;
  std::map<std::string, int> retinue;  // model count by figure, required in every first list
  FIELDPOST_RECORD("figures", figures, "morale_points", morale_points, "rank_values", rank_values, "army_points",
                   army_points, "retinue", retinue)

  int get_cost(const std::string& figure) const;
  // Returns a unit of `count` models, named after `figure`.
  Force make_unit(const std::string& figure, int count) const;
};

// The place that a unit is willing to fight for.
struct HomePlace {
  static constexpr std::string_view storage_key = "home";
  PlaceId place = no_place;
  FIELDPOST_RECORD("place", place)
};

}  // namespace fieldpost::roads
