#include "daemon/templating/inline_styles.hpp"

#include <algorithm>
#include <sstream>

#include "base/text.hpp"

namespace fieldpost {
namespace {

std::string find_declarations(const std::string& class_name, std::string_view css) {
  const std::string selector = "." + class_name;
  for (std::size_t offset = css.find(selector); offset != std::string_view::npos;
       offset = css.find(selector, offset + 1)) {
    const std::string_view rule = trim(css.substr(offset + selector.size()));
    if (!rule.starts_with('{')) continue;
    std::string declarations(trim(rule.substr(1, rule.find('}') - 1)));
    std::ranges::replace(declarations, '\n', ' ');
    std::ranges::replace(declarations, '"', '\'');
    return declarations.ends_with(';') ? declarations : declarations + ';';
  }
  return {};
}

}  // namespace

std::string apply_inline_styles(std::string html, std::string_view css) {
  constexpr std::string_view class_prefix = "class=\"fp-";
  for (std::size_t offset = html.find(class_prefix); offset != std::string::npos;
       offset = html.find(class_prefix, offset)) {
    const std::size_t start = html.find('"', offset) + 1;
    const std::size_t end = html.find('"', start);
    if (end == std::string::npos) break;
    std::string style = " style=\"";
    std::istringstream class_names(html.substr(start, end - start));
    for (std::string class_name; class_names >> class_name;) style += find_declarations(class_name, css);
    html.insert(end + 1, style + '"');
    offset = end + style.size();
  }
  return html;
}

}  // namespace fieldpost
