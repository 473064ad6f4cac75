#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "daemon/map_image/geometry.hpp"
#include "daemon/map_image/map_renderer.hpp"
#include "daemon/map_image/png_codec.hpp"

namespace fieldpost::map_image {

struct Colour {
  std::uint32_t rgb = 0;
  double opacity = 1;

  Colour make_translucent(double new_opacity) const { return {rgb, new_opacity}; }
  // Returns the linear interpolation between this colour (`weight` 0) and `other` (`weight` 1).
  Colour blend_colour(Colour other, double weight) const;
};

struct Pen {
  Colour colour;
  double width = 1;
  double dash_length = 0;
};

struct TextStyle {
  double size = 11;
  bool is_bold = false;
  double max_width = 0;  // a wider text wraps to at most three lines, then is ellipsized; 0 for no limit
};

// Returns the width and height of `text` in `style`.
Point measure_text(const std::string& text, const TextStyle& style);

// Draws with Cairo and Pango. Lengths are in CSS pixels, each of which is `density` pixels of a PNG.
class Canvas {
 public:
  Canvas(ImageFormat format, Point size, double density);
  ~Canvas();

  void fill_shape(const Outline& shape, Colour colour);
  void stroke_shape(const Outline& shape, const Pen& pen);
  void draw_line(const Outline& points, const Pen& pen);
  void draw_text(const std::string& text, Point centre, const TextStyle& style, Colour colour);
  // Outlines `text`, so that it is legible on any backdrop once `draw_text` has drawn it.
  void draw_halo(const std::string& text, Point centre, const TextStyle& style, const Pen& pen);
  void draw_bitmap(const Bitmap& bitmap, const Box& destination);
  // Clips all drawing to `box` until `reset_clip()` is called.
  void set_clip(const Box& box);
  void reset_clip();

  // Returns the encoded image.
  std::string finish_image();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fieldpost::map_image
