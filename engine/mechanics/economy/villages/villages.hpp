#pragma once

#include "engine/mechanics/movement/roads/day.hpp"

namespace fieldpost::roads {

struct VillageKind {
  int inhabitant_count = 0;
  int capacity = 0;                       // including refugees
  std::optional<int> initial_ally_count;  // allies of its initial holder
  std::optional<int> miner_count;         // among the inhabitants
  bool is_main = false;
  FIELDPOST_RECORD("inhabitants", inhabitant_count, "room", capacity, "allied", initial_ally_count, "miners",
                   miner_count, "main", is_main)
};

struct VillageKinds {
  std::map<std::string, VillageKind> villages;  // by terrain
  FIELDPOST_RECORD("villages", villages)

  // Returns null if `place` is not a village.
  const VillageKind* find_kind(const Map& map, PlaceId place) const {
    const auto found = villages.find(map.get_terrain(place));
    return found == villages.end() ? nullptr : &found->second;
  }
};

// A column that a village has seen, and the players who have been notified of it.
struct VillageSighting {
  Message message;
  std::vector<PlayerId> notified_players;
  FIELDPOST_RECORD("note", message, "told", notified_players)
};

struct Village {
  std::map<PlayerId, int> allies;    // among its original inhabitants
  std::map<PlayerId, int> refugees;  // by the lord whom they follow
  std::vector<VillageSighting> sightings;
  FIELDPOST_RECORD("allies", allies, "refugees", refugees, "gossip", sightings)

  int count_supporters(PlayerId player_id) const;
  int count_refugees() const;
};

struct Villages {
  static constexpr std::string_view storage_key = "villages";
  std::map<PlaceId, Village> by_place;
  FIELDPOST_RECORD("all", by_place)

  const Village& at(PlaceId place) const;
};

// Returns the entry of `counts` for `player_id`, or 0 if there is none.
inline int get_count(const std::map<PlayerId, int>& counts, PlayerId player_id) {
  const auto found = counts.find(player_id);
  return found == counts.end() ? 0 : found->second;
}

// Called by the villages mechanic.
void declare_planting(CampaignBuilder& builder, const std::string& figure);

}  // namespace fieldpost::roads
