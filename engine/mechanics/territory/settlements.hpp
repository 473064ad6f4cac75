#pragma once

#include "engine/turn/turn.hpp"

// The buildings on a place. This is public state.
namespace fieldpost {

inline constexpr const char* garrison_slot = "garrison";

struct Tile {
  std::string settlement;  // "" for none
  bool is_coastal = false;
  bool has_tower = false;
  FIELDPOST_RECORD("settlement", settlement, "coast", is_coastal, "tower", has_tower)
};

inline constexpr const char* tower_kind = "tower";

const Tile& get_tile(const PublicState& public_state, PlaceId place);
bool is_sea(const Campaign& campaign, const Map& map, PlaceId place);
std::vector<PlaceId> get_coastal_places(const PublicState& public_state);
// Returns `no_player` if `place` is not held.
PlayerId get_owner(const PublicState& public_state, PlaceId place);
bool has_garrison(const PublicState& public_state, PlaceId place);
Force make_garrison(const Campaign& campaign, const PublicState& public_state, PlaceId place);

// Returns the kinds of settlement, and the tower.
std::vector<std::string> get_buildable_kinds(const Campaign& campaign);
// Adds the tower or settlement `building` to `place`, replacing any other settlement. Returns the resulting kind, which
// may be its coastal variant.
std::string build_on_tile(const Campaign& campaign, PublicState& public_state, PlaceId place,
                          const std::string& building);

// Returns how many forces of `type` `place` supports.
int get_support(const Campaign& campaign, const PublicState& public_state, PlaceId place, const std::string& type);
// Returns the places of `player_id` that support `type`.
std::vector<PlaceId> find_bases(const Campaign& campaign, const PublicState& public_state, PlayerId player_id,
                                const std::string& type);
// Returns how many more forces of `type` the places of `army` support; negative if it has too many.
int get_spare_capacity(const Campaign& campaign, const PublicState& public_state, const Army& army,
                       const std::string& type);

// Returns a force of the full size for `type`.
Force make_force(const Campaign& campaign, std::string name, const std::string& type);

}  // namespace fieldpost
