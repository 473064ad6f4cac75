#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/turn/turn.hpp"

// The prices of units and wargear, and how a name is looked up in them.
namespace fieldpost {

inline constexpr std::size_t max_price_entries = 5'000;

// The price of one size of a unit, or of an item of wargear. An empty or zero member is not stated.
struct PriceEntry {
  std::string name;
  std::string faction;  // "" for every faction; in `OwnPrices`, for the army's own
  int models = 1;
  Points points = 0;  // of all `models`
  bool is_wargear = false;
  std::string type;
  std::string slot;
  int wounds = 0;
  std::vector<std::string> traits;
  std::string monster;
  int min_models = 0;
  FIELDPOST_RECORD("name", name, "faction", faction, "models", models, "points", points, "wargear", is_wargear, "type",
                   type, "slot", slot, "wounds", wounds, "traits", traits, "monster", monster, "least", min_models)

  // Returns the price of `model_count` models at this entry's rate, rounded up once.
  Points get_price(int model_count) const { return (points * model_count + models - 1) / models; }
  // Whether `other` prices the same size of the same unit or item, for the same faction.
  bool has_same_subject(const PriceEntry& other) const;
};

// Keyed by `make_price_key` of the entries' name.
using PriceTable = std::map<std::string, std::vector<PriceEntry>>;

// The referee's prices. Stored in `PublicState::state`.
struct PublicPrices {
  static constexpr std::string_view storage_key = "prices";
  PriceTable entries;
  FIELDPOST_RECORD("entries", entries)
};

// The prices in a player's first list. Stored in their `Army::state`, so no other player's `View` has them.
struct OwnPrices {
  static constexpr std::string_view storage_key = "own_prices";
  PriceTable entries;
  FIELDPOST_RECORD("entries", entries)
};

// Returns a key that ignores case, punctuation, plurals and a final "squad" or "unit".
std::string make_price_key(std::string_view name);

// Returns `name` without a final number: "Terminators" for "Terminators 2".
std::string_view remove_number_suffix(std::string_view name);

using PriceMatches = std::vector<const PriceEntry*>;

// Returns the entries of the public list for `name` and `faction`, or else those for every faction.
PriceMatches find_public_prices(const PublicState& public_state, std::string_view name, std::string_view faction,
                                bool is_wargear = false);

// Returns the entries that price the `buy` or `equip` in `order`: the public ones, or else the army's own. An order
// that states no faction and no price also matches the public entries of one other faction.
PriceMatches find_order_prices(const PublicState& public_state, const Army& army, const Order& order);

// Returns the entries of `matches` whose rate applies to `model_count` models, cheapest first: those of the largest
// size that does not exceed it, or else of the smallest size. `matches` must not be empty.
PriceMatches select_size(PriceMatches matches, int model_count);

// Returns the entries that the owner of `army` may buy without allies, and those of their first list, by name.
PriceMatches list_player_prices(const PublicState& public_state, const Army& army);

// Returns the total price that `order` states, or nullopt.
std::optional<Points> get_stated_price(const Order& order);

// Returns whether an entry prices `order`, and also has any type, wounds and traits that it states.
bool is_fully_listed(const PublicState& public_state, const Army& army, const Order& order);

Message describe_price(const PriceEntry& entry);

}  // namespace fieldpost
