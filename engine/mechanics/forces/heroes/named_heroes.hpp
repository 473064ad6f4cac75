#pragma once

#include "engine/turn/turn.hpp"

// A named hero is a force, or a unit in a roster, with the trait `hero`, and exists once in a game.
// Every function here takes the name of any of the hero's versions, however it is spelled.
namespace fieldpost {

struct HeroSettings {
  std::map<std::string, std::vector<std::string>> hero_versions;  // aliases, by canonical name
  bool roll_for_contested_heroes = false;                         // at setup, in the step `rival_claims` of `refresh`
  FIELDPOST_RECORD("hero_versions", hero_versions, "rival_claims_are_diced", roll_for_contested_heroes)
};

inline constexpr const char* hero_trait = "hero";

inline bool is_hero(const Force& force) { return force.has_trait(hero_trait) && force.models > 0; }

// Returns the canonical key for `name`, which all versions of one hero share.
std::string get_hero_key(const Campaign& campaign, std::string_view name);

// Returns the version of the hero `name` that is in `army`, or null.
const Force* find_hero(const Campaign& campaign, const Army& army, std::string_view name);
// Returns the player whose army has the hero `name`, or `no_player`. It is secret wherever rosters are.
PlayerId find_hero_owner(const Campaign& campaign, const World& world, std::string_view name);

// Returns the public reason why the hero `name` cannot be recruited this turn, if there is one.
std::optional<Message> get_bar_reason(const Campaign& campaign, const PublicState& public_state, std::string_view name);
// Returns whether the hero `name` is neither barred nor in an army.
bool is_hero_available(const Campaign& campaign, const World& world, std::string_view name);

// Returns the names of all serving heroes, which are secret, and the keys of all barred heroes.
std::vector<std::string> list_unavailable_heroes(const World& world);

// If several players have just recruited the same hero, rolls to decide which of them keeps the hero.
void resolve_hero_claims(TurnContext& turn);

// `bar_hero_permanently` and `bar_hero_until` only bar the hero `name`. The caller removes the hero from the army and
// notifies the player.
void bar_hero_permanently(TurnContext& turn, std::string_view name);
void bar_hero_until(TurnContext& turn, std::string_view name, int first_turn);

}  // namespace fieldpost
