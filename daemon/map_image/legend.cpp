#include "daemon/map_image/legend.hpp"

#include <ranges>

#include "base/text.hpp"
#include "daemon/map_image/icons.hpp"
#include "daemon/map_image/player_style.hpp"
#include "daemon/map_image/symbols.hpp"

namespace fieldpost::map_image {
namespace {

constexpr TextStyle label_style{11};
constexpr TextStyle heading_style{11, true};
constexpr double section_gap = 8;
constexpr double row_height = 21;
constexpr double symbol_width = 23;
constexpr std::size_t max_player_count = 24;
constexpr std::size_t max_label_length = 24;

}  // namespace

Legend::Legend(const DrawContext& context, const std::vector<Panel>& panels, const std::vector<TerrainLayer>& layers,
               const std::set<PlaceId>& crowded_places, double width)
    : context_(context), width_(width) {
  std::set<PlaceId> visible_places;
  for (const Panel& panel : panels) {
    for (const PlaceId place : context.plane.find_places_in(panel.window)) visible_places.insert(place);
  }
  for (const PlaceId place : crowded_places) add_crowded_place(place);
  if (!crowded_places.empty()) {
    row_width_ = 0;
    height_ += section_gap;
  }
  add_players(visible_places);
  add_events(visible_places);
  add_marks(visible_places);
  add_terrain(visible_places);
  add_links(layers);
  add_cell_names(visible_places);
}

void Legend::add_entry(std::string label, Symbol symbol) {
  const double entry_width = symbol_width + measure_text(label, label_style).x;
  if (row_width_ + entry_width > width_) row_width_ = 0;
  if (row_width_ == 0) height_ += row_height;
  entries_.push_back({std::move(symbol), std::move(label), {row_width_ + 10, height_ - row_height / 2}});
  row_width_ += entry_width + 11;
}

void Legend::add_heading(std::string label) {
  height_ += row_height;
  row_width_ = measure_text(label, heading_style).x + 8;
  entries_.push_back({{}, std::move(label), {2, height_ - row_height / 2}, true});
}

void Legend::add_crowded_place(PlaceId place) {
  const MapModel& map_model = context_.map_model;
  const Map& map = map_model.get_map();
  add_heading(context_.templates.render_message(
      {"picture-crowded"_msg, {{"place", truncate_text(map.get_name(place), max_label_length)}}}));
  const std::vector<Token>& tokens = map_model.tokens.at(place);
  for (const Token& token : tokens | std::views::take(max_player_count)) {
    add_phrase(
        "picture-crowded-token"_msg,
        [&map_model, &token](Canvas& canvas, Point position) { draw_token(canvas, map_model, token, position, 8); },
        {{"player", truncate_text(map_model.public_state->get_player_name(token.owner), max_label_length)},
         {"yours", token.owner == map_model.viewer},
         {"dated", token.has_date()},
         {"turn", token.turn}});
  }
  if (tokens.size() > max_player_count)
    add_phrase("picture-more-players"_msg, {}, {{"count", tokens.size() - max_player_count}});
  if (const auto marks = map_model.marks.find(place); marks != map_model.marks.end()) {
    for (const MapMarker& mark : marks->second) add_mark(mark);
  }
  if (map.get_terrain(place) != map.default_terrain) add_swatch("picture-terrain"_msg, map.get_terrain(place), false);
}

void Legend::add_cell_names(const std::set<PlaceId>& visible_places) {
  constexpr std::size_t max_name_count = 24;
  const Map& map = context_.map_model.get_map();
  const auto is_named = [&](PlaceId place) { return map.cell_names.contains(place); };
  row_width_ = 0;
  for (const PlaceId place : visible_places | std::views::filter(is_named) | std::views::take(max_name_count)) {
    add_entry(truncate_text(map.get_name(place), max_label_length),
              [coordinate = map.get_coordinate(place)](Canvas& canvas, Point position) {
                canvas.draw_text(coordinate, position, {coordinate.size() > 3 ? 7.0 : 9.5, true}, cell_name_colour);
              });
  }
}

void Legend::add_mark(const MapMarker& mark) {
  const double radius = std::min(7.5, 22 / get_mark_width(mark));
  add_phrase("picture-mark"_msg,
             [&map_model = context_.map_model, radius, mark](Canvas& canvas, Point position) {
               draw_mark(canvas, map_model, mark, position, radius);
             },
             {{"symbol", mark.symbol}});
}

void Legend::add_swatch(const MessageKey& key, const std::string& terrain, bool is_fogged) {
  add_phrase(key,
             [&context = context_, terrain, is_fogged](Canvas& canvas, Point position) {
               canvas.fill_shape(make_cell_outline(context.map_model.get_map(), position, 10),
                                 context.terrain_styles.get_colour(terrain, is_fogged));
               context.terrain_styles.draw_icon(canvas, terrain, position, 5.2);
             },
             {{"terrain", terrain}});
}

void Legend::add_phrase(const MessageKey& key, Symbol symbol, const Value& arguments) {
  add_entry(context_.templates.render_message({key, arguments}), std::move(symbol));
}

// Adds an entry that shows `sample` for `player_id`, on the player's territory tint if `has_territory`.
void Legend::add_player(PlayerId player_id, bool has_territory, const Token& sample) {
  const MapModel& map_model = context_.map_model;
  const PublicState& public_state = *map_model.public_state;
  const Symbol symbol = [&map_model, player_id, has_territory, sample](Canvas& canvas, Point position) {
    if (has_territory)
      canvas.fill_shape(make_rounded_box(Box::from_centre(position, 11, 9.5), 2),
                        get_player_style(map_model, player_id).get_tint());
    draw_token(canvas, map_model, sample, position, has_territory ? 5.5 : 7);
  };
  add_phrase(player_id == map_model.viewer ? "picture-yours"_msg : "picture-player"_msg, symbol,
             {{"player", truncate_text(public_state.get_player_name(player_id), max_label_length)},
              {"team", truncate_text(public_state.get_team(player_id), max_label_length)},
              {"ally", public_state.are_allied(player_id, map_model.viewer)},
              {"owns", has_territory}});
}

void Legend::add_players(const std::set<PlaceId>& visible_places) {
  const MapModel& map_model = context_.map_model;
  const auto make_symbol = [&map_model](const Token& token) -> Symbol {
    return [&map_model, token](Canvas& canvas, Point position) { draw_token(canvas, map_model, token, position, 7); };
  };
  std::set<PlayerId> players;
  std::map<Token::Kind, Token> samples;
  for (const auto& [place, tokens] : map_model.tokens) {
    if (!visible_places.contains(place)) continue;
    for (const Token& token : tokens) {
      samples.emplace(token.kind, token);
      if (token.owner != map_model.viewer) players.insert(token.owner);
    }
  }
  std::set<PlayerId> owners;
  for (const PlaceId place : visible_places) {
    const PlayerId owner = map_model.get_owner(place);
    if (owner != no_player && owners.insert(owner).second && owner != map_model.viewer) players.insert(owner);
  }
  if (map_model.is_for_player() && (samples.contains(Token::Kind::forces) || owners.contains(map_model.viewer))) {
    const auto viewer_sample = samples.emplace(Token::Kind::forces, Token{.owner = map_model.viewer}).first;
    add_player(map_model.viewer, owners.contains(map_model.viewer), viewer_sample->second);
  }
  if (map_model.unplaced_count > 0) add_phrase("picture-unplaced"_msg, {}, {{"count", map_model.unplaced_count}});
  std::vector<PlayerId> listed_players(players.begin(), players.end());
  std::ranges::stable_sort(listed_players, {}, [&](PlayerId player_id) {
    return std::pair(!map_model.public_state->are_allied(player_id, map_model.viewer),
                     map_model.public_state->get_team(player_id));
  });
  listed_players.resize(std::min(listed_players.size(), max_player_count));
  for (const PlayerId player_id : listed_players) {
    add_player(player_id, owners.contains(player_id), {Token::Kind::sighted, player_id});
  }
  if (players.size() > listed_players.size()) {
    add_phrase("picture-more-players"_msg, {}, {{"count", players.size() - listed_players.size()}});
  }
  for (const auto& [kind, token] : samples) {
    if (!token.has_date()) continue;
    add_phrase(kind == Token::Kind::won ? "picture-won"_msg : "picture-remembered"_msg, make_symbol(token));
  }
}

void Legend::add_marks(const std::set<PlaceId>& visible_places) {
  const MapModel& map_model = context_.map_model;
  std::map<std::string, MapMarker> samples;
  for (const auto& [place, marks] : map_model.marks) {
    for (const MapMarker& mark : marks) {
      if (visible_places.contains(place) && !mark.symbol.empty()) samples.emplace(mark.symbol, mark);
    }
  }
  for (auto& [symbol_name, sample] : samples) {
    sample.owner = no_player;
    if (find_icon(symbol_name) != nullptr) sample.label.clear();
    add_mark(sample);
  }
}

void Legend::add_events(const std::set<PlaceId>& visible_places) {
  const MapModel& map_model = context_.map_model;
  const Colour colour =
      map_model.is_for_player() ? get_player_style(map_model, map_model.viewer).colour : muted_text_colour;
  const auto is_visible = [&](PlaceId place) { return visible_places.contains(place); };
  if (std::ranges::any_of(map_model.open_battles, is_visible)) {
    add_phrase("picture-open-battle"_msg,
               [](Canvas& canvas, Point position) { draw_open_battle(canvas, position, 8.5); });
  }
  if (std::ranges::any_of(map_model.past_battles, is_visible)) {
    add_phrase("picture-past-battle"_msg,
               [](Canvas& canvas, Point position) { draw_past_battle(canvas, position, 7.5); });
  }
  for (const bool is_ordered : {false, true}) {
    if (find_by(map_model.arrows, &Arrow::is_ordered, is_ordered) == nullptr) continue;
    add_phrase(is_ordered ? "picture-ordered-move"_msg : "picture-last-move"_msg, [=](Canvas& canvas, Point position) {
      draw_arrow(canvas, {position - Point{8, 0}, position + Point{9, 0}}, colour, is_ordered, 2.2);
    });
  }
  if (!map_model.holders.empty()) {
    add_phrase("picture-held"_msg, [&map_model, colour](Canvas& canvas, Point position) {
      draw_holding(canvas, make_cell_outline(map_model.get_map(), position, 8), colour);
    });
  }
}

void Legend::add_terrain(const std::set<PlaceId>& visible_places) {
  const Map& map = context_.map_model.get_map();
  std::set<std::string> terrains;
  for (const PlaceId place : visible_places) terrains.insert(map.get_terrain(place));
  if (std::ranges::any_of(visible_places, [&](PlaceId place) { return context_.map_model.is_fogged(place); })) {
    add_swatch("picture-fog"_msg, map.default_terrain, true);
  }
  for (const std::string& terrain : terrains) {
    add_swatch("picture-terrain"_msg, terrain, false);
  }
}

void Legend::add_links(const std::vector<TerrainLayer>& layers) {
  if (std::ranges::any_of(layers, std::mem_fn(&TerrainLayer::has_barriers))) {
    add_phrase("picture-barrier"_msg, [](Canvas& canvas, Point position) {
      draw_barrier(canvas, {position - Point{6, 4}, position + Point{6, 4}});
    });
  }
  for (const bool is_road : {false, true}) {
    if (!std::ranges::any_of(layers, [&](const TerrainLayer& layer) { return layer.has_links(is_road); })) continue;
    add_phrase(is_road ? "picture-road"_msg : "picture-border"_msg, [=](Canvas& canvas, Point position) {
      draw_link(canvas, position - Point{7, 0}, position + Point{7, 0}, is_road);
    });
  }
}

void Legend::draw_entries(Canvas& canvas, Point top_left) const {
  for (const Entry& entry : entries_) {
    if (entry.symbol) entry.symbol(canvas, top_left + entry.position);
    const TextStyle& style = entry.is_heading ? heading_style : label_style;
    const double offset = (entry.is_heading ? 0 : symbol_width - 10) + measure_text(entry.label, style).x / 2;
    canvas.draw_text(entry.label, top_left + entry.position + Point{offset, 0}, style, text_colour);
  }
}

}  // namespace fieldpost::map_image
