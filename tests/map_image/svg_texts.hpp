#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "daemon/map_image/geometry.hpp"

namespace fieldpost::test {

// The text elements of an SVG map, still escaped, with their centres in pixels.
class SvgTexts {
 public:
  struct Text {
    std::string content;
    map_image::Point position;
    double size = 0;
  };

  explicit SvgTexts(const std::string& svg) {
    for (const std::string_view line_view : split_lines(svg)) {
      if (!line_view.starts_with("<text ")) continue;
      const std::string line(line_view);
      const auto get_attribute = [&](const std::string& key) {
        return std::stod(line.substr(line.find(" " + key + "=\"") + key.size() + 3));
      };
      const std::size_t start = line.find('>') + 1;
      elements.push_back({line.substr(start, line.rfind('<') - start),
                          {get_attribute("x"), get_attribute("y")},
                          get_attribute("font-size")});
    }
  }

  bool has_text(const std::string& content) const {
    return std::any_of(elements.begin(), elements.end(), [&](const Text& text) { return text.content == content; });
  }

  // Returns the first element whose text is `content`.
  const Text& operator[](const std::string& content) const {
    for (const Text& text : elements) {
      if (text.content == content) return text;
    }
    throw std::runtime_error("the SVG has no text element " + content);
  }

  // Returns the text below the label `name` and within its hex, which is `height` pixels high.
  std::string get_hex_text(const std::string& name, double height) const {
    const map_image::Point top = (*this)[name].position;
    const map_image::Box bounds{top.x - height / 2, top.y + 1, top.x + height / 2, top.y + height * 0.9};
    std::vector<std::string> contents;
    for (const Text& text : elements) {
      if (bounds.contains(text.position)) contents.push_back(text.content);
    }
    return join(contents, " ");
  }

  std::vector<Text> elements;
};

}  // namespace fieldpost::test
