#pragma once

#include <string>
#include <string_view>

namespace fieldpost {

// Returns `html` with a style attribute on each element that has class="fp-A fp-B", made from the rules of `css` for
// .fp-A and .fp-B. Many mail clients drop style sheets.
std::string apply_inline_styles(std::string html, std::string_view css);

}  // namespace fieldpost
