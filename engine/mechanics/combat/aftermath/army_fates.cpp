#include "engine/mechanics/combat/aftermath/army_fates.hpp"

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/forces/army_sizes.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"

namespace fieldpost {

int ArmyFateSettings::get_remaining_points(int army_points, int lost_points) const {
  const auto exceeds_percent = [&](int percent) { return Points{lost_points} * 100 > Points{army_points} * percent; };
  return exceeds_percent(destroyed_over_percent) ? 0
         : exceeds_percent(halved_over_percent)  ? army_points / 2
                                                 : army_points;
}

namespace {

struct ArmyLosses {
  int fielded_points = 0;
  int lost_points = 0;
  int remaining_points = 0;
  std::vector<std::string> fallen_leaders;
};

// Returns `nullopt` if `force` did not fight.
std::optional<ArmyLosses> compute_army_losses(const TurnContext& turn, const Battle& battle, PlayerId owner,
                                              const Force& force) {
  const auto& settings = turn.campaign.get_settings<ArmyFateSettings>();
  const Side* side = battle.find_side(owner);
  if (side == nullptr || side->is_absent || !battle.verdict || !battle.verdict->was_fought()) return std::nullopt;
  const Troop* troop = side->find_troop(force.name);
  if (troop == nullptr || troop->force.cost == 0 || force.location != battle.location) return std::nullopt;
  ArmyLosses losses{.fielded_points = troop->force.cost};
  if (const Order* losses_claim = battle.find_accepted_claim("losses", owner, force.name)) {
    losses.lost_points = std::min(losses_claim->get_number("points"), losses.fielded_points);
    losses.fallen_leaders = losses_claim->get_list("fallen");
  } else if (side->has_default_losses && !has_reported_losses(battle, owner, true)) {
    const bool is_defeated = !battle.is_won_by(owner) && battle.verdict->winner != no_player;
    const Points percent = is_defeated ? settings.loser_loss_percent : settings.winner_loss_percent;
    losses.lost_points = static_cast<int>(losses.fielded_points * percent / 100);
  }
  losses.remaining_points = settings.get_remaining_points(force.cost, losses.lost_points);
  return losses;
}

void roll_for_leader(TurnContext& turn, PlayerId owner, Force& leader) {
  const auto& settings = turn.campaign.get_settings<ArmyFateSettings>();
  const bool is_hero_leader = is_hero(leader);
  const int roll = turn.roll_die("fate " + turn.get_player_name(owner) + " " + leader.name, 6);
  const bool is_killed = roll <= (is_hero_leader ? settings.hero_death_max_roll : settings.captain_death_max_roll);
  turn.record_event(owner,
                    {is_killed ? "leader-gone"_msg : "leader-returns"_msg, {{"unit", leader.name}, {"roll", roll}}});
  if (!is_killed) return;
  leader.models = 0;
  if (!is_hero_leader) return;
  bar_hero_permanently(turn, leader.name);
  turn.publish_event({"hero-has-died"_msg, {{"hero", leader.name}}});
}

void apply_army_losses(TurnContext& turn, PlayerId owner, Force& force, const ArmyLosses& losses) {
  const Value arguments{
      {"player", turn.get_player_name(owner)}, {"force", force.name}, {"lost", losses.lost_points},
      {"fielded", losses.fielded_points},      {"size", force.cost},  {"points", losses.remaining_points}};
  if (losses.remaining_points == 0) {
    force.models = 0;
    turn.record_event(owner, {"army-destroyed"_msg, arguments});
    turn.publish_event({"army-is-no-more"_msg, {{"player", turn.get_player_name(owner)}, {"force", force.name}}});
  } else if (losses.remaining_points < force.cost) {
    force.cost = losses.remaining_points;
    force.state.get_mutable<ReducedArmy>().is_reduced = true;
    turn.record_event(owner, {"army-halved"_msg, arguments});
  } else if (losses.lost_points > 0) {
    turn.record_event(owner, {"army-recovers"_msg, arguments});
  }
  for (Force& leader : force.units) {
    if (std::ranges::contains(losses.fallen_leaders, leader.name) && (losses.remaining_points > 0 || is_hero(leader)))
      roll_for_leader(turn, owner, leader);
  }
}

void resolve_army_fates(TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    Army& army = turn.get_army(player_id);
    for (const std::string& name : turn.world.get_player(player_id).battles) {
      for (Force& force : army.forces) {
        if (const auto losses = compute_army_losses(turn, turn.world.battles.at(name), player_id, force))
          apply_army_losses(turn, player_id, force, *losses);
      }
    }
    for (Force& force : army.forces) {
      if (force.models == 0) reassign_heroes(turn, player_id, force);
    }
  }
}

void declare_army_fates(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<ArmyFateSettings>();
  builder.require_setting(settings.loser_loss_percent <= 100, "loser_loses_percent", "setting-not-percent"_msg);
  builder.require_setting(settings.winner_loss_percent <= 100, "winner_loses_percent", "setting-not-percent"_msg);
  declare_point_losses(builder);
  declare_stray_heroes(builder);
  builder->steps["fates"] = resolve_army_fates;
}

const Mechanic army_fates_mechanic("army_fates", declare_army_fates, {"table_battles", "army_sizes"});

}  // namespace

bool will_be_destroyed(const TurnContext& turn, const Battle& battle, PlayerId owner, const Force& force) {
  const auto losses = compute_army_losses(turn, battle, owner, force);
  return losses && losses->remaining_points == 0;
}

}  // namespace fieldpost
