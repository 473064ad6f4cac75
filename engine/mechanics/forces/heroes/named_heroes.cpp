#include "engine/mechanics/forces/heroes/named_heroes.hpp"

#include <set>

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/rules/payments.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost {
namespace {

constexpr int barred_permanently = max_number;

struct BarredHeroes {
  static constexpr std::string_view storage_key = "barred heroes";
  std::map<std::string, int> available_from;  // turn number, by `get_hero_key`
  FIELDPOST_RECORD("free_from", available_from)
};

struct HeroSetupKeys {
  std::vector<std::string> lost_heroes;  // for a game that continues an earlier one
  int line = 0;
  FIELDPOST_RECORD("heroes_gone", lost_heroes)
};

std::vector<const Force*> list_heroes(const Army& army) {
  std::vector<const Force*> heroes;
  for (const Force& force : army.forces) {
    if (is_hero(force)) heroes.push_back(&force);
    for (const Force& unit : force.units) {
      if (is_hero(unit)) heroes.push_back(&unit);
    }
  }
  return heroes;
}

void validate_heroes(const Campaign& campaign, const World& world, std::vector<Message>& errors) {
  const bool has_pending_claims =
      world.public_state.turn == 0 && campaign.get_settings<HeroSettings>().roll_for_contested_heroes;
  const auto& available_from = world.public_state.state.get<BarredHeroes>().available_from;
  std::set<std::string> serving_keys;
  for (const PlayerId player_id : world.get_active_players()) {
    if (has_pending_claims) serving_keys.clear();
    for (const Force* hero : list_heroes(world.get_player(player_id).army)) {
      const std::string key = get_hero_key(campaign, hero->name);
      if (!serving_keys.insert(key).second) errors.push_back({"hero-twice"_msg, {{"hero", hero->name}}});
      if (available_from.contains(key) && available_from.at(key) == barred_permanently)
        errors.push_back({"hero-gone-for-good"_msg, {{"hero", hero->name}}});
    }
  }
}

void set_up_heroes(const SetupContext& setup_context, const HeroSetupKeys& setup_keys) {
  auto& barred_heroes = setup_context.world.public_state.state.get_mutable<BarredHeroes>();
  for (const std::string& name : setup_keys.lost_heroes)
    barred_heroes.available_from[get_hero_key(setup_context.campaign, name)] = barred_permanently;
  std::vector<Message> errors;
  validate_heroes(setup_context.campaign, setup_context.world, errors);
  for (Message& error : errors) setup_context.deserializer.add_error(setup_keys.line, std::move(error));
}

void remove_hero(Army& army, const std::string& name) {
  army.find_force_or_unit(name)->models = 0;
  army.remove_destroyed_forces();
}

// While the player was eliminated, other players could recruit their heroes.
void remove_unavailable_heroes(TurnContext& turn, PlayerId player_id, const Army& previous_army) {
  for (const Force* hero : list_heroes(previous_army)) {
    const bool is_taken = std::ranges::any_of(turn.world.get_active_players(), [&](PlayerId other_player_id) {
      return other_player_id != player_id &&
             find_hero(turn.campaign, turn.get_army(other_player_id), hero->name) != nullptr;
    });
    if (!is_taken && !get_bar_reason(turn.campaign, turn.world.public_state, hero->name)) continue;
    if (turn.get_army(player_id).find_force_or_unit(hero->name) != nullptr)
      remove_hero(turn.get_army(player_id), hero->name);
    turn.send_notice(player_id, {"hero-taken-meanwhile"_msg, {{"hero", hero->name}}});
  }
}

void declare_named_heroes(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  builder.load_settings<HeroSettings>();
  builder.require_one_of(builder->tables.traits, hero_trait, "traits");
  builder.get_hooks<SetupKeys>().game_keys.add_keys<HeroSetupKeys>(set_up_heroes);
  builder->steps["rival_claims"] = [](TurnContext& turn) {
    if (turn.world.public_state.turn == 0) resolve_hero_claims(turn);
  };
  // A purchase would reveal whether a secret army already has that hero.
  builder.get_hooks<PurchaseHooks>().checks.emplace_back([](const Force& force) {
    if (is_hero(force)) reject_order("hero-not-for-sale"_msg);
  });
  builder.get_hooks<MembershipHooks>().on_reinstated.emplace_back(remove_unavailable_heroes);
  builder->invariants.emplace_back(
      [&](const World& world, std::vector<Message>& errors) { validate_heroes(campaign, world, errors); });
}

const Mechanic named_heroes_mechanic("named_heroes", declare_named_heroes);

}  // namespace

std::string get_hero_key(const Campaign& campaign, std::string_view name) {
  std::string folded_name = fold_case(name);
  for (const auto& [hero, versions] : campaign.get_settings<HeroSettings>().hero_versions) {
    if (std::ranges::any_of(versions, [&](const std::string& version) { return fold_case(version) == folded_name; }))
      return fold_case(hero);
  }
  return folded_name;
}

const Force* find_hero(const Campaign& campaign, const Army& army, std::string_view name) {
  const std::string key = get_hero_key(campaign, name);
  for (const Force* hero : list_heroes(army)) {
    if (get_hero_key(campaign, hero->name) == key) return hero;
  }
  return nullptr;
}

PlayerId find_hero_owner(const Campaign& campaign, const World& world, std::string_view name) {
  for (const PlayerId player_id : world.get_active_players()) {
    if (find_hero(campaign, world.get_player(player_id).army, name) != nullptr) return player_id;
  }
  return no_player;
}

std::optional<Message> get_bar_reason(const Campaign& campaign, const PublicState& public_state,
                                      std::string_view name) {
  const auto& available_from = public_state.state.get<BarredHeroes>().available_from;
  const auto bar_entry = available_from.find(get_hero_key(campaign, name));
  if (bar_entry == available_from.end() || bar_entry->second <= public_state.turn) return std::nullopt;
  if (bar_entry->second == barred_permanently) return Message{"hero-gone-for-good"_msg, {{"hero", name}}};
  return Message{"hero-not-yet-free"_msg, {{"hero", name}, {"turn", bar_entry->second}}};
}

bool is_hero_available(const Campaign& campaign, const World& world, std::string_view name) {
  return !get_bar_reason(campaign, world.public_state, name) && find_hero_owner(campaign, world, name) == no_player;
}

std::vector<std::string> list_unavailable_heroes(const World& world) {
  std::vector<std::string> names;
  for (const PlayerId player_id : world.get_active_players()) {
    for (const Force* hero : list_heroes(world.get_player(player_id).army)) names.push_back(hero->name);
  }
  for (const auto& [key, first_turn] : world.public_state.state.get<BarredHeroes>().available_from) {
    if (first_turn > world.public_state.turn) names.push_back(key);
  }
  return names;
}

void resolve_hero_claims(TurnContext& turn) {
  std::map<std::string, std::vector<std::string>> claimants;
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (const Force* hero : list_heroes(turn.get_army(player_id)))
      append_unique(claimants[get_hero_key(turn.campaign, hero->name)], turn.get_player_name(player_id));
  }
  for (auto& [key, claimant_names] : claimants) {
    claimant_names.erase(claimant_names.begin() +
                         static_cast<std::ptrdiff_t>(turn.pick_by_roll("hero " + key, claimant_names)));
    for (const std::string& loser : claimant_names) {
      const PlayerId player_id = turn.world.public_state.find_player(loser);
      Army& army = turn.get_army(player_id);
      const std::string name = find_hero(turn.campaign, army, key)->name;
      remove_hero(army, name);
      // The first report has no log of a previous turn.
      const Message loss_message{"hero-claim-lost"_msg, {{"hero", name}}};
      turn.world.public_state.turn == 0 ? turn.send_notice(player_id, loss_message)
                                        : turn.record_event(player_id, loss_message);
    }
  }
}

void bar_hero_permanently(TurnContext& turn, std::string_view name) { bar_hero_until(turn, name, barred_permanently); }

void bar_hero_until(TurnContext& turn, std::string_view name, int first_turn) {
  turn.world.public_state.state.get_mutable<BarredHeroes>().available_from[get_hero_key(turn.campaign, name)] =
      first_turn;
}

}  // namespace fieldpost
