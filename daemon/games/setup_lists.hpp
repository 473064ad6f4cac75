#pragma once

#include <filesystem>
#include <vector>

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Returns whether a player or a force of `setup` has a `list`.
bool has_lists(const Value& setup);

// Returns `players`, the entries of a setup or a sheet, with a player's `list` replaced by `forces`, and a force's by
// `muster`. A `list` is the path of a file, relative to `directory`, or the text of a list. Appends what was assumed to
// `remarks`. Throws `ValidationError`, at the line of the `list`, if one cannot be read or does not add up to its
// stated total.
Value::Items import_player_lists(const Campaign& campaign, Value::Items players, const std::filesystem::path& directory,
                                 std::vector<Message>& remarks);

}  // namespace fieldpost
