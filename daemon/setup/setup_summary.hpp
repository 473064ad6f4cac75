#pragma once

#include <vector>

#include "daemon/setup/renaming.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost {

// A place's properties in a setup, other than its position.
struct PlaceContent {
  std::string terrain;
  Value keys;  // those that mechanics add
};

// What can be derived from a setup without knowing what its campaign's own keys mean.
class SetupAnalysis {
 public:
  // Throws `ValidationError` for errors in the map of `document`.
  SetupAnalysis(const Campaign& campaign, Value document);

  const Value& get_document() const { return document_; }
  const Setup& get_setup() const { return setup_; }
  const Map& get_map() const { return map_; }
  const Value& get_player(std::size_t index) const { return players_.at(index); }

  PlaceContent get_content(PlaceId place) const;
  bool is_water(PlaceId place) const;
  // Returns whether `terrain` is water, or the campaign lists it as `impassable`.
  bool is_impassable(const std::string& terrain) const;
  // Returns 0 if `content` is impassable; else 1, plus its income, plus each numeric key's value, plus 1 for each other
  // key except a list.
  int estimate_value(const PlaceContent& content) const;
  // Returns the places that the keys of the player at `player_index` name, or that name the player. The first is the
  // start.
  const std::vector<PlaceId>& get_home(std::size_t player_index) const { return homes_.at(player_index); }
  // Returns the places that are in no player's home.
  std::vector<PlaceId> get_unowned_places() const;

  // Returns a renaming of exactly spelled place and player names, which changes nothing else.
  Renaming make_renaming(std::function<std::string(PlaceId)> rename_place,
                         std::function<std::string(std::size_t)> rename_player) const;

 private:
  void find_homes();
  bool is_impassable_water(const std::string& terrain) const;

  const Campaign& campaign_;
  Value document_;
  Setup setup_;
  Map map_;
  Value::Items players_;
  std::map<std::string, std::size_t> players_by_name_;
  std::map<PlaceId, Value> keys_;
  std::vector<std::vector<PlaceId>> homes_;
};

// Returns each place's distance in steps from the nearest of `origins`.
std::vector<int> compute_distances(const Map& map, const std::vector<PlaceId>& origins);

}  // namespace fieldpost
