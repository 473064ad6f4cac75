// A nation's territory has a defence force, whether or not a banner is in it.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/engagements/march_engagements.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"
#include "engine/mechanics/territory/provinces.hpp"
#include "engine/mechanics/territory/territory.hpp"

namespace fieldpost {
namespace {

struct DefenceSettings {
  std::string defence_force_name;
  int defence_force_percent = 0;  // of the province's size
  int limited_units_per_season = 0;
  FIELDPOST_RECORD("defence_force_name", defence_force_name, "defence_force_percent", defence_force_percent,
                   "limited_units_a_season", limited_units_per_season)
};

void add_defence_force(const DefenceSettings& settings, TurnContext& turn, Battle& battle,
                       const std::vector<OwnedBanner>& banners) {
  const PlayerId holder = get_holder(turn.world, battle.location);
  const Points points =
      Points{get_province(turn.world.public_state, battle.location).size} * settings.defence_force_percent / 100;
  const auto is_invader = [&](const OwnedBanner& owned_banner) {
    return !are_at_peace(turn.world, owned_banner.owner, holder);
  };
  if (holder == no_player || points == 0 || is_border_clash(banners) || !std::ranges::any_of(banners, is_invader))
    return;
  get_or_add_side(battle, holder)
      .troops.push_back(make_levy(turn.campaign, settings.defence_force_name, battle.location, points));
}

Message make_limited_unit_message(const Order& order) {
  return {"defence-fields"_msg, {{"entry", order.get_text("with")}, {"battle", order.subject}}};
}

std::string get_limited_unit_counter_key(const Order& order) {
  return turn_counter_prefix + ("defends with " + fold_case(order.get_text("with")));
}

bool is_already_fielded(const Side& side, const Order& order) {
  return std::ranges::any_of(side.modifiers, [&](const Message& message) {
    return fold_case(message.arguments["entry"].get_text()) == fold_case(order.get_text("with"));
  });
}

bool has_defence_force(const DefenceSettings& settings, const Battle& battle, PlayerId player_id) {
  const Troop* troop = battle.find_side(player_id)->find_troop(settings.defence_force_name);
  return troop != nullptr && troop->force.has_trait("levy");
}

Message dry_run_limited_unit(const DefenceSettings& settings, const View& view, const Order& order) {
  constexpr std::size_t max_entry_count = 10;
  const Battle& battle = require_unsettled_battle(view, order.subject);
  const Side& side = *battle.find_side(view.player_id);
  Message message = make_limited_unit_message(order);
  if (!has_defence_force(settings, battle, view.player_id)) reject_order("no-defence-force"_msg, message.arguments);
  if (is_already_fielded(side, order)) return message;
  if (view.army.get_counter(get_limited_unit_counter_key(order)) >= settings.limited_units_per_season)
    reject_order("limited-unit-used"_msg, message.arguments);
  if (side.modifiers.size() >= max_entry_count) reject_order("too-many-claims"_msg, {{"most", max_entry_count}});
  return message;
}

void field_limited_unit(TurnContext& turn, PlayerId player_id, const Order& order) {
  Battle& battle = turn.world.battles.at(order.subject);
  if (is_already_fielded(*battle.find_side(player_id), order)) return;
  ++turn.get_army(player_id).counters[get_limited_unit_counter_key(order)];
  battle.find_side(player_id)->modifiers.push_back(make_limited_unit_message(order));
  notify_sides(turn, battle, make_limited_unit_message(order), player_id);
}

void declare_defence_forces(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<DefenceSettings>();
  builder.get_hooks<EngagementHooks>().troop_hooks.emplace_back(
      [&](TurnContext& turn, Battle& battle, const std::vector<OwnedBanner>& banners) {
        add_defence_force(settings, turn, battle, banners);
      });
  builder.add_order(
      {.verb = {"defend",
                field::make_name("", "battle"),
                {field::make_new_name("with", "entry")},
                {"help-defend-with"_msg}},
       .effect = OrderRule::Effect::immediate,
       .stage = stage::mustering,
       .bot_probability_percent = 20,
       .dry_run_order = [&](View& view, Order& order) { return dry_run_limited_unit(settings, view, order); }},
      field_limited_unit);
}

const Mechanic defence_forces_mechanic("defence_forces", declare_defence_forces, {"engagements", "provinces"});

}  // namespace
}  // namespace fieldpost
