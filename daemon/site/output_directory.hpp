#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace fieldpost {

// Prepares `directory` for the site of `game` to write `files`, and removes that site's previous files. A manifest in
// `directory` lists the site's files; no others are modified. Throws `UserError` if one of `files` would overwrite an
// unlisted file.
void prepare_site_directory(const std::filesystem::path& directory, const std::string& game,
                            const std::set<std::string>& files);

}  // namespace fieldpost
