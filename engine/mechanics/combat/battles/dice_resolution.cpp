#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"

namespace fieldpost {
namespace {

constexpr int max_dice = 1'000;

int count_dice(const TurnContext& turn, Points points) {
  const int points_per_die = turn.campaign.get_settings<BattleSettings>().points_per_die;
  return static_cast<int>(std::min<Points>((points + points_per_die - 1) / points_per_die, max_dice));
}

// Returns the dice total of the team of `leader`, and appends its description to `descriptions`.
Points roll_for_team(const TurnContext& turn, const Battle& battle, const Side& leader, int attempt,
                     std::vector<std::string>& descriptions) {
  Points points = 0;
  for (const Side* side : get_present_sides(battle)) {
    if (battle.are_allied(side->player, leader.player)) points += side->get_points();
  }
  int bonus = 0;
  for (const auto& get_bonus : turn.campaign.get_hooks<BattleHooks>().die_bonuses)
    bonus += get_bonus(turn, battle, leader);
  const std::string& name = turn.get_player_name(leader.player);
  const Points sum = roll_for_points(turn, "battle " + battle.name + " " + name, points, bonus, attempt);
  const std::string bonus_text = bonus == 0 ? "" : (bonus > 0 ? ", each +" : ", each ") + std::to_string(bonus);
  descriptions.push_back(name + " " + std::to_string(sum) + " (" + std::to_string(count_dice(turn, points)) + "D6" +
                         bonus_text + ")");
  return sum;
}

}  // namespace

Points roll_for_points(const TurnContext& turn, const std::string& label, Points points, int bonus, int attempt) {
  const int dice_count = count_dice(turn, points);
  Points sum = 0;
  for (int die_index = 0; die_index < dice_count; ++die_index)
    sum += turn.roll_die(label, 6, attempt * dice_count + die_index) + bonus;
  return sum;
}

void settle_by_dice(TurnContext& turn, Battle& battle) {
  const bool defender_wins_ties = turn.campaign.get_settings<BattleSettings>().defender_wins_tied_dice;
  std::vector<const Side*> leaders = get_team_leaders(battle);
  for (int attempt = 0; leaders.size() > 1; ++attempt) {
    std::map<Points, std::vector<const Side*>> sides_by_sum;
    std::vector<std::string> descriptions;
    for (const Side* side : leaders)
      sides_by_sum[roll_for_team(turn, battle, *side, attempt, descriptions)].push_back(side);
    notify_sides(turn, battle, {"dice-thrown"_msg, {{"sums", join(descriptions, ", ")}}});
    leaders = sides_by_sum.rbegin()->second;
    const auto defender = std::ranges::find_if(
        leaders, [&](const Side* side) { return battle.are_allied(side->player, battle.defender); });
    if (defender_wins_ties && defender != leaders.end()) {
      leaders = {*defender};
    } else if (!defender_wins_ties || sides_by_sum.rbegin()->first == 0) {
      std::vector<std::string> names;
      for (const Side* side : leaders) names.push_back(turn.get_player_name(side->player));
      leaders = {leaders[turn.pick_by_roll("tie " + battle.name, names)]};
    }
  }
  set_verdict(turn, battle, {leaders.front()->player, VerdictKind::diced});
}

}  // namespace fieldpost
