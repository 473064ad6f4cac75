#pragma once

#include "engine/model/named_enum.hpp"
#include "engine/turn/turn.hpp"

// Armies that are each given a mission and a tile, and the battles that follow.
namespace fieldpost {

enum class BattleMode { dice, table };
FIELDPOST_ENUM_NAMES(BattleMode, "dice", "table")

struct EngagementSettings {
  BattleMode battle_mode = BattleMode::dice;
  int guard_bonus = 0;
  int tower_bonus = 0;
  std::map<std::string, int> terrain_bonus;
  FIELDPOST_RECORD("battles", battle_mode, "guard_bonus", guard_bonus, "tower_bonus", tower_bonus, "terrain_bonus",
                   terrain_bonus)
};

enum class MissionKind { none, guard, invade, siege, interdict };
FIELDPOST_ENUM_NAMES(MissionKind, "", "guard", "invade", "siege", "interdict")

// What an army is doing, from the deadline until the turn's battles are over.
struct ArmyMission {
  static constexpr std::string_view storage_key = "army mission";
  MissionKind kind = MissionKind::none;  // its verb; `none` once it has been defeated before reaching `target`
  PlaceId target = no_place;
  FIELDPOST_RECORD("kind", kind, "target", target)
};

enum class EngagementKind { none, tile_field, border, sea };
FIELDPOST_ENUM_NAMES(EngagementKind, "", "tile", "border", "sea")

// Per-battle state for battles that result from missions.
struct Engagement {
  static constexpr std::string_view storage_key = "engagement";
  EngagementKind kind = EngagementKind::none;
  PlaceId opposite_tile = no_place;  // the other side of a border
  std::map<PlayerId, int> bonuses;   // to each die
  FIELDPOST_RECORD("kind", kind, "beyond", opposite_tile, "bonuses", bonuses)
};

struct MissionHooks {
  // Each may remove a defeated army from the map, and returns whether it did.
  std::vector<std::function<bool(TurnContext&, PlayerId, Force&)>> evacuation_hooks;
};

// The forces in a battle.
using ForcesByPlayer = std::map<PlayerId, std::vector<Force>>;

// army_missions.cpp

// Returns the mission of `army` when it has no order.
ArmyMission get_default_mission(const PublicState& public_state, PlayerId player_id, const Force& army);

// mission_engagements.cpp

bool has_enemies(const PublicState& public_state, const ForcesByPlayer& forces_by_player);
// Opens `battle` between `forces_by_player`. If battles are diced, also resolves it.
void open_engagement(TurnContext& turn, Battle battle, const ForcesByPlayer& forces_by_player);
// Returns whether `player_id` holds the field after `battle`, which is resolved by dice if it has no verdict.
bool holds_battlefield(TurnContext& turn, Battle& battle, PlayerId player_id);
// Returns the battle of `kind` that `force` was in, or null.
Battle* find_engagement(TurnContext& turn, EngagementKind kind, PlayerId player_id, const Force& force);
void declare_engagements(CampaignBuilder& builder);

// advances.cpp

void open_border_battles(TurnContext& turn);
void advance_armies(TurnContext& turn);
void settle_conquests(TurnContext& turn);

}  // namespace fieldpost
