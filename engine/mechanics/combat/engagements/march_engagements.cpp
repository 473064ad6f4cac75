#include "engine/mechanics/combat/engagements/march_engagements.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/territory/provinces.hpp"
#include "engine/mechanics/territory/territory.hpp"
#include "engine/rules/retreat_hooks.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct BattlefieldState {
  static constexpr std::string_view storage_key = "battle_ground";
  std::string battlefield;
  FIELDPOST_RECORD("battlefield", battlefield)
};

// Groups the sides of `battle` into teams, and returns the team count. The holder's side comes first. Each side joins
// the first team that it is at peace with, but a player who controls natives is a team alone.
std::size_t form_teams(const TurnContext& turn, Battle& battle, const std::vector<OwnedBanner>& banners) {
  std::ranges::stable_partition(battle.sides, [&](const Side& side) { return side.player == battle.holder; });
  std::vector<std::vector<Side*>> teams;
  for (Side& side : battle.sides) {
    const auto is_native_controller = [&](const Side& candidate) {
      return candidate.player != battle.holder && find_by(banners, &OwnedBanner::owner, candidate.player) == nullptr;
    };
    const auto team = std::ranges::find_if(teams, [&](const std::vector<Side*>& members) {
      return !is_native_controller(side) && !std::ranges::any_of(members, [&](const Side* member) {
        return is_native_controller(*member) || !are_at_peace(turn.world, side.player, member->player);
      });
    });
    (team == teams.end() ? teams.emplace_back() : *team).push_back(&side);
  }
  for (const std::vector<Side*>& members : teams) {
    std::vector<std::string> names;
    for (const Side* member : members) names.push_back(turn.get_player_name(member->player));
    for (Side* member : members) member->team = members.size() > 1 ? join(names, " & ") : "";
  }
  return teams.size();
}

// Returns the player who stays in `place` after a draw: its holder, or in a border clash the owner of the banner that
// started there.
PlayerId get_draw_holder(const TurnContext& turn, PlaceId place, const std::vector<OwnedBanner>& banners) {
  for (const auto& [owner, banner] : banners) {
    if (get_march(*banner).clash_target != no_place && get_march(*banner).origin == place) return owner;
  }
  return get_holder(turn.world, place);
}

void open_engagement(TurnContext& turn, PlaceId place, const std::vector<OwnedBanner>& banners) {
  const auto& hooks = turn.campaign.get_hooks<EngagementHooks>();
  Battle battle{.name = turn.get_map().get_name(place), .location = place};
  battle.holder = get_draw_holder(turn, place, banners);
  for (const auto& [owner, banner] : banners) {
    Side& side = get_or_add_side(battle, owner);
    for (const Force* unit : make_banner_list(turn.campaign.get_settings<RosterSettings>(), *banner).fielded)
      side.troops.push_back(make_troop(*unit, false));
  }
  for (const auto& hook : hooks.troop_hooks) hook(turn, battle, banners);
  if (form_teams(turn, battle, banners) < 2) return;
  for (Side& side : battle.sides) {
    side.is_absent = side.troops.empty();
    // A levy has no army list to apply losses to.
    side.losses_waived =
        !std::ranges::any_of(side.troops, [](const Troop& troop) { return !troop.force.has_trait("levy"); });
  }
  if (battle.find_side(battle.holder) == nullptr) battle.holder = no_player;
  battle.state.get_mutable<BattlefieldState>().battlefield = get_private_province_data(turn.world, place).battlefield;
  for (const OwnedBanner& owned_banner : banners) owned_banner.banner->state.get_mutable<March>().battlefield = place;
  for (const auto& hook : hooks.briefing_hooks) hook(turn, battle, banners);
  arrange_battle(turn, std::move(battle));
}

// The winner of a border clash advances to its destination, and the loser retreats from there. If the winner is already
// there, or the path is blocked, the loser retreats from the battlefield.
void apply_pursuit(TurnContext& turn, Battle& battle) {
  std::vector<OwnedBanner> clashing_banners;
  std::vector<OwnedBanner> other_banners;
  PlaceId destination = no_place;
  for (const Side& side : battle.sides) {
    for (Force& banner : turn.get_army(side.player).forces) {
      if (banner.location != battle.location) continue;
      const PlaceId clash_target = get_march(banner).clash_target;
      (clash_target == no_place ? other_banners : clashing_banners).push_back({side.player, &banner});
      if (clash_target != no_place && battle.is_won_by(side.player)) destination = clash_target;
    }
  }
  if (destination == no_place) return;
  const auto banners_by_place = group_banners_by_place(turn);
  const bool is_path_clear =
      destination == battle.location ||
      (other_banners.empty() && !banners_by_place.contains(destination) && !has_open_battle(turn.world, destination));
  if (!is_path_clear) return;
  battle.location = destination;
  for (const auto& [owner, banner] : clashing_banners) {
    March& march = banner->state.get_mutable<March>();
    banner->location = march.battlefield = destination;
    banner->path.assign(march.origin == destination ? 0 : 1, march.origin);
    if (battle.is_won_by(owner))
      turn.record_event(owner,
                        {"pursued-into"_msg, {{"force", banner->name}, {"at", turn.get_map().get_name(destination)}}});
  }
}

// Appends the battlefield to the `path` of each banner that retreated, so that reports show the full route.
void record_retreat_paths(TurnContext& turn) {
  for (const auto& entry : group_banners_by_place(turn)) {
    for (const OwnedBanner& owned_banner : entry.second) {
      Force& banner = *owned_banner.banner;
      if (!std::exchange(banner.fell_back, false)) continue;
      March& march = banner.state.get_mutable<March>();
      if (march.battlefield != no_place) banner.path.push_back(march.battlefield);
      march = {};
    }
  }
}

void declare_engagements(CampaignBuilder& builder) {
  builder->steps["engagements"] = [](TurnContext& turn) {
    for (const auto& [place, banners] : group_banners_by_place(turn)) open_engagement(turn, place, banners);
  };
  builder->steps["pursuit"] = [](TurnContext& turn) {
    for (auto& entry : turn.world.battles) {
      if (entry.second.verdict) apply_pursuit(turn, entry.second);
    }
  };
  builder->steps["regroup"] = record_retreat_paths;
  // A banner may retreat only to a place at peace with its owner, or to its origin if nobody holds that. Its origin may
  // have been ceded, or belong to a former ally.
  builder.get_hooks<RetreatHooks>().closure_checks.emplace_back(
      [](const TurnContext& turn, const Retreat& retreat, PlaceId place) {
        const PlayerId holder = get_holder(turn.world, place);
        const bool is_origin = place == get_march(*retreat.forces.front()).origin;
        return !are_at_peace(turn.world, retreat.owner, holder) && (holder != no_player || !is_origin);
      });
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle& battle, Value& document) {
    const std::string& battlefield = battle.state.get<BattlefieldState>().battlefield;
    document.set("battlefield", battlefield);
    add_message(document, "table_rules", {"battlefield-is"_msg, {{"battlefield", battlefield}}});
  });
  builder->rules.force_detail_writers.emplace_back([](const Force& force, Value& document) {
    if (!force.has_trait("levy")) return;
    document.set("strength", make_message_argument({"levy-strength"_msg, {{"points", force.get_points()}}}));
    document.set("no_losses", true);
  });
}

const Mechanic engagements_mechanic("engagements", declare_engagements, {"marches", "table_battles"});

}  // namespace

Side& get_or_add_side(Battle& battle, PlayerId player) {
  Side* side = battle.find_side(player);
  return side != nullptr ? *side : battle.sides.emplace_back(Side{.player = player});
}

bool is_border_clash(const std::vector<OwnedBanner>& banners) {
  return std::ranges::any_of(banners, [](const OwnedBanner& owned_banner) {
    return get_march(*owned_banner.banner).clash_target != no_place;
  });
}

Troop make_levy(const Campaign& campaign, std::string name, PlaceId place, Points points) {
  return make_troop({.name = std::move(name),
                     .location = place,
                     .type = campaign.get_settings<RosterSettings>().default_kind,
                     .models = 1,
                     .cost = static_cast<int>(points),
                     .traits = {"levy"},
                     .full_models = 1},
                    false);
}

}  // namespace fieldpost
