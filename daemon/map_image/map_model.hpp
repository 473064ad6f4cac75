#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "daemon/map_image/map_renderer.hpp"

namespace fieldpost::map_image {

// The symbol for one player's forces in one place.
struct Token {
  enum class Kind { forces, sighted, won, remembered };

  Kind kind = Kind::forces;
  PlayerId owner = no_player;
  int count = 0;  // of forces
  int turn = 0;   // when it was seen or won

  bool has_date() const { return kind == Kind::won || kind == Kind::remembered; }
};

struct Arrow {
  PlayerId owner = no_player;
  bool is_ordered = false;  // ordered but not yet executed
  std::vector<PlaceId> path;

  bool operator==(const Arrow&) const = default;
};

// Everything that a map shows. The drawing code has no other input.
struct MapModel {
  const PublicState* public_state = nullptr;
  PlayerId viewer = no_player;                      // a player, the referee, or `no_player` for the public
  std::optional<std::set<PlaceId>> visible_places;  // unset where there is no fog
  std::map<PlaceId, std::vector<Token>> tokens;
  std::map<PlaceId, std::vector<MapMarker>> marks;
  std::map<PlaceId, PlayerId> holders;  // of places whose owner is not public
  int unplaced_count = 0;               // forces without a position
  std::vector<Arrow> arrows;
  std::set<PlaceId> open_battles;
  std::set<PlaceId> past_battles;
  mutable std::map<PlayerId, std::string> initials_cache;  // see `get_initials`

  const Map& get_map() const { return public_state->map; }
  bool is_for_player() const { return viewer != referee && viewer != no_player; }
  PlayerId get_owner(PlaceId place) const;
  bool is_fogged(PlaceId place) const { return visible_places && !visible_places->contains(place); }
};

// Returns a model with the terrain and the battles that were published in the last turn.
MapModel make_public_model(const PublicState& public_state);
MapModel make_map_model(const Rules& rules, const View& view);

// Adds the forces, holdings, moves, battles and marks of the player of `view` to `map_model`.
void add_player_state(MapModel& map_model, const Rules& rules, const View& view);
// Adds the marks that `rules` provide for `view` to `map_model`. `view` is null for the public marks.
void add_marks(MapModel& map_model, const Rules& rules, const View* view);

std::string draw_map_model(const MapModel& map_model, const Templates& templates, std::string_view backdrop,
                           ImageFormat format);

}  // namespace fieldpost::map_image
