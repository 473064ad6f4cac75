#include "daemon/simulation/scaled_setup.hpp"

#include <format>
#include <set>

#include "base/text.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/setup/positions.hpp"
#include "daemon/setup/renaming.hpp"

namespace fieldpost {
namespace {

// Copies of one setup, in rows.
class Tiling {
 public:
  Tiling(const Value& document, const Setup& setup, int player_count)
      : document_(document), setup_(setup), player_count_(player_count) {
    const int original_count = static_cast<int>(setup.players.size());
    tile_count_ = (player_count + original_count - 1) / original_count;
    while (tiles_per_row_ * tiles_per_row_ < tile_count_) ++tiles_per_row_;
    const std::vector<std::size_t> order = interleave_teams(setup);
    for (int rank = 0; rank < original_count; ++rank) ranks_[setup.players[order[rank]].name] = rank;
    for (const SiteSetup& site : setup.map.places) names_.insert(site.name);
    for (const PlayerSetup& player : setup.players) names_.merge(get_force_names(player));
    // Other top-level lists, such as a pool of heroes, also define names.
    for (const auto& list : setup.unknown_members.get_members()) {
      for (const Value& item : list.second.get_items()) names_.insert(get_member(item, "name").get_text());
    }
    for (const auto& entry : setup.map.names.get_members()) names_.insert(entry.second.get_text());
    names_.erase("");
    if (setup.map.hexes) tile_ = {setup.map.hexes->columns, setup.map.hexes->rows};
    if (setup.map.squares) tile_ = {setup.map.squares->columns, setup.map.squares->rows};
    if (!tile_.is_grid()) return;
    full_map_ = {
        tile_count_ == 1 ? tile_.columns : get_tile_width() * tiles_per_row_,
        tile_count_ == 1 ? tile_.rows : get_tile_height() * ((tile_count_ + tiles_per_row_ - 1) / tiles_per_row_)};
  }

  Value make_document() const {
    Value result = remove_keys(document_, {"map", "players"});
    for (const auto& [key, subtree] : setup_.unknown_members.get_members()) result.set(key, merge_copies(subtree));
    result.set("map", make_map_section());
    result.set("players", make_players());
    return result;
  }

 private:
  // An odd width would shift every other copy by half a hex.
  int get_tile_width() const { return tile_.columns + tile_.columns % 2; }
  int get_tile_height() const {
    return tile_.rows + (setup_.map.hexes && setup_.map.hexes->is_pointy ? tile_.rows % 2 : 0);
  }

  bool is_included(const std::string& player_name, int copy_index) const {
    return copy_index * static_cast<int>(ranks_.size()) + ranks_.at(player_name) < player_count_;
  }

  Renaming make_renaming(int copy_index) const {
    return [this, copy_index](const std::string& text) -> std::optional<std::string> {
      if (ranks_.contains(text) && !is_included(text, copy_index)) return "";
      if (ranks_.contains(text) || names_.contains(text)) return add_copy_number(text, copy_index);
      const auto hex = tile_.is_grid() ? tile_.find_place(text) : std::nullopt;
      if (!hex) return std::nullopt;
      const int column = tile_.get_column(*hex) + copy_index % tiles_per_row_ * get_tile_width();
      const int row = tile_.get_row(*hex) + copy_index / tiles_per_row_ * get_tile_height();
      return full_map_.get_name(PlaceId{column * full_map_.rows + row});
    };
  }

  // Merges all copies of a list or a table. An entry that contains no name appears once.
  Value merge_copies(const Value& subtree) const {
    if (subtree.get_items().empty() && subtree.get_members().empty()) return subtree;
    const Value first_copy = apply_renaming(subtree, make_renaming(0));
    Value::Items items = first_copy.get_items();
    Value::Members members = first_copy.get_members();
    for (int copy_index = 1; copy_index < tile_count_; ++copy_index) {
      const Value renamed_copy = apply_renaming(subtree, make_renaming(copy_index));
      for (const Value& item : renamed_copy.get_items()) {
        if (!std::ranges::contains(first_copy.get_items(), item)) items.push_back(item);
      }
      for (const Value::Member& entry : renamed_copy.get_members()) {
        if (first_copy.find(entry.first) == nullptr) members.push_back(entry);
      }
    }
    return subtree.has_kind(Value::Kind::list) ? Value(std::move(items)) : Value(std::move(members));
  }

  Value make_map_section() const {
    const Value& original_map = get_member(document_, "map");
    if (tile_count_ == 1) return apply_renaming(original_map, make_renaming(0));
    Value tiled_map{{"terrain", merge_copies(setup_.map.terrain)}};
    if (!tile_.is_grid()) {
      tiled_map.set("places", make_sites());
      return tiled_map;
    }
    const char* grid_key = setup_.map.hexes ? "hexes" : "squares";
    tiled_map.set(grid_key, merge_values(remove_keys(get_member(original_map, grid_key), {"columns", "rows"}),
                                         {{"columns", full_map_.columns}, {"rows", full_map_.rows}}));
    tiled_map.set("names", merge_copies(setup_.map.names));
    tiled_map.set("details", merge_copies(setup_.map.details));
    return tiled_map;
  }

  // A copy is linked to the one on its left and the one above, between their outermost places.
  Value make_sites() const {
    const std::vector<SiteSetup>& places = setup_.map.places;
    const auto [west, east] = std::ranges::minmax_element(places, {}, &SiteSetup::x);
    const auto [north, south] = std::ranges::minmax_element(places, {}, &SiteSetup::y);
    const int gap = std::max(east->x - west->x, south->y - north->y) / 5 + 1;
    const auto site_with_roads =
        std::ranges::find_if(places, [](const SiteSetup& site) { return !site.roads.empty(); });
    const auto add_link = [&](Value& site, const std::string& other_name) {
      if (site_with_roads == places.end()) {
        site.set("borders", Value(get_member(site, "borders").get_items())).push_back(other_name);
      } else {
        site.set("roads", Value(get_member(site, "roads").get_members()))
            .set(other_name, site_with_roads->roads.begin()->second);
      }
    };
    const Value::Items& original_places = get_member(get_member(document_, "map"), "places").get_items();
    Value::Items result;
    for (int copy_index = 0; copy_index < tile_count_; ++copy_index) {
      for (auto place = places.begin(); place != places.end(); ++place) {
        Value& site =
            result.emplace_back(apply_renaming(original_places[place - places.begin()], make_renaming(copy_index)));
        site.set("x", place->x + copy_index % tiles_per_row_ * (east->x - west->x + gap));
        site.set("y", place->y + copy_index / tiles_per_row_ * (south->y - north->y + gap));
        if (place == west && copy_index % tiles_per_row_ > 0)
          add_link(site, add_copy_number(east->name, copy_index - 1));
        if (place == north && copy_index >= tiles_per_row_)
          add_link(site, add_copy_number(south->name, copy_index - tiles_per_row_));
      }
    }
    return result;
  }

  Value make_players() const {
    Value::Items result;
    for (int copy_index = 0; copy_index < tile_count_; ++copy_index) {
      for (const Value& original_player : get_member(document_, "players").get_items()) {
        if (!is_included(std::string(trim(get_member(original_player, "name").get_text())), copy_index)) continue;
        Value& player = result.emplace_back(apply_renaming(
            copy_index == 0 ? original_player : remove_keys(original_player, {"email"}), make_renaming(copy_index)));
        if (copy_index > 0) player.set("email", std::format("player{}@example.org", result.size()));
      }
    }
    return result;
  }

  const Value& document_;
  const Setup& setup_;
  int player_count_;
  int tile_count_ = 1;
  int tiles_per_row_ = 1;
  Map tile_;
  Map full_map_;
  std::map<std::string, int> ranks_;  // the order in which a copy's players join
  std::set<std::string> names_;       // of places and forces
};

}  // namespace

Value scale_setup(const Value& document, int player_count) {
  const Setup setup = read_setup(document);
  if (player_count < 2 || player_count > max_players || setup.players.empty()) {
    throw UserError(std::format("A game has 2 to {} players.", max_players));
  }
  return Tiling(document, setup, player_count).make_document();
}

}  // namespace fieldpost
