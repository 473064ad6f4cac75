#include "daemon/setup/setup_summary.hpp"

#include <set>

#include "base/text.hpp"
#include "daemon/map_image/terrain_style.hpp"

namespace fieldpost {

SetupAnalysis::SetupAnalysis(const Campaign& campaign, Value document)
    : campaign_(campaign), document_(std::move(document)), setup_(read_setup(document_)) {
  Deserializer deserializer;
  map_ = build_map(campaign.tables, setup_.map, deserializer);
  deserializer.throw_if_errors();
  players_ = get_member(document_, "players").get_items();
  std::erase(players_, Value());
  for (std::size_t index = 0; index < setup_.map.places.size(); ++index) {
    keys_[static_cast<PlaceId>(index)] = setup_.map.places[index].unknown_members;
  }
  for (const auto& [name, keys] : setup_.map.details.get_members()) {
    if (const auto place = map_.find_place(name)) keys_[*place] = keys;
  }
  find_homes();
}

void SetupAnalysis::find_homes() {
  for (const Value& player_value : players_) {
    players_by_name_.emplace(get_member(player_value, "name").get_text(), homes_.size());
    std::vector<PlaceId>& home_places = homes_.emplace_back();
    const auto add_home_place = [&](const std::string& text) {
      if (const auto place = map_.find_place(text)) append_unique(home_places, *place);
    };
    for (const char* key : {"start", "capital"}) add_home_place(get_member(player_value, key).get_text());
    for (const Value& force : get_member(player_value, "forces").get_items())
      add_home_place(get_member(force, "at").get_text());
    const Value other_keys = remove_keys(player_value, {"name", "faction", "team", "forces"});
    for (const auto& member : other_keys.get_members()) for_each_text(member.second, add_home_place);
  }
  for (const auto& entry : keys_) {
    for_each_text(entry.second, [&](const std::string& text) {
      const auto found = players_by_name_.find(text);
      if (found != players_by_name_.end()) append_unique(homes_[found->second], entry.first);
    });
  }
}

PlaceContent SetupAnalysis::get_content(PlaceId place) const {
  const auto found = keys_.find(place);
  return {map_.get_terrain(place), found == keys_.end() ? Value() : found->second};
}

// Returns whether `terrain` is water and is not the default terrain. If the default terrain is sea, forces sail, so it
// is passable.
bool SetupAnalysis::is_impassable_water(const std::string& terrain) const {
  return terrain != campaign_.tables.default_terrain && map_image::is_water_terrain(terrain);
}

bool SetupAnalysis::is_water(PlaceId place) const { return is_impassable_water(map_.get_terrain(place)); }

bool SetupAnalysis::is_impassable(const std::string& terrain) const {
  return is_impassable_water(terrain) ||
         std::ranges::contains(campaign_.rules.settings["impassable"].get_items(), Value(terrain));
}

int SetupAnalysis::estimate_value(const PlaceContent& content) const {
  if (is_impassable(content.terrain)) return 0;
  const auto terrain = campaign_.tables.terrain.find(content.terrain);
  int total_value = 1 + (terrain == campaign_.tables.terrain.end() ? 0 : terrain->second.income.value_or(0));
  for (const auto& member : content.keys.get_members()) {
    if (member.second.has_kind(Value::Kind::list)) continue;
    total_value +=
        static_cast<int>(std::clamp<std::int64_t>(parse_number(member.second.get_text()).value_or(1), 0, max_number));
  }
  return total_value;
}

std::vector<PlaceId> SetupAnalysis::get_unowned_places() const {
  std::set<PlaceId> owned_places;
  for (const auto& home_places : homes_) owned_places.insert(home_places.begin(), home_places.end());
  std::vector<PlaceId> places;
  for (std::size_t index = 0; index < map_.size(); ++index) {
    const auto place = static_cast<PlaceId>(index);
    if (!owned_places.contains(place)) places.push_back(place);
  }
  return places;
}

Renaming SetupAnalysis::make_renaming(std::function<std::string(PlaceId)> rename_place,
                                      std::function<std::string(std::size_t)> rename_player) const {
  return [this, rename_place = std::move(rename_place),
          rename_player = std::move(rename_player)](const std::string& text) -> std::optional<std::string> {
    const auto player_entry = players_by_name_.find(text);
    if (player_entry != players_by_name_.end()) return rename_player(player_entry->second);
    const auto found = map_.find_place(text);
    if (found && map_.get_name(*found) == text) return rename_place(*found);
    return std::nullopt;
  };
}

std::vector<int> compute_distances(const Map& map, const std::vector<PlaceId>& origins) {
  std::vector<int> distances(map.size(), Map::unreachable);
  for (const PlaceId origin : origins) distances[to_index(origin)] = 0;
  std::vector<PlaceId> queue = origins;
  for (std::size_t queue_index = 0; queue_index < queue.size(); ++queue_index) {
    const int next_distance = distances[to_index(queue[queue_index])] + 1;
    for (const PlaceId neighbour : map.get_neighbours(queue[queue_index])) {
      if (distances[to_index(neighbour)] != Map::unreachable) continue;
      distances[to_index(neighbour)] = next_distance;
      queue.push_back(neighbour);
    }
  }
  return distances;
}

}  // namespace fieldpost
