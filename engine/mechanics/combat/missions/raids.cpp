// A raid may cost another player some of their treasury.

#include "engine/mechanics/combat/missions/raids.hpp"

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct RaidSettings {
  std::vector<std::string> raider_types;
  int raid_min_roll = 0;
  int raid_damage = 0;
  FIELDPOST_RECORD("raiders", raider_types, "raid_succeeds_on", raid_min_roll, "raid_costs", raid_damage)
};

Message plan_raid(const Campaign& campaign, const View& view, const Order& order) {
  const auto& settings = campaign.get_settings<RaidSettings>();
  const auto& raider_checks = campaign.get_hooks<RaidHooks>().raider_checks;
  const Force& force = view.get_force(order.subject);
  const PlayerId victim = view.public_state->find_player(order.get_text("against"));
  const Value arguments{{"force", force.name},
                        {"type", force.type},
                        {"player", order.get_text("against")},
                        {"roll", settings.raid_min_roll},
                        {"cost", settings.raid_damage}};
  if (!std::ranges::contains(settings.raider_types, force.type) && !raider_checks.contains(force.type))
    reject_order("never-raids"_msg, arguments);
  if (view.public_state->are_allied(victim, view.player_id) ||
      view.public_state->players[to_index(victim)].is_eliminated)
    reject_order("raid-no-enemy"_msg, arguments);
  if (raider_checks.contains(force.type)) raider_checks.at(force.type)(view, force, victim);
  return {"will-raid"_msg, arguments};
}

void resolve_raids(const RaidSettings& settings, TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (OrderResult& raid_result : execute_orders(turn, player_id, stage::raiding)) {
      const PlayerId victim = turn.world.public_state.find_player(raid_result.order.get_text("against"));
      const int roll = turn.roll_die("raid " + turn.get_player_name(player_id) + " " + raid_result.order.subject, 6);
      const bool is_successful = roll >= settings.raid_min_roll;
      Points& treasury = turn.get_army(victim).treasury;
      const Points lost_points = is_successful ? std::min<Points>(settings.raid_damage, treasury) : 0;
      treasury -= lost_points;
      turn.publish_event({"raid-made"_msg,
                          {{"player", turn.get_player_name(player_id)},
                           {"force", raid_result.order.subject},
                           {"victim", turn.get_player_name(victim)},
                           {"roll", roll},
                           {"succeeds", is_successful},
                           {"lost", lost_points}}});
    }
  }
}

std::vector<Order> make_sample_raids(const Rules& rules, const View& view) {
  constexpr std::size_t max_victim_count = 8;
  std::vector<std::string> names;
  for (const PlayerInfo& player : view.public_state->players) {
    if (!player.is_eliminated && names.size() < max_victim_count) names.push_back(player.name);
  }
  return list_valid_orders(rules, view, "raid", "against", names);
}

void declare_raids(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<RaidSettings>();
  builder.require_each_of(get_keys(builder->tables.types), settings.raider_types, "raiders");
  builder.add_order(
      {.verb = {"raid", field::mark_list(field::make_name("", "force")), {field::make_name("against", "player")}},
       .stage = stage::raiding,
       .conflict_group = "mission",
       .bot_probability_percent = 20,
       .dry_run_order = [&](View& view, Order& order) { return plan_raid(campaign, view, order); },
       .make_samples = [&](const View& view) { return make_sample_raids(campaign.rules, view); }});
  builder->steps["raids"] = [&](TurnContext& turn) { resolve_raids(settings, turn); };
  builder->rules.section_writers.emplace_back([&](const View& view, Value& document) {
    edit_force_documents(view, document, [&](const Force& force, Value& force_document) {
      if (!std::ranges::contains(settings.raider_types, force.type) || view.public_state->orders_closed) return;
      add_form_line(campaign.rules, force_document, "raid", "against");
      add_message(force_document, "details", {"hint-raid"_msg, {{"force", force.name}}});
    });
  });
}

const Mechanic raids_mechanic("raids", declare_raids);

}  // namespace
}  // namespace fieldpost
