#include "engine/view/player_knowledge.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/view/order_validation.hpp"

namespace fieldpost {
namespace {

// A dry run copies the view. Past this many forces copied for one letter, orders are assumed valid.
constexpr std::size_t max_copied_force_count = 200'000;

// A force may be called by its type or by one of its traits.
void append_force_aliases(const Force& force, std::vector<free_text::Alias>& aliases) {
  aliases.push_back({force.type, force.name});
  for (const std::string& trait : force.traits) aliases.push_back({trait, force.name});
}

}  // namespace

std::vector<std::string> PublicKnowledge::list_names(const std::string& kind) const {
  return vocabulary_.get_candidates(kind);
}

std::vector<free_text::Alias> PublicKnowledge::list_aliases(const std::string& kind) const {
  std::vector<free_text::Alias> aliases;
  if (kind != "player" && kind != "recipient") return aliases;
  for (const PlayerInfo& player : public_state_.players) {
    if (player.is_eliminated && kind == "recipient") continue;
    if (!player.faction.empty()) aliases.push_back({player.faction, player.name, true});
    if (!player.team.empty()) aliases.push_back({player.team, player.name});
  }
  return aliases;
}

std::optional<std::string> PublicKnowledge::find_place(const std::string& key) const {
  return vocabulary_.find("place", key);
}

std::vector<std::string> PublicKnowledge::list_neighbours(const std::string& place, int bearing) const {
  const Map& map = public_state_.map;
  std::vector<std::string> names;
  if (const auto origin = map.find_place(place)) {
    for (const PlaceId neighbour : map.find_neighbours_towards(*origin, bearing))
      names.push_back(map.get_name(neighbour));
  }
  return names;
}

std::optional<Command> PublicKnowledge::reparse_command(const Command& command, const Verb& verb) const {
  ParsedOrders parsed = parse_orders(format_command(command, verb), {&verb, 1}, vocabulary_);
  if (parsed.commands.size() != 1 || !parsed.diagnostics.empty()) return std::nullopt;
  return std::move(parsed.commands.front());
}

void PublicKnowledge::append_opponents(const Battle& battle, const std::string& player,
                                       std::vector<std::string>& opponents) const {
  const PlayerId player_id = public_state_.find_player(player);
  if (battle.find_side(player_id) == nullptr) return;
  for (const Side& side : battle.sides) {
    if (!battle.are_allied(side.player, player_id))
      append_unique(opponents, public_state_.get_player_name(side.player));
  }
}

void PublicKnowledge::append_related(const Battle& battle, const std::string& name,
                                     std::vector<std::string>& related) const {
  const auto is_named = [&](const Troop& troop) { return troop.force.name == name; };
  const auto has_unit = [&](const Side& side) { return std::ranges::any_of(side.troops, is_named); };
  if (battle.name != name && std::ranges::none_of(battle.sides, has_unit)) return;
  related.push_back(battle.name);
  if (battle.location != no_place) related.push_back(public_state_.map.get_name(battle.location));
  for (const Side& side : battle.sides) related.push_back(public_state_.get_player_name(side.player));
}

std::vector<free_text::Alias> PlayerKnowledge::list_aliases(const std::string& kind) const {
  std::vector<free_text::Alias> aliases = PublicKnowledge::list_aliases(kind);
  if (kind == "place") {
    // "my capital", "the port"
    std::vector<MapMarker> markers;
    for (const auto& add_markers : rules_.marker_providers) add_markers(*view_.public_state, &view_, markers);
    for (const MapMarker& marker : markers) {
      const bool is_own = marker.owner == view_.player_id || view_.army.holds_place(marker.location);
      if (is_own && marker.symbol == "capital")
        aliases.push_back({marker.symbol, view_.get_map().get_name(marker.location)});
    }
    return aliases;
  }
  const std::vector<std::string> listed = list_names(kind);
  const std::set names(listed.begin(), listed.end());
  for (const Force& force : view_.army.forces) {
    if (names.contains(force.name)) append_force_aliases(force, aliases);
    for (const Force& unit : force.units) {
      if (names.contains(unit.name)) append_force_aliases(unit, aliases);
    }
  }
  return aliases;
}

std::vector<std::string> PlayerKnowledge::list_members(const std::string& kind) const {
  std::vector<std::string> names;
  if (kind == "force") {
    for (const Force& force : view_.army.forces) names.push_back(force.name);
    return names;
  }
  std::set<std::string> seen;
  for (std::string& name : list_names(kind)) {
    if (seen.insert(name).second) names.push_back(std::move(name));
  }
  return names;
}

std::vector<std::string> PlayerKnowledge::list_opponents(const std::string& player) const {
  std::vector<std::string> opponents;
  for (const Battle& battle : view_.battles) append_opponents(battle, player, opponents);
  if (opponents.empty() && player != view_.get_player_name()) opponents.push_back(view_.get_player_name());
  return opponents;
}

const Force* PlayerKnowledge::find_containing_force(const std::string& name) const {
  const auto found = std::ranges::find_if(view_.army.forces, [&](const Force& force) {
    return force.name == name || std::ranges::contains(force.units, name, &Force::name);
  });
  return found == view_.army.forces.end() ? nullptr : &*found;
}

std::vector<std::string> PlayerKnowledge::list_related(const std::string& name) const {
  std::vector<std::string> related{get_location(name)};
  if (const Force* force = find_containing_force(name)) related.push_back(force->name);
  for (const Battle& battle : view_.battles) append_related(battle, name, related);
  return related;
}

std::string PlayerKnowledge::get_location(const std::string& name) const {
  const Force* force = find_containing_force(name);
  return force == nullptr || force->location == no_place ? "" : view_.get_map().get_name(force->location);
}

int PlayerKnowledge::count_models(const std::string& name) const {
  if (const Force* own = view_.army.find_force_or_unit(name)) return own->models;
  for (const Battle& battle : view_.battles) {
    for (const Side& side : battle.sides) {
      if (const Troop* troop = side.find_troop(name)) return troop->force.models;
    }
  }
  return 0;
}

std::vector<Command> PlayerKnowledge::list_expected_orders() const {
  std::vector<Command> orders;
  for (const Question& question : view_.questions) orders.append_range(question.sample_answers);
  return orders;
}

std::string PlayerKnowledge::get_conflict_group(const std::string& verb) const {
  const std::string& group = rules_.get_order_rule(verb).conflict_group;
  return group.empty() ? verb : group;
}

bool PlayerKnowledge::has_standing_order(const std::string& conflict_group, const std::string& subject) const {
  return std::ranges::any_of(view_.orders, [&](const Order& order) {
    return order.subject == subject && get_conflict_group(order.verb) == conflict_group;
  });
}

std::optional<Command> PlayerKnowledge::dry_run(const Command& command) const {
  const OrderRule& rule = rules_.get_order_rule(command.verb);
  if (rule.effect == OrderRule::Effect::standing && view_.public_state->orders_closed) return std::nullopt;
  const std::optional<Command> parsed = reparse_command(command, rule.verb);
  copied_force_count_ += view_.army.forces.size() + view_.sightings.size() + view_.events.size();
  if (!parsed || copied_force_count_ > max_copied_force_count) return parsed;
  // The order must count as later than each report that it may answer.
  Order order{*parsed, view_.public_state->deadline};
  for (const Battle& battle : view_.battles) {
    for (const Claim& claim : battle.claims) order.time = std::max(order.time, claim.statement.time);
  }
  View simulated_view = view_;
  OrderResult result = dry_run_order(rules_, simulated_view, std::move(order));
  if (result.failed) return std::nullopt;
  return std::move(result.order);
}

}  // namespace fieldpost
