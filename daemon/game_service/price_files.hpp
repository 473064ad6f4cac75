#pragma once

#include <filesystem>

#include "engine/turn/setup.hpp"

namespace fieldpost {

// Returns the price sheet or army list at `path` as entries of a setup's `prices`. A non-empty `faction` replaces that
// of the list, or is that of every entry of a sheet that has none. Throws `ValidationError` with `path` as its file.
Value::Items read_price_file(const Campaign& campaign, const std::filesystem::path& path, const std::string& faction);

// Returns `setup` with each file in its `prices` replaced by the file's entries. Paths are relative to `directory`.
Setup import_price_files(const Campaign& campaign, Setup setup, const std::filesystem::path& directory);

}  // namespace fieldpost
