// Players list their preferred heroes, and pick in turn. Each hero is a force of that name.

#include <set>

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"
#include "engine/mechanics/orders/order_forms.hpp"
#include "engine/mechanics/territory/settlements.hpp"
#include "engine/rules/payments.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct DraftSettings {
  int hero_cost = 0;
  std::vector<std::string> hero_led_types;
  FIELDPOST_RECORD("hero_cost", hero_cost, "led_by_heroes", hero_led_types)
};

struct PoolHero {
  std::string name;
  std::string type;
  std::optional<std::string> faction;
  int line = 0;
  FIELDPOST_RECORD("name", name, "type", type, "faction", faction)
};

struct PoolSetup {
  std::vector<PoolHero> heroes;
  FIELDPOST_RECORD("heroes", heroes)
};

struct LeaderSetup {
  std::vector<std::string> traits;
  FIELDPOST_RECORD("traits", traits)
};

struct HeroPool {
  static constexpr std::string_view storage_key = "hero pool";
  std::vector<PoolHero> heroes;
  std::vector<std::string> recruited_names;  // as of the last public update
  FIELDPOST_RECORD("heroes", heroes, "serving", recruited_names)
};

const PoolHero* find_pool_hero(const PublicState& public_state, const std::string& name) {
  return find_by(public_state.state.get<HeroPool>().heroes, &PoolHero::name, name);
}

// The leader of a force from the setup, or from a referee command, is a hero too.
void update_hero_pool(const Campaign& campaign, World& world) {
  auto& pool = world.public_state.state.get_mutable<HeroPool>();
  pool.recruited_names.clear();
  for (Player& player : world.players) {
    for (Force& force : player.army.forces) {
      if (!std::ranges::contains(campaign.get_settings<DraftSettings>().hero_led_types, force.type)) continue;
      append_unique(force.traits, hero_trait);
      if (campaign.tables.get_unit_type(force).is_summoned) force.location = no_place;
      const auto has_same_name = [&](const PoolHero& hero) { return fold_case(hero.name) == fold_case(force.name); };
      if (std::ranges::any_of(pool.heroes, has_same_name)) continue;
      pool.heroes.push_back({force.name, force.type});
      if (!force.faction.empty()) pool.heroes.back().faction = force.faction;
    }
  }
  for (const PoolHero& hero : pool.heroes) {
    if (find_hero_owner(campaign, world, hero.name) != no_player) pool.recruited_names.push_back(hero.name);
  }
}

// A reinstated player loses the heroes whom others have recruited since.
void drop_recruited_heroes(TurnContext& turn, PlayerId player_id, const Army& /*previous_army*/) {
  std::erase_if(turn.get_army(player_id).forces, [&](const Force& force) {
    const bool is_recruited =
        is_hero(force) && std::ranges::any_of(turn.world.get_active_players(), [&](PlayerId other_player_id) {
          return other_player_id != player_id &&
                 find_hero(turn.campaign, turn.get_army(other_player_id), force.name) != nullptr;
        });
    if (is_recruited) turn.send_notice(player_id, {"hero-serves-another"_msg, {{"hero", force.name}}});
    return is_recruited;
  });
}

void set_up_pool(const SetupContext& setup_context, const PoolSetup& pool_setup) {
  const auto& types = setup_context.campaign.get_settings<DraftSettings>().hero_led_types;
  std::set<std::string> names;
  for (PoolHero hero : pool_setup.heroes) {
    hero.name = normalize_name(hero.name);
    hero.type = setup_context.deserializer.match_choice("type", hero.type, types, hero.line);
    if (const auto error = find_setup_name_error(hero.name)) setup_context.deserializer.add_error(hero.line, *error);
    if (!names.insert(fold_case(hero.name)).second)
      setup_context.deserializer.add_error(hero.line, {"name-twice"_msg, {{"name", hero.name}}});
    setup_context.world.public_state.state.get_mutable<HeroPool>().heroes.push_back(std::move(hero));
  }
}

std::vector<std::string> get_available_heroes(const Campaign& campaign, const PublicState& public_state,
                                              const std::string& type) {
  const auto& pool = public_state.state.get<HeroPool>();
  std::vector<std::string> names;
  for (const PoolHero& hero : pool.heroes) {
    if (hero.type == type && !std::ranges::contains(pool.recruited_names, hero.name) &&
        !get_bar_reason(campaign, public_state, hero.name))
      names.push_back(hero.name);
  }
  return names;
}

// Validates the order and deducts its price. The heroes are added when the draft runs.
Message dry_run_recruit(const Campaign& campaign, View& view, const Order& order) {
  const PublicState& public_state = *view.public_state;
  const std::string& type = order.subject;
  const std::vector<std::string> choices = order.get_list("choosing");
  const int count = order.get_number("count", 1);
  const int capacity = get_spare_capacity(campaign, public_state, view.army, type);
  if (count > capacity) reject_order("recruit-no-room"_msg, {{"type", type}, {"room", std::max(capacity, 0)}});
  if (count < 1 || count > std::ssize(choices)) reject_order("recruit-count"_msg, {{"most", choices.size()}});
  for (const std::string& name : choices) {
    const Value arguments{{"hero", name}, {"type", find_pool_hero(public_state, name)->type}};
    if (arguments["type"].get_text() != type) reject_order("recruit-other-type"_msg, arguments);
    if (!std::ranges::contains(get_available_heroes(campaign, public_state, type), name))
      reject_order("recruit-not-free"_msg, arguments);
  }
  if (order.has_field("at") && !std::ranges::contains(find_bases(campaign, public_state, view.player_id, type),
                                                      view.get_map().get_place(order.get_text("at"))))
    reject_order("recruit-not-there"_msg, {{"type", type}, {"at", order.get_text("at")}});
  const Points price = Points{count} * campaign.get_settings<DraftSettings>().hero_cost;
  deduct_price(view.army, price);
  return {"will-draft"_msg, {{"count", count}, {"several", count > 1}, {"price", price}}};
}

// Returns the `at` place of `order`, or else the base with the fewest forces; `no_place` for a summoned type.
PlaceId choose_muster_place(const TurnContext& turn, PlayerId player_id, const Order& order) {
  if (turn.campaign.tables.types.at(order.subject).is_summoned) return no_place;
  if (order.has_field("at")) return turn.get_map().get_place(order.get_text("at"));
  return std::ranges::min(
      find_bases(turn.campaign, turn.world.public_state, player_id, order.subject), {},
      [&](PlaceId base) { return std::ranges::count(turn.get_army(player_id).forces, base, &Force::location); });
}

// Recruits the first available hero that `order` lists. Returns whether there was one.
bool pick_hero(TurnContext& turn, PlayerId player_id, const Order& order) {
  Army& army = turn.get_army(player_id);
  for (const std::string& name : order.get_list("choosing")) {
    const auto has_same_name = [&](const Force& force) { return fold_case(force.name) == fold_case(name); };
    if (!is_hero_available(turn.campaign, turn.world, name) || std::ranges::any_of(army.forces, has_same_name))
      continue;
    Force force = make_force(turn.campaign, name, order.subject);
    force.location = choose_muster_place(turn, player_id, order);
    force.traits = {hero_trait};
    force.faction = find_pool_hero(turn.world.public_state, name)->faction.value_or("");
    const int price = turn.campaign.get_settings<DraftSettings>().hero_cost;
    army.treasury -= price;
    const Value arguments{{"player", turn.get_player_name(player_id)},
                          {"hero", name},
                          {"type", force.type},
                          {"at", turn.get_map().get_name(force.location)},
                          {"price", price}};
    turn.record_event(player_id, {"you-recruited"_msg, arguments});
    turn.publish_event({"hero-recruited"_msg, arguments});
    army.forces.push_back(std::move(force));
    return true;
  }
  turn.record_event(player_id, {"recruit-missed"_msg, {{"type", order.subject}}});
  return false;
}

struct DraftList {
  PlayerId player_id;
  Order order;
  int remaining_picks;
};

std::vector<DraftList> roll_draft_order(TurnContext& turn) {
  std::map<std::string, std::vector<DraftList>> lists_by_player;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    const Points treasury = turn.get_army(player_id).treasury;
    for (const OrderResult& order_result : execute_orders(turn, player_id, stage::drafting))
      lists_by_player[turn.get_player_name(player_id)].push_back(
          {player_id, order_result.order, order_result.order.get_number("count", 1)});
    // Players pay only for the heroes that they receive.
    turn.get_army(player_id).treasury = treasury;
  }
  std::vector<DraftList> lists;
  for (int pick = 1; !lists_by_player.empty(); ++pick) {
    const std::vector<std::string> names = get_keys(lists_by_player);
    const std::string& next_player = names[turn.pick_by_roll("draft " + std::to_string(pick), names)];
    lists.insert(lists.end(), lists_by_player[next_player].begin(), lists_by_player[next_player].end());
    lists_by_player.erase(next_player);
  }
  return lists;
}

void run_draft(TurnContext& turn) {
  for (std::vector<DraftList> lists = roll_draft_order(turn); !lists.empty();) {
    for (DraftList& list : lists)
      list.remaining_picks = pick_hero(turn, list.player_id, list.order) ? list.remaining_picks - 1 : 0;
    std::erase_if(lists, [](const DraftList& list) { return list.remaining_picks == 0; });
  }
}

std::vector<Order> make_sample_lists(const Campaign& campaign, const View& view) {
  constexpr std::size_t max_choice_count = 3;
  std::vector<Order> orders;
  for (const std::string& type : campaign.get_settings<DraftSettings>().hero_led_types) {
    if (get_spare_capacity(campaign, *view.public_state, view.army, type) < 1) continue;
    const std::vector<std::string> names = get_available_heroes(campaign, *view.public_state, type);
    for (std::size_t first_index = 0; first_index < names.size(); ++first_index) {
      Value choices;
      for (std::size_t offset = 0; offset < std::min(max_choice_count, names.size()); ++offset)
        choices.push_back(names[(first_index + offset) % names.size()]);
      orders.push_back(make_order("recruit", type, {{"choosing", choices}}));
    }
  }
  return orders;
}

void describe_draft(const Campaign& campaign, const View& view, Value& document) {
  const auto& settings = campaign.get_settings<DraftSettings>();
  const PublicState& public_state = *view.public_state;
  std::vector<Message> lines;
  std::vector<std::string> available_names;
  for (const std::string& type : settings.hero_led_types) {
    std::vector<std::string> names = get_available_heroes(campaign, public_state, type);
    available_names.append_range(names);
    const int capacity = get_spare_capacity(campaign, public_state, view.army, type);
    if (capacity < 1 || names.empty() || public_state.is_over || public_state.orders_closed) continue;
    const Order sample = make_order(
        "recruit", type, {{"choosing", std::vector(names.begin(), names.begin() + (names.size() > 1 ? 2 : 1))}});
    for (std::string& name : names) {
      if (const auto& faction = find_pool_hero(public_state, name)->faction) name += " (" + *faction + ")";
    }
    lines.push_back({"draft-offer"_msg,
                     {{"type", type},
                      {"room", capacity},
                      {"several", capacity > 1},
                      {"heroes", join(names, ", ")},
                      {"order", campaign.rules.format_order(sample)}}});
  }
  add_panel(document, {"draft-title"_msg, {{"price", settings.hero_cost}}}, lines);
  document.set("free_heroes", available_names);
}

void declare_hero_draft(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& types = builder.load_settings<DraftSettings>().hero_led_types;
  builder.require_setting(!types.empty(), "led_by_heroes", "setting-empty"_msg);
  builder.require_each_of(get_keys(builder->tables.types), types, "led_by_heroes");
  builder->tables.allows_unplaced_forces = true;
  builder.get_hooks<SetupKeys>().game_keys.add_keys<PoolSetup>(set_up_pool);
  // Runs before named_heroes checks for duplicate heroes.
  builder.get_hooks<SetupKeys>().force_keys.add_keys<LeaderSetup>(
      [&](const SetupContext&, PlayerId, Force& force, const LeaderSetup&) {
        if (std::ranges::contains(types, force.type)) append_unique(force.traits, hero_trait);
      });
  builder->rules.name_providers["hero"] = [](const View& view) {
    return view.public_state->state.get<HeroPool>().heroes | std::views::transform(&PoolHero::name) |
           std::ranges::to<std::vector>();
  };
  builder.add_order({.verb = {"recruit",
                              field::make_choice("", types),
                              {field::mark_list(field::make_name("choosing", "hero")),
                               field::mark_optional(field::make_number("count")),
                               field::mark_optional(field::make_name("at", "place"))}},
                     .stage = stage::drafting,
                     .conflict_group = "recruit",
                     .is_purchase = true,
                     .bot_probability_percent = 100,
                     .dry_run_order = [&](View& view, Order& order) { return dry_run_recruit(campaign, view, order); },
                     .make_samples = [&](const View& view) { return make_sample_lists(campaign, view); }});
  builder.get_hooks<MembershipHooks>().on_reinstated.emplace_back(drop_recruited_heroes);
  builder->steps["draft"] = run_draft;
  builder->steps["heroes"] = [](TurnContext& turn) { update_hero_pool(turn.campaign, turn.world); };
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { describe_draft(campaign, view, document); });
}

const Mechanic hero_draft_mechanic("hero_draft", declare_hero_draft, {"settlements", "named_heroes"});

}  // namespace
}  // namespace fieldpost
