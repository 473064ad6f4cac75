#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/battles/claim_descriptions.hpp"
#include "engine/mechanics/combat/battles/published_results.hpp"
#include "engine/mechanics/combat/battles/rulings.hpp"

namespace fieldpost {

bool await_battles(TurnContext& turn) {
  for (auto& entry : turn.world.battles) {
    Battle& battle = entry.second;
    if (!std::exchange(battle.is_deferred, false)) continue;
    battle.opened_at = turn.input.now;
    notify_sides(turn, battle, {"battle-continues"_msg});
    review_battle(turn, battle);
  }
  if (turn.world.battles.empty()) return false;
  const auto& settings = turn.campaign.get_settings<BattleSettings>();
  const Schedule schedule = parse_schedule(settings.battle_schedule.value_or("")).value_or(Schedule());
  return turn.wait_for_answers({"phase-battles"_msg},
                               turn.campaign.calendar.compute_deadline(schedule, turn.input.now));
}

namespace {

void declare_table_battles(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<BattleSettings>();
  builder.require_setting(settings.points_per_die > 0, "points_per_die", "setting-zero"_msg);
  for (const char* key : {"availability_notice", "unplayed_ruling_time", "times_carried_over"}) {
    builder.require_setting(settings.dice_unplayed_battles || builder->rules.settings.find(key) != nullptr, key,
                            "key-missing"_msg);
  }
  builder->steps["contact"] = open_contact_battles;
  builder->steps["clear_battles"] = clear_battles;
  if (settings.battle_schedule) {
    builder.require_setting(parse_schedule(*settings.battle_schedule).has_value(), "battle_schedule",
                            "setting-not-schedule"_msg);
    builder->steps["battles"] = await_battles;
  }
  builder->on_player_removed.emplace_back(leave_arranged_battles);
  builder->invariants.emplace_back(
      [&](const World& world, std::vector<Message>& errors) { validate_battles(campaign, world, errors); });
  builder->referee_name_providers["battle"] = [](const World& world) { return get_keys(world.battles); };
  builder.add_referee_command(
      {"stage", field::make_name("", "battle"), get_staging_fields()},
      [](TurnContext& turn, const Order& order) { return set_mission(turn, order.subject, order); });
  builder->rules.name_providers["battle"] = [](const View& view) {
    return view.battles | std::views::transform(&Battle::name) | std::ranges::to<std::vector>();
  };
  builder->rules.battle_detail_writers.emplace_back(
      [&](const PublicState& public_state, const Battle& battle, Value& document) {
        document.set("reports", describe_reports(campaign.rules, public_state, battle));
        document.set("losses_field", campaign.get_hooks<BattleHooks>().losses_field);
        document.set("has_losses", campaign.question_rules.contains("losses"));
        if (!settings.dice_unplayed_battles)
          document.set("offer_by", make_time_argument(get_offer_deadline(settings, battle, public_state.deadline)));
      });
  declare_reports(builder);
  declare_published_results(builder);
  declare_offers(builder);
  declare_battle_questions(builder);
  declare_rulings(builder);
}

const Mechanic table_battles_mechanic("table_battles", declare_table_battles);

}  // namespace
}  // namespace fieldpost
