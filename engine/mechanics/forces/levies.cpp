// A player who is under strength raises a small army at their capital.

#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/diplomacy/two_sides.hpp"
#include "engine/mechanics/forces/army_sizes.hpp"
#include "engine/mechanics/forces/detachments.hpp"
#include "engine/mechanics/forces/heroes/hero_versions.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"
#include "engine/mechanics/territory/capitals.hpp"
#include "engine/rules/force_fields.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// Runs after the mergers, which may bring a player to `max_full_armies`.
constexpr int levying_stage = stage::moving + 2;
constexpr std::size_t max_levy_leaders = 10;

struct LevySettings {
  int levy_points = 0;
  int levies_per_turn = 0;
  int max_points = 0;  // limit on the total of a player's armies, including the levy
  FIELDPOST_RECORD("levy_points", levy_points, "levies_a_turn", levies_per_turn, "most_points", max_points)
};

std::string get_levy_counter_key() { return std::string(turn_counter_prefix) + "levies"; }

std::optional<Message> get_levy_error(const Campaign& campaign, const View& view) {
  const auto& settings = campaign.get_settings<LevySettings>();
  const auto& sizes = campaign.get_settings<ArmySizes>();
  const PlaceId capital = get_named_capital(*view.public_state, view.player_id);
  if (count_full_armies(sizes, view.army) >= sizes.max_full_armies)
    return Message{"levy-not-needed"_msg, {{"most", sizes.max_full_armies}, {"full", sizes.full_army_points}}};
  if (!is_held_by_side(*view.public_state, view.player_id, capital)) return Message{"levy-without-capital"_msg};
  if (view.public_state->orders_closed && has_other_side_at(view, capital)) return Message{"levy-among-enemies"_msg};
  if (view.army.get_counter(get_levy_counter_key()) >= settings.levies_per_turn)
    return Message{"too-many-levies"_msg, {{"most", settings.levies_per_turn}}};
  const Points total_points = view.army.get_points() + settings.levy_points;
  if (total_points > settings.max_points)
    return Message{"levy-over-points"_msg, {{"points", total_points}, {"most", settings.max_points}}};
  return std::nullopt;
}

void add_levy_leader(const Campaign& campaign, const PublicState& public_state, Army& army, const std::string& name,
                     const char* trait) {
  // A hero's name is unavailable to a captain too.
  if (const auto error = get_bar_reason(campaign, public_state, name)) reject_order(error->key, error->arguments);
  if (find_hero(campaign, army, name) != nullptr) reject_order("hero-twice"_msg, {{"hero", name}});
  require_new_name(army, name);
  Force& levy = army.forces.back();
  if (levy.units.size() == max_levy_leaders) reject_order("too-many-leaders"_msg, {{"most", max_levy_leaders}});
  levy.units.push_back({.name = name, .type = levy.type, .models = 1, .traits = {trait}, .full_models = 1});
}

Message dry_run_levy(const Campaign& campaign, View& view, const Order& order) {
  if (const auto error = get_levy_error(campaign, view)) reject_order(error->key, error->arguments);
  Army army = view.army;
  require_new_name(army, order.subject);
  clear_parent_links(army, order.subject);
  Force& levy = army.forces.emplace_back(make_force_with_defaults(campaign.tables, order.subject));
  levy.location = get_named_capital(*view.public_state, view.player_id);
  levy.cost = campaign.get_settings<LevySettings>().levy_points;
  const Value arguments{{"force", levy.name}, {"points", levy.cost}, {"at", view.get_map().get_name(levy.location)}};
  for (const char* trait : {hero_trait, captain_trait}) {
    for (const std::string& name : order.get_list(trait))
      add_levy_leader(campaign, *view.public_state, army, name, trait);
  }
  ++army.counters[get_levy_counter_key()];
  view.army = std::move(army);
  return {view.public_state->orders_closed ? "levy-raised"_msg : "will-raise-levy"_msg, arguments};
}

// All levies are raised simultaneously, so that no player's claim to a hero has precedence.
void raise_levies(TurnContext& turn) {
  std::vector<std::pair<PlayerId, std::string>> unavailable_heroes;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Order& order : turn.world.get_player(player_id).orders) {
      for (const std::string& hero : order.get_list(hero_trait)) {
        if (!std::ranges::contains(std::array{no_player, player_id}, find_hero_owner(turn.campaign, turn.world, hero)))
          unavailable_heroes.emplace_back(player_id, hero);
      }
    }
  }
  std::vector<NewLeader> leaders;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (OrderResult& order_result : execute_orders(turn, player_id, levying_stage)) {
      for (const char* trait : {hero_trait, captain_trait}) {
        for (const std::string& name : order_result.order.get_list(trait))
          leaders.push_back({player_id, order_result.order.subject, name});
      }
      turn.record_event(player_id, std::move(order_result.message));
    }
  }
  for (const auto& [player_id, hero] : unavailable_heroes) {
    Force* recruit = turn.get_army(player_id).find_force_or_unit(hero);
    if (recruit == nullptr || !is_hero(*recruit)) continue;
    recruit->models = 0;
    turn.get_army(player_id).remove_destroyed_forces();
    turn.record_event(player_id, {"levy-hero-taken"_msg, {{"hero", hero}}});
  }
  resolve_hero_claims(turn);
  refer_similar_leaders(turn, std::move(leaders));
}

std::vector<Order> make_sample_levies(const View& view) {
  if (view.public_state->phase) return {};
  const std::string number = std::to_string(view.public_state->turn);
  const std::string name = view.get_player_name() + " Levy " + number;
  return {make_order("raise", name), make_order("raise", name, {{hero_trait, Value::Items{"The Wanderer"}}}),
          make_order("raise", name, {{hero_trait, Value::Items{"Wanderer of the North"}}}),
          make_order("raise", name, {{captain_trait, Value::Items{"Reeve " + number}}})};
}

void declare_levies(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<LevySettings>();
  builder.require_setting(settings.levy_points > 0, "levy_points", "setting-zero"_msg);
  builder.require_setting(settings.levy_points <= builder->get_settings<ArmySizes>().full_army_points, "levy_points",
                          "setting-over-full-army"_msg);
  builder.add_order({.verb = {"raise",
                              field::make_new_name("", "force"),
                              {field::mark_optional(field::mark_list(field::make_new_name(hero_trait, "hero"))),
                               field::mark_optional(field::mark_list(field::make_new_name(captain_trait, "captain")))},
                              {"help-raise-levy"_msg}},
                     .stage = levying_stage,
                     .conflict_group = "raise",
                     .bot_probability_percent = 30,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_levy(campaign, view, order); },
                     .make_samples = make_sample_levies});
  builder->steps["levies"] = raise_levies;
  declare_hero_version_question(builder);
  builder->rules.section_writers.emplace_back([&](const View& view, Value& document) {
    if (!view.public_state->phase && !view.public_state->is_over && !get_levy_error(campaign, view))
      add_message(document, "warnings", {"may-raise-levy"_msg, {{"points", settings.levy_points}}});
  });
}

const Mechanic levies_mechanic("levies", declare_levies, {"army_sizes", "capital_race", "open_map"});

}  // namespace
}  // namespace fieldpost
