// Lays out the page: its title, the panels, the locator and the legend.

#include "daemon/map_image/map_renderer.hpp"

#include "base/text.hpp"
#include "daemon/map_image/image_codec.hpp"
#include "daemon/map_image/legend.hpp"
#include "daemon/map_image/symbols.hpp"
#include "daemon/map_image/token_layer.hpp"

namespace fieldpost {
namespace map_image {
namespace {

constexpr double phone_width = 360;
constexpr double max_page_width = 2800;
constexpr double margin = 6;
constexpr double title_height = 27;
constexpr double caption_height = 18;
constexpr double locator_size = 110;
// In pixels per plane unit.
constexpr double preferred_zoom = 16;
constexpr double max_zoom = 32;

// Returns the decoded PNG `backdrop`, or null if it is empty. The result is cached, because every report of a turn has
// the same backdrop, and decoding is slower than drawing.
const Bitmap* decode_backdrop(std::string_view backdrop) {
  thread_local std::string cached_bytes;
  thread_local Bitmap bitmap;
  if (backdrop.empty()) return nullptr;
  if (cached_bytes != backdrop) {
    bitmap = decode_image(backdrop);
    cached_bytes = backdrop;
  }
  return &bitmap;
}

// Returns the largest panel for `window` that fits in `area`, top-aligned and centred.
Panel fit_panel(const Box& window, const Box& area) {
  const double zoom =
      std::min({area.get_width() / window.get_width(), area.get_height() / window.get_height(), max_zoom});
  const Point half_size{window.get_width() * zoom / 2, window.get_height() * zoom / 2};
  return {window, Box::from_centre({area.get_centre().x, area.top + half_size.y}, half_size.x, half_size.y)};
}

struct PageLayout {
  double width = phone_width;
  std::vector<Panel> panels;
  std::optional<Panel> locator;
  double bottom = title_height;
};

PageLayout lay_out_page(const DrawContext& context) {
  const MapModel& map_model = context.map_model;
  const Point ruler_offset = map_model.get_map().is_grid() ? ruler_size : Point{};
  PageLayout page;
  std::vector<Box> windows;
  const bool is_phone =
      map_model.is_for_player() || (map_model.viewer == no_player && context.plane.fits_phone_screen());
  if (is_phone) {
    windows = choose_phone_windows(context.plane, map_model);
  } else {
    windows = {get_overview_window(context.plane, map_model)};
    page.width = std::clamp(std::ceil(windows[0].get_width() * preferred_zoom), phone_width, max_page_width);
  }
  const double max_height = !is_phone ? max_page_width * 1.2 : map_model.get_map().is_grid() ? 480 : 640;
  for (const Box& window : windows) {
    const double top = page.bottom + ruler_offset.y + (windows.size() > 1 ? caption_height : 0);
    page.panels.push_back(fit_panel(window, {margin + ruler_offset.x, top, page.width - margin, top + max_height}));
    page.bottom = page.panels.back().viewport.bottom + margin;
  }
  const Box& bounds = context.plane.get_bounds();
  if (windows[0].get_width() < bounds.get_width() - 1 || windows[0].get_height() < bounds.get_height() - 1) {
    const double top = page.bottom + margin;
    page.locator =
        fit_panel(bounds, {page.width - margin - locator_size, top, page.width - margin, top + locator_size});
  }
  return page;
}

std::string format_title(const DrawContext& context) {
  const MapModel& map_model = context.map_model;
  MessageKey key = "picture-title-public"_msg;
  if (map_model.viewer != no_player)
    key = map_model.is_for_player() ? "picture-title"_msg : "picture-title-referee"_msg;
  if (map_model.public_state->turn == 0) key = "picture-title-setup"_msg;
  return context.templates.render_message(
      {key,
       {{"player", truncate_text(map_model.public_state->get_player_name(map_model.viewer), 20)},
        {"over", map_model.public_state->is_over},
        {"turn", map_model.public_state->turn}}});
}

// Draws `text` starting at `left_centre`, with a smaller font size if it would exceed `phone_width`.
void draw_left_aligned(Canvas& canvas, const std::string& text, Point left_centre, TextStyle style) {
  style.size *= std::min((phone_width - 2 * left_centre.x) / std::max(measure_text(text, style).x, 1.0), 1.0);
  canvas.draw_text(text, left_centre + Point{measure_text(text, style).x / 2, 0}, style, text_colour);
}

// Counts the places with the viewer's forces that no window contains.
std::size_t count_omitted_places(const DrawContext& context, const PageLayout& page) {
  std::size_t omitted_count = 0;
  for (const auto& [place, tokens] : context.map_model.tokens) {
    const Point position = context.plane.get_centre(place);
    const bool is_visible =
        std::ranges::any_of(page.panels, [&](const Panel& panel) { return panel.window.contains(position); });
    if (!is_visible && tokens.front().kind == Token::Kind::forces) ++omitted_count;
  }
  return omitted_count;
}

}  // namespace

std::string draw_map_model(const MapModel& map_model, const Templates& templates, std::string_view backdrop,
                           ImageFormat format) {
  const DrawContext context{map_model, templates, decode_backdrop(backdrop)};
  const PageLayout page = lay_out_page(context);
  std::vector<TerrainLayer> layers;
  for (const Panel& panel : page.panels) layers.emplace_back(context, panel);
  const std::set<PlaceId> crowded_places = find_crowded_places(context, layers);
  const Legend legend(context, page.panels, layers, crowded_places,
                      page.width - 2 * margin - (page.locator ? locator_size + margin : 0));
  const double content_bottom =
      std::max(page.bottom + legend.get_height(), page.locator ? page.locator->viewport.bottom : 0);
  const std::size_t omitted_count = count_omitted_places(context, page);
  const Point size{page.width, std::ceil(content_bottom + margin + (omitted_count > 0 ? caption_height : 0))};

  // A page far wider than `phone_width` is viewed on a monitor, which needs a lower pixel density.
  const double density = std::max(size.x, size.y) > 2400 ? 1 : size.x > 900 ? 1.25 : 2;
  Canvas canvas(format, size, density);
  canvas.fill_shape(Box{0, 0, size.x, size.y}.get_outline(), background_colour);
  draw_left_aligned(canvas, format_title(context), {margin + 2, 15}, {13, true});
  for (std::size_t index = 0; index < page.panels.size(); ++index) {
    const Panel& panel = page.panels[index];
    draw_panel(canvas, context, panel, layers[index], crowded_places);
    if (page.panels.size() == 1) continue;
    const double caption_offset = caption_height / 2 + (map_model.get_map().is_grid() ? ruler_size.y : 0);
    draw_left_aligned(
        canvas, templates.render_message({"picture-part"_msg, {{"part", index + 1}, {"parts", page.panels.size()}}}),
        {margin + 2, panel.viewport.top - caption_offset}, {11, true});
  }
  if (page.locator) draw_locator(canvas, context, *page.locator, page.panels);
  legend.draw_entries(canvas, {margin, page.bottom});
  if (omitted_count > 0) {
    draw_left_aligned(canvas, templates.render_message({"picture-left-out"_msg, {{"count", omitted_count}}}),
                      {margin + 2, content_bottom + caption_height / 2 + 2}, {10});
  }
  return canvas.finish_image();
}

}  // namespace map_image

std::string draw_map(const Rules& rules, const View& view, const Templates& templates, std::string_view backdrop,
                     ImageFormat format) {
  return map_image::draw_map_model(map_image::make_map_model(rules, view), templates, backdrop, format);
}

}  // namespace fieldpost
