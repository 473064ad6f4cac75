#include "daemon/setup/positions.hpp"

#include <format>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "daemon/setup/renaming.hpp"

namespace fieldpost {
namespace {

using PositionAssignment = std::vector<std::optional<std::size_t>>;

// Assigns each of `players` the position in `setup` with the same name. Returns nullopt unless every name matches,
// because a partial match is a coincidence.
std::optional<PositionAssignment> assign_by_name(const Setup& setup, const Value::Items& players) {
  std::map<std::string, std::size_t> positions;
  for (const PlayerSetup& player_setup : setup.players)
    positions.emplace(fold_case(player_setup.name), &player_setup - setup.players.data());
  PositionAssignment assignment;
  for (const Value& player : players) {
    const auto found = positions.find(fold_case(player["name"].get_text()));
    if (found == positions.end()) return std::nullopt;
    assignment.emplace_back(found->second);
  }
  return assignment;
}

PositionAssignment assign_in_order(const Setup& setup, const Value::Items& players) {
  std::map<std::string, std::set<std::size_t>> teams;
  for (const PlayerSetup& player_setup : setup.players) {
    if (player_setup.team) teams[fold_case(*player_setup.team)].insert(&player_setup - setup.players.data());
  }
  PositionAssignment assignment(players.size());
  std::set<std::size_t> used_positions;
  for (std::size_t index = 0; index < players.size(); ++index) {
    auto& free_positions = teams[fold_case(players[index]["team"].get_text())];
    if (!free_positions.empty())
      assignment[index] = *used_positions.insert(free_positions.extract(free_positions.begin()).value()).first;
  }
  std::vector<std::size_t> remaining_positions = interleave_teams(setup);
  std::erase_if(remaining_positions, [&](std::size_t position) { return used_positions.contains(position); });
  remaining_positions.resize(std::min(remaining_positions.size(), players.size() - used_positions.size()));
  std::ranges::sort(remaining_positions, std::greater());
  for (auto& position : assignment) {
    if (position || remaining_positions.empty()) continue;
    position = remaining_positions.back();
    remaining_positions.pop_back();
  }
  return assignment;
}

Value merge_with_position(const Tables& tables, const Value& position, const Value& player, bool is_same_person) {
  std::vector<std::string> replaced_keys;
  if (!is_same_person) replaced_keys = {"email", "timezone", "report_format"};
  if (player.find("start") != nullptr) replaced_keys.emplace_back("forces");
  const bool inherits_forces =
      position.find("forces") != nullptr && player.find("forces") == nullptr && player.find("start") == nullptr;
  if (!is_same_person && !inherits_forces) replaced_keys.emplace_back("faction");
  for (const auto& entry : player.get_members()) replaced_keys.push_back(entry.first);
  Value merged_player = player;
  const Value inherited_keys = remove_keys(position, replaced_keys);
  for (const auto& [key, value] : inherited_keys.get_members()) merged_player.set(key, value);

  // A force without `at` starts at the position's start.
  Value start = get_member(merged_player, "start");
  const Value::Items& position_forces = get_member(position, "forces").get_items();
  if (start.get_text().empty() && !position_forces.empty()) start = get_member(position_forces.front(), "at");
  if (start.get_text().empty() || player.find("forces") == nullptr) return merged_player;
  Value::Items forces = player["forces"].get_items();
  for (Value& force : forces) {
    if (force.find("at") == nullptr && !tables.allows_unplaced_forces) force.set("at", start);
  }
  merged_player.set("forces", std::move(forces));
  return remove_keys(merged_player, {"start"});
}

}  // namespace

std::vector<std::size_t> interleave_teams(const Setup& setup) {
  std::map<std::string, int> team_sizes;
  std::vector<int> ranks;
  for (const PlayerSetup& player_setup : setup.players)
    ranks.push_back(player_setup.team ? team_sizes[fold_case(*player_setup.team)]++ : 0);
  std::vector<std::size_t> order(ranks.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return ranks[index]; });
  return order;
}

std::set<std::string> get_force_names(const PlayerSetup& player) {
  std::set<std::string> names;
  for (const ForceSetup& force : player.forces) {
    names.insert(force.name);
    for (const ForceSetup& unit : force.units) names.insert(unit.name);
  }
  return names;
}

std::string add_copy_number(const std::string& name, std::size_t copy_index) {
  return copy_index == 0 ? name : std::format("{} {}", name, copy_index + 1);
}

Value replace_players(const Tables& tables, const Value& document, const Value::Items& players,
                      std::vector<Message>& remarks) {
  const Setup setup = read_setup(document);
  Value::Items positions = get_member(document, "players").get_items();
  std::erase(positions, Value());
  const std::optional<PositionAssignment> name_assignment = assign_by_name(setup, players);
  const PositionAssignment assignment = name_assignment ? *name_assignment : assign_in_order(setup, players);

  std::map<std::string, std::string> new_names;
  for (const PlayerSetup& player_setup : setup.players) new_names[player_setup.name] = "";
  for (std::size_t index = 0; index < players.size(); ++index) {
    if (const auto position = assignment[index])
      new_names[setup.players[*position].name] = players[index]["name"].get_text();
  }
  const Renaming renaming = [&](const std::string& text) {
    const auto found = new_names.find(text);
    return found == new_names.end() ? std::nullopt : std::optional(found->second);
  };

  const auto has_faction = [](const Value& player) { return player.find("faction") != nullptr; };
  const bool has_factions = std::ranges::any_of(positions, has_faction) || std::ranges::any_of(players, has_faction);
  Deserializer deserializer;
  Value::Items assigned_players;
  for (std::size_t index = 0; index < players.size(); ++index) {
    const Value& player = players[index];
    const auto position = assignment[index];
    if (!position && player.find("forces") == nullptr && player.find("start") == nullptr) {
      deserializer.add_error(player.line, {positions.empty() ? "sheet-no-start"_msg : "sheet-no-position"_msg,
                                           {{"name", player["name"]}, {"count", positions.size()}}});
    }
    assigned_players.push_back(
        merge_with_position(tables, position ? positions.at(*position) : Value(), player, name_assignment.has_value()));
    if (has_factions && player.find("faction") == nullptr) {
      remarks.push_back(
          {"sheet-no-faction"_msg, {{"name", player["name"]}, {"faction", assigned_players.back()["faction"]}}});
    }
  }
  deserializer.throw_if_errors();
  Value result = apply_renaming(remove_keys(document, {"players"}), renaming);
  result.set("players", std::move(assigned_players));
  return result;
}

}  // namespace fieldpost
