#include "daemon/map_image/canvas.hpp"

#include <cairo-svg.h>
#include <pango/pangocairo.h>
#include <format>

#include <map>
#include <stdexcept>
#include <tuple>

namespace fieldpost::map_image {
namespace {

template <auto Release>
struct FunctionDeleter {
  template <class T>
  void operator()(T* object) const {
    Release(object);
  }
};

template <class T, auto Release>
using UniqueHandle = std::unique_ptr<T, FunctionDeleter<Release>>;

using Surface = UniqueHandle<cairo_surface_t, cairo_surface_destroy>;

struct TextLayout {
  UniqueHandle<PangoLayout, g_object_unref> layout;
  Box extent;
};

// Pango's objects are confined to one thread. Layout costs more than drawing, and successive maps share most of their
// texts, so layouts are cached.
class TextLayoutCache {
 public:
  TextLayoutCache() {
    const UniqueHandle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    pango_context_set_language(context_.get(), pango_language_from_string("en"));
  }

  // Returns the layout of `text` in `style`. The reference is valid until the next call.
  const TextLayout& get_layout(const std::string& text, const TextStyle& style) {
    constexpr std::size_t max_cache_size = 4000;
    if (layouts_.size() > max_cache_size) layouts_.clear();
    // Each size loads another font, so sizes are rounded down to a multiple of 0.5.
    const int size = static_cast<int>(style.size * 2) * PANGO_SCALE / 2;
    const int max_width = static_cast<int>(style.max_width) * PANGO_SCALE;
    TextLayout& cached_layout = layouts_[{text, size, style.is_bold, max_width}];
    if (!cached_layout.layout) cached_layout = make_layout(text, size, style.is_bold, max_width);
    return cached_layout;
  }

 private:
  TextLayout make_layout(const std::string& text, int size, bool is_bold, int max_width) {
    TextLayout result;
    result.layout.reset(pango_layout_new(context_.get()));
    PangoLayout* layout = result.layout.get();
    const UniqueHandle<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(is_bold ? "DejaVu Sans Bold" : "DejaVu Sans"));
    pango_font_description_set_absolute_size(font.get(), size);
    pango_layout_set_font_description(layout, font.get());
    pango_layout_set_text(layout, text.data(), static_cast<int>(text.size()));
    if (max_width > 0) {
      pango_layout_set_width(layout, max_width);
      pango_layout_set_height(layout, -3);
      pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    }
    PangoRectangle box;
    pango_layout_get_extents(layout, nullptr, &box);
    result.extent = {pango_units_to_double(box.x), pango_units_to_double(box.y),
                     pango_units_to_double(box.x + box.width), pango_units_to_double(box.y + box.height)};
    return result;
  }

  UniqueHandle<PangoFontMap, g_object_unref> fonts_{pango_cairo_font_map_new()};
  UniqueHandle<PangoContext, g_object_unref> context_{pango_font_map_create_context(fonts_.get())};
  std::map<std::tuple<std::string, int, bool, int>, TextLayout> layouts_;
};

const TextLayout& get_text_layout(const std::string& text, const TextStyle& style) {
  thread_local TextLayoutCache cache;
  return cache.get_layout(text, style);
}

// Returns a surface that shares the pixels of `bitmap`. The const_cast is needed because Cairo has one constructor for
// sources and targets; it only reads a source's pixels.
Surface wrap_bitmap(const Bitmap& bitmap) {
  auto* pixels = const_cast<std::uint32_t*>(bitmap.pixels.data());
  return Surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels), CAIRO_FORMAT_RGB24,
                                                     bitmap.width, bitmap.height, bitmap.width * 4));
}

cairo_status_t append_bytes(void* output, const unsigned char* bytes, unsigned int length) {
  static_cast<std::string*>(output)->append(reinterpret_cast<const char*>(bytes), length);
  return CAIRO_STATUS_SUCCESS;
}

// Returns `svg` with its ids renumbered from 0. Cairo numbers surfaces and images with a process-wide counter, which
// would reveal to a recipient how many maps were drawn before.
std::string renumber_svg_ids(std::string svg) {
  for (const std::string_view kind : {"surface", "image", "source-"}) {
    std::map<std::string, std::size_t> new_ids;
    for (std::size_t offset = 0; (offset = svg.find(kind, offset + 1)) != std::string::npos;) {
      const std::size_t start = offset + kind.size();
      const std::size_t digit_count = svg.find_first_not_of("0123456789", start) - start;
      if (digit_count == 0 || (svg[offset - 1] != '"' && svg[offset - 1] != '#')) continue;
      const auto entry = new_ids.emplace(svg.substr(start, digit_count), new_ids.size()).first;
      svg.replace(start, digit_count, std::to_string(entry->second));
    }
  }
  return svg;
}

}  // namespace

Colour Colour::blend_colour(Colour other, double weight) const {
  Colour result{0, opacity};
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double channel = std::lerp(rgb >> shift & 0xFFU, other.rgb >> shift & 0xFFU, weight);
    result.rgb |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
  }
  return result;
}

Point measure_text(const std::string& text, const TextStyle& style) {
  const Box& extent = get_text_layout(text, style).extent;
  return {extent.get_width(), extent.get_height()};
}

struct Canvas::State {
  ImageFormat format{};
  double density = 1;
  Bitmap bitmap;
  bool has_bitmap = false;  // a backdrop needs a larger palette
  std::string svg;
  // Cairo writes glyphs as paths, so an SVG also gets invisible text, for search and screen readers.
  std::string svg_texts;
  Surface surface;
  UniqueHandle<cairo_t, cairo_destroy> context;

  cairo_t* set_source_colour(Colour colour) const {
    const auto get_channel = [&](unsigned shift) { return (colour.rgb >> shift & 0xFFU) / 255.0; };
    cairo_set_source_rgba(context.get(), get_channel(16), get_channel(8), get_channel(0), colour.opacity);
    return context.get();
  }

  void set_path(const Outline& points) const {
    cairo_new_path(context.get());
    for (const Point point : points) cairo_line_to(context.get(), point.x, point.y);
  }

  void stroke_path(const Pen& pen) const {
    cairo_t* cairo = set_source_colour(pen.colour);
    cairo_set_line_width(cairo, pen.width);
    cairo_set_line_cap(cairo, pen.dash_length > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cairo, &pen.dash_length, pen.dash_length > 0 ? 1 : 0, 0);
    cairo_stroke(cairo);
  }
};

Canvas::Canvas(ImageFormat format, Point size, double density) : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.format = format;
  state.density = density;
  const int width = static_cast<int>(size.x * density);
  const int height = static_cast<int>(size.y * density);
  if (format == ImageFormat::png) {
    state.bitmap = {width, height, std::vector<std::uint32_t>(std::size_t{1} * width * height)};
    state.surface = wrap_bitmap(state.bitmap);
  } else {
    state.surface.reset(cairo_svg_surface_create_for_stream(append_bytes, &state.svg, width, height));
    cairo_svg_surface_set_document_unit(state.surface.get(), CAIRO_SVG_UNIT_PX);
  }
  state.context.reset(cairo_create(state.surface.get()));
  cairo_scale(state.context.get(), density, density);
  cairo_set_line_join(state.context.get(), CAIRO_LINE_JOIN_ROUND);
  cairo_set_antialias(state.context.get(), CAIRO_ANTIALIAS_FAST);
}

Canvas::~Canvas() = default;

void Canvas::fill_shape(const Outline& shape, Colour colour) {
  state_->set_path(shape);
  cairo_fill(state_->set_source_colour(colour));
}

void Canvas::stroke_shape(const Outline& shape, const Pen& pen) {
  state_->set_path(shape);
  cairo_close_path(state_->context.get());
  state_->stroke_path(pen);
}

void Canvas::draw_line(const Outline& points, const Pen& pen) {
  state_->set_path(points);
  state_->stroke_path(pen);
}

void Canvas::draw_text(const std::string& text, Point centre, const TextStyle& style, Colour colour) {
  const TextLayout& text_layout = get_text_layout(text, style);
  const Point start = centre - text_layout.extent.get_centre();
  cairo_t* cairo = state_->set_source_colour(colour);
  cairo_move_to(cairo, start.x, start.y);
  pango_cairo_show_layout(cairo, text_layout.layout.get());
  if (state_->format != ImageFormat::svg) return;
  const UniqueHandle<char, g_free> escaped_text(g_markup_escape_text(text.c_str(), -1));
  const Point position = centre * state_->density;
  state_->svg_texts += std::format("<text x=\"{:.0f}\" y=\"{:.0f}\" font-size=\"{:.0f}\">{}</text>\n", position.x,
                                   position.y, style.size * state_->density, escaped_text.get());
}

void Canvas::draw_halo(const std::string& text, Point centre, const TextStyle& style, const Pen& pen) {
  const TextLayout& text_layout = get_text_layout(text, style);
  state_->set_path({centre - text_layout.extent.get_centre()});
  pango_cairo_layout_path(state_->context.get(), text_layout.layout.get());
  state_->stroke_path(pen);
}

void Canvas::draw_bitmap(const Bitmap& bitmap, const Box& destination) {
  state_->has_bitmap = true;
  cairo_t* cairo = state_->context.get();
  const Surface source = wrap_bitmap(bitmap);
  cairo_save(cairo);
  cairo_translate(cairo, destination.left, destination.top);
  cairo_scale(cairo, destination.get_width() / bitmap.width, destination.get_height() / bitmap.height);
  cairo_set_source_surface(cairo, source.get(), 0, 0);
  cairo_paint(cairo);
  cairo_restore(cairo);
}

void Canvas::set_clip(const Box& box) {
  // Integer coordinates let Cairo avoid a mask for every shape.
  state_->set_path(
      Box{std::floor(box.left), std::floor(box.top), std::ceil(box.right), std::ceil(box.bottom)}.get_outline());
  cairo_clip(state_->context.get());
}

void Canvas::reset_clip() { cairo_reset_clip(state_->context.get()); }

std::string Canvas::finish_image() {
  State& state = *state_;
  if (const cairo_status_t status = cairo_status(state.context.get())) {
    throw std::runtime_error(std::string("cannot draw the map: ") + cairo_status_to_string(status));
  }
  cairo_surface_finish(state.surface.get());
  if (state.format == ImageFormat::png)
    return state.has_bitmap ? write_png(state.bitmap, 256) : write_png(state.bitmap);
  std::string svg = renumber_svg_ids(std::move(state.svg));
  return svg.insert(svg.rfind("</svg>"),
                    "<g fill-opacity=\"0\" font-family=\"DejaVu Sans, sans-serif\" "
                    "text-anchor=\"middle\" dominant-baseline=\"central\">\n" +
                        state.svg_texts + "</g>\n");
}

}  // namespace fieldpost::map_image
