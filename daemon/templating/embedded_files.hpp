#pragma once

#include <map>
#include <string_view>

namespace fieldpost {

using EmbeddedFiles = std::map<std::string_view, std::string_view>;

// Returns the files of campaigns/ and templates/, embedded at build time.
const EmbeddedFiles& get_embedded_files();

// Returns the phrases of templates/phrases/, by key.
const EmbeddedFiles& get_embedded_phrases();

}  // namespace fieldpost
