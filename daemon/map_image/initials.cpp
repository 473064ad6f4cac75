#include "daemon/map_image/initials.hpp"

#include <cctype>

#include "base/text.hpp"

namespace fieldpost::map_image {
namespace {

constexpr std::size_t max_namesake_count = 26;

// Returns the character of `name` that starts at byte `offset`, or "" at its end.
std::string get_character(const std::string& name, std::size_t offset) {
  std::size_t end = offset;
  if (offset < name.size()) decode_character(name, end);
  return name.substr(offset, end - offset);
}

// Returns "3" for "Player 3", or "" if `name` does not end in a number of one or two digits.
std::string get_number_suffix(const std::string& name) {
  const std::size_t stem_end = name.find_last_not_of("0123456789");
  const bool has_suffix = stem_end != std::string::npos && name[stem_end] == ' ' && name.size() - stem_end <= 3;
  return has_suffix ? name.substr(stem_end + 1) : "";
}

// Returns what may follow the initial of `name`, best first: its number, its other words' initials, its other
// characters.
std::vector<std::string> list_suffixes(const std::string& name) {
  std::vector<std::string> suffixes;
  if (const std::string number = get_number_suffix(name); !number.empty()) return {number};
  for (const bool is_word_start : {true, false}) {
    for (std::size_t offset = get_character(name, 0).size(); offset < name.size();) {
      const std::size_t start = offset;
      const char32_t character = decode_character(name, offset);
      const bool is_letter = character > 0x7F || std::isalnum(static_cast<int>(character)) != 0;
      if (is_letter && (name[start - 1] == ' ' || name[start - 1] == '(') == is_word_start)
        suffixes.push_back(name.substr(start, offset - start));
    }
  }
  return suffixes;
}

// Returns the players whose name starts with `initial`, or nothing if there are too many.
std::set<PlayerId> find_namesakes(const PublicState& public_state, const std::string& initial) {
  const std::string prefix = fold_case(initial);
  const auto& index = public_state.player_ids_by_folded_name;
  std::set<PlayerId> players;
  for (auto entry = index.lower_bound(prefix); entry != index.end() && entry->first.starts_with(prefix); ++entry) {
    if (fold_case(public_state.get_player_name(entry->second)).starts_with(prefix)) players.insert(entry->second);
    if (players.size() > max_namesake_count) return {};
  }
  return players;
}

// Labels all of `players`, who share an initial. Each takes the suffix that the fewest of them could take.
void assign_initials(const MapModel& scene, const std::set<PlayerId>& players) {
  std::map<std::string, std::set<PlayerId>> claimants;  // by suffix
  for (const PlayerId player : players) {
    for (const std::string& suffix : list_suffixes(scene.public_state->get_player_name(player)))
      claimants[suffix].insert(player);
  }
  std::set<std::string> used_suffixes;
  for (const PlayerId player : players) {
    const std::string& name = scene.public_state->get_player_name(player);
    std::vector<std::string> suffixes = list_suffixes(name);
    std::ranges::stable_sort(suffixes, {}, [&](const std::string& suffix) { return claimants[suffix].size(); });
    for (std::size_t number = 1; number <= players.size(); ++number) suffixes.push_back(std::to_string(number));
    const auto chosen = std::ranges::find_if(
        suffixes, [&](const std::string& suffix) { return !used_suffixes.contains(fold_case(suffix)); });
    used_suffixes.insert(fold_case(*chosen));
    scene.initials_cache[player] = get_character(name, 0) + *chosen;
  }
}

}  // namespace

const std::string& get_initials(const MapModel& scene, PlayerId player) {
  if (const auto cached = scene.initials_cache.find(player); cached != scene.initials_cache.end())
    return cached->second;
  const std::string& name = scene.public_state->get_player_name(player);
  const std::string initial = get_character(name, 0);
  const std::set<PlayerId> namesakes = find_namesakes(*scene.public_state, initial);
  if (namesakes.size() > 1) assign_initials(scene, namesakes);
  return scene.initials_cache.try_emplace(player, initial + get_number_suffix(name)).first->second;
}

}  // namespace fieldpost::map_image
