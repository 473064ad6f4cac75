#pragma once

#include <functional>
#include <string>
#include <vector>

#include "daemon/map_image/terrain_layer.hpp"

namespace fieldpost::map_image {

// The legend, which lists the pieces of each crowded place, and only the symbols that the panels show.
class Legend {
 public:
  Legend(const DrawContext& context, const std::vector<Panel>& panels, const std::vector<TerrainLayer>& layers,
         const std::set<PlaceId>& crowded_places, double width);

  double get_height() const { return height_; }
  void draw_entries(Canvas& canvas, Point top_left) const;

 private:
  using Symbol = std::function<void(Canvas&, Point)>;
  struct Entry {
    Symbol symbol;
    std::string label;
    Point position;  // of its symbol
    bool is_heading = false;
  };

  void add_entry(std::string label, Symbol symbol);
  // Starts a row with `label` in bold.
  void add_heading(std::string label);
  void add_crowded_place(PlaceId place);
  void add_cell_names(const std::set<PlaceId>& visible_places);
  void add_phrase(const MessageKey& key, Symbol symbol, const Value& arguments = {});
  void add_players(const std::set<PlaceId>& visible_places);
  void add_player(PlayerId player_id, bool has_territory, const Token& sample);
  void add_mark(const MapMarker& mark);
  void add_swatch(const MessageKey& key, const std::string& terrain, bool is_fogged);
  void add_marks(const std::set<PlaceId>& visible_places);
  void add_events(const std::set<PlaceId>& visible_places);
  void add_terrain(const std::set<PlaceId>& visible_places);
  void add_links(const std::vector<TerrainLayer>& layers);

  const DrawContext& context_;
  double width_;
  double height_ = 0;
  double row_width_ = 0;  // the used width of the last row
  std::vector<Entry> entries_;
};

}  // namespace fieldpost::map_image
