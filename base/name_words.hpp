#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fieldpost {

// Returns the folded words of `name`, such as a heading or a layer's name. Any ASCII character but a
// letter separates them, and so does a change from lower to upper case.
std::vector<std::string> split_name_words(std::string_view name);

}  // namespace fieldpost
