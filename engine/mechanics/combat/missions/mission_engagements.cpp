// Battles that result from missions, diced at once or played on a table.

#include "base/text.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/missions/army_missions.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

bool are_battles_diced(const Campaign& campaign) {
  return campaign.get_settings<EngagementSettings>().battle_mode == BattleMode::dice;
}

// Heroes who lead no troops may join any of their player's armies on a table.
std::vector<std::string> list_unattached_heroes(const Army& army) {
  std::vector<std::string> names;
  for (const Force& force : army.forces) {
    if (is_hero(force) && force.get_points() == 0) names.push_back(force.name);
  }
  return names;
}

// Turns the notices from `first_index` on into report events, because a diced battle needs no mail of its own.
void convert_notices_to_events(TurnContext& turn, std::size_t first_index) {
  std::vector<Notice>& notices = turn.input_result.notices;
  for (std::size_t index = first_index; index < notices.size(); ++index) {
    const Notice& notice = notices[index];
    if (notice.message.key != "battle-opens"_msg) turn.record_event(notice.recipient, notice.message);
  }
  notices.resize(first_index);
}

void describe_engagement(const PublicState& public_state, const Battle& battle, Value& document) {
  const auto& engagement = battle.state.get<Engagement>();
  const Value arguments{{"at", public_state.map.get_name(battle.location)},
                        {"beyond", public_state.map.get_name(engagement.opposite_tile)}};
  if (engagement.kind == EngagementKind::border)
    document.set("ground", make_message_argument({"ground-border"_msg, arguments}));
  if (engagement.kind == EngagementKind::sea)
    document.set("ground", make_message_argument({"ground-sea"_msg, arguments}));
  if (engagement.kind == EngagementKind::none) return;
  add_message(document, "table_rules", {"rules-of-engagement"_msg, {{"held", battle.holder != no_player}}});
}

}  // namespace

bool has_enemies(const PublicState& public_state, const ForcesByPlayer& forces_by_player) {
  return std::ranges::any_of(forces_by_player, [&](const auto& side) {
    return !public_state.are_allied(side.first, forces_by_player.begin()->first);
  });
}

void open_engagement(TurnContext& turn, Battle battle, const ForcesByPlayer& forces_by_player) {
  const bool is_diced = are_battles_diced(turn.campaign);
  for (const auto& [player_id, forces] : forces_by_player) {
    if (battle.find_side(player_id) == nullptr) battle.sides.push_back({.player = player_id});
    Side& side = *battle.find_side(player_id);
    side.team = turn.world.public_state.get_team(player_id);
    side.wants_dice = is_diced;
    for (const Force& force : forces) side.troops.push_back(make_troop(force, false));
    const std::vector<std::string> heroes = list_unattached_heroes(turn.get_army(player_id));
    if (!heroes.empty() && std::ranges::any_of(forces, is_hero))
      side.modifiers.push_back({"heroes-may-join"_msg, {{"heroes", join(heroes, ", ")}}});
  }
  while (turn.world.battles.contains(battle.name)) battle.name += " 2";
  const std::size_t notice_count = turn.input_result.notices.size();
  arrange_battle(turn, std::move(battle));
  if (is_diced) convert_notices_to_events(turn, notice_count);
}

bool holds_battlefield(TurnContext& turn, Battle& battle, PlayerId player_id) {
  if (!battle.verdict) settle_by_dice(turn, battle);
  const PlayerId winner = battle.verdict.value_or(Verdict()).winner;
  return battle.are_allied(player_id, winner == no_player ? battle.holder : winner);
}

Battle* find_engagement(TurnContext& turn, EngagementKind kind, PlayerId player_id, const Force& force) {
  for (const std::string& name : turn.world.get_player(player_id).battles) {
    Battle& battle = turn.world.battles.at(name);
    if (battle.state.get<Engagement>().kind == kind && battle.find_side(player_id)->find_troop(force.name))
      return &battle;
  }
  return nullptr;
}

void declare_engagements(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<EngagementSettings>();
  const auto& battle_settings = builder->get_settings<BattleSettings>();
  builder.require_each_of(get_keys(builder->tables.terrain), get_keys(settings.terrain_bonus), "terrain_bonus");
  builder.require_setting(battle_settings.dice_unplayed_battles && battle_settings.battle_schedule, "battles",
                          "engagements-end-in-their-turn"_msg);
  builder->steps["engagements"] = [](TurnContext& turn) {
    const auto is_unresolved = [](const auto& entry) {
      return !entry.second.verdict && entry.second.location != no_place;
    };
    if (!std::ranges::any_of(turn.world.battles, is_unresolved)) return;
    turn.run_refresh_steps();
    await_battles(turn);
  };
  builder.get_hooks<BattleHooks>().die_bonuses.emplace_back(
      [](const TurnContext&, const Battle& battle, const Side& side) {
        int bonus = 0;
        for (const auto& [player_id, player_bonus] : battle.state.get<Engagement>().bonuses) {
          if (battle.are_allied(player_id, side.player)) bonus = std::max(bonus, player_bonus);
        }
        return bonus;
      });
  builder->rules.battle_detail_writers.emplace_back(describe_engagement);
}

}  // namespace fieldpost
