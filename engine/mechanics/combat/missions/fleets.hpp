#pragma once

#include "engine/model/named_enum.hpp"
#include "engine/turn/turn.hpp"

// A fleet is at its home port, at a port that it blockades, or at sea (`no_place`).
namespace fieldpost {

struct FleetSettings {
  bool has_fleets = false;
  std::string fleet_type;
  int fleet_cost = 0;
  int fleet_capacity = 0;  // points
  FIELDPOST_RECORD("fleets", has_fleets, "fleet_type", fleet_type, "fleet_cost", fleet_cost, "fleet_carries",
                   fleet_capacity)
};

enum class VoyageKind { none, sail, dock, blockade, assault, raid };
FIELDPOST_ENUM_NAMES(VoyageKind, "", "sail", "dock", "blockade", "assault", "raid")

// Per-fleet state.
struct Voyage {
  static constexpr std::string_view storage_key = "voyage";
  PlaceId home_port = no_place;
  bool is_blockading = false;
  VoyageKind mission = VoyageKind::none;  // its verb, from the deadline until any sea fight is over
  PlaceId target = no_place;
  FIELDPOST_RECORD("home", home_port, "blockading", is_blockading, "mission", mission, "target", target)
};

// Per-army state, from embarkation until its landing has succeeded.
struct Passage {
  static constexpr std::string_view storage_key = "passage";
  std::string fleet;
  PlaceId from = no_place;
  FIELDPOST_RECORD("fleet", fleet, "from", from)
};

bool is_fleet(const Campaign& campaign, const Force& force);
bool is_in_port(const Force& fleet);
bool is_port(const Campaign& campaign, const PublicState& public_state, PlaceId place);
// Returns the army aboard `fleet`, or null.
const Force* find_passenger(const Army& army, const Force& fleet);
// Returns the ports of `player_id` that can support one more fleet.
std::vector<PlaceId> find_free_ports(const Campaign& campaign, const PublicState& public_state, PlayerId player_id,
                                     const Army& army);

// fleet_orders.cpp
void declare_fleet_orders(CampaignBuilder& builder);

// voyages.cpp

// Restores consistency between fleets, their ports and their armies.
void reconcile_fleets(TurnContext& turn);
void begin_voyages(TurnContext& turn);
void end_voyages(TurnContext& turn);
bool reembark_army(TurnContext& turn, PlayerId player_id, Force& army);

}  // namespace fieldpost
