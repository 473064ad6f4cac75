#include "engine/mechanics/economy/prices/price_list.hpp"

#include "base/text.hpp"
#include "engine/rules/faction_names.hpp"

namespace fieldpost {
namespace {

bool has_faction(const PriceEntry& entry, std::string_view faction) {
  return make_price_key(entry.faction) == make_price_key(faction);
}

// Looks up `name` as written, and then without its number.
template <class Predicate>
PriceMatches find_entries(const PriceTable& table, std::string_view name, bool is_wargear, Predicate predicate) {
  PriceMatches matches;
  for (const std::string_view candidate : {name, remove_number_suffix(name)}) {
    const auto found = table.find(make_price_key(candidate));
    if (found == table.end() || !matches.empty()) continue;
    for (const PriceEntry& entry : found->second) {
      if (entry.is_wargear == is_wargear && predicate(entry)) matches.push_back(&entry);
    }
  }
  return matches;
}

// Returns no entries if several factions have `name`.
PriceMatches find_sole_faction_prices(const PriceTable& table, std::string_view name) {
  const PriceMatches matches = find_entries(table, name, false, [](const PriceEntry&) { return true; });
  const auto has_first_faction = [&](const PriceEntry* entry) { return has_faction(*entry, matches.front()->faction); };
  return std::ranges::all_of(matches, has_first_faction) ? matches : PriceMatches();
}

// Any character may be the general.
bool has_unlisted_field(const PriceEntry& entry, const Order& order) {
  if (order.has_field("type") && entry.type.empty()) return true;
  if (order.get_number("wounds") > 1 && entry.wounds == 0) return true;
  const bool is_character = std::ranges::contains(entry.traits, "character");
  return std::ranges::any_of(order.get_list("traits"), [&](const std::string& trait) {
    return !std::ranges::contains(entry.traits, trait) && !(is_character && trait == "general");
  });
}

}  // namespace

bool PriceEntry::has_same_subject(const PriceEntry& other) const {
  return models == other.models && is_wargear == other.is_wargear && has_faction(*this, other.faction) &&
         make_price_key(name) == make_price_key(other.name);
}

std::string make_price_key(std::string_view name) {
  std::string folded = fold_case(name);
  std::erase(folded, '\'');
  std::ranges::replace_if(folded, [](char byte) { return std::string_view(",;:.()[]\"/").contains(byte); }, ' ');
  std::string_view words = trim(folded);
  for (const std::string_view suffix : {" squads", " squad", " unit"}) {
    if (words.ends_with(suffix)) words.remove_suffix(suffix.size());
  }
  return make_faction_key(words);
}

std::string_view remove_number_suffix(std::string_view name) {
  const std::size_t end = name.find_last_not_of("0123456789");
  return end != std::string_view::npos && name[end] == ' ' ? name.substr(0, end) : name;
}

PriceMatches find_public_prices(const PublicState& public_state, std::string_view name, std::string_view faction,
                                bool is_wargear) {
  const PriceTable& table = public_state.state.get<PublicPrices>().entries;
  const PriceMatches matches =
      find_entries(table, name, is_wargear, [&](const PriceEntry& entry) { return has_faction(entry, faction); });
  if (!matches.empty()) return matches;
  return find_entries(table, name, is_wargear, [](const PriceEntry& entry) { return entry.faction.empty(); });
}

PriceMatches find_order_prices(const PublicState& public_state, const Army& army, const Order& order) {
  if (order.verb == "equip") {
    const Force* force = army.find_force(order.subject);
    const bool is_ally = force != nullptr && !force->faction.empty();
    return find_public_prices(public_state, order.get_text("with"), is_ally ? force->faction : army.faction, true);
  }
  const std::string name = order.has_field("entry") ? order.get_text("entry") : order.subject;
  const bool has_stated_faction = order.has_field("faction");
  const std::string faction = has_stated_faction ? order.get_text("faction") : army.faction;
  PriceMatches matches = find_public_prices(public_state, name, faction);
  if (!matches.empty()) return matches;
  const PriceTable& own_table = army.state.get<OwnPrices>().entries;
  matches = find_entries(own_table, name, false, [&](const PriceEntry& entry) {
    return make_price_key(entry.faction.empty() ? army.faction : entry.faction) == make_price_key(faction);
  });
  if (!matches.empty() || has_stated_faction) return matches;
  matches = find_sole_faction_prices(own_table, name);
  // With a price, the name may be the player's own choice, which another faction's list has by coincidence.
  if (!matches.empty() || get_stated_price(order)) return matches;
  return find_sole_faction_prices(public_state.state.get<PublicPrices>().entries, name);
}

PriceMatches select_size(PriceMatches matches, int model_count) {
  const int size = std::ranges::min(matches, {}, [&](const PriceEntry* entry) {
                     return std::pair(entry->models > model_count, std::abs(entry->models - model_count));
                   })->models;
  std::erase_if(matches, [&](const PriceEntry* entry) { return entry->models != size; });
  std::ranges::stable_sort(matches, {}, &PriceEntry::points);
  return matches;
}

PriceMatches list_player_prices(const PublicState& public_state, const Army& army) {
  PriceMatches entries;
  const std::string faction_key = make_price_key(army.faction);
  for (const auto& [key, named_entries] : public_state.state.get<PublicPrices>().entries) {
    const auto is_own = [&](const PriceEntry& entry) { return make_price_key(entry.faction) == faction_key; };
    const bool has_own = std::ranges::any_of(named_entries, is_own);
    for (const PriceEntry& entry : named_entries) {
      if (has_own ? is_own(entry) : entry.faction.empty()) entries.push_back(&entry);
    }
  }
  for (const auto& [key, named_entries] : army.state.get<OwnPrices>().entries) {
    for (const PriceEntry& entry : named_entries) {
      if (find_public_prices(public_state, entry.name, entry.faction.empty() ? army.faction : entry.faction).empty())
        entries.push_back(&entry);
    }
  }
  std::ranges::stable_sort(
      entries, {}, [](const PriceEntry* entry) { return std::tie(entry->is_wargear, entry->name, entry->models); });
  return entries;
}

std::optional<Points> get_stated_price(const Order& order) {
  if (order.has_field("points")) return order.get_number("points");
  if (order.has_field("cost")) return Points{order.get_number("cost")} * order.get_number("models", 1);
  return std::nullopt;
}

bool is_fully_listed(const PublicState& public_state, const Army& army, const Order& order) {
  return std::ranges::any_of(find_order_prices(public_state, army, order),
                             [&](const PriceEntry* entry) { return !has_unlisted_field(*entry, order); });
}

Message describe_price(const PriceEntry& entry) {
  std::vector<std::string> labels{entry.faction, entry.type, entry.slot};
  labels.append_range(entry.traits);
  std::erase(labels, "");
  return {"price-line"_msg,
          {{"name", entry.name},
           {"several", entry.models > 1},
           {"models", entry.models},
           {"points", entry.points},
           {"is_wargear", entry.is_wargear},
           {"labels", join(labels, ", ")}}};
}

}  // namespace fieldpost
