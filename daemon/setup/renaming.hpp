#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/value.hpp"

namespace fieldpost {

// Returns a text's new name, "" if what it named was removed, or nullopt if it is not a name.
using Renaming = std::function<std::optional<std::string>(const std::string&)>;

// Applies `renaming` to each key and value of `subtree`, regardless of what the keys mean. A removed name also removes
// its key, and any list entry that directly contains it.
Value apply_renaming(const Value& subtree, const Renaming& renaming);

// Calls `visit` with each key and value in `subtree`.
void for_each_text(const Value& subtree, const std::function<void(const std::string&)>& visit);

// Returns `map` without `keys`, in any spelling.
Value remove_keys(const Value& map, const std::vector<std::string>& keys);

// Returns the value of `key` in `map`, in any spelling.
const Value& get_member(const Value& map, std::string_view key);

}  // namespace fieldpost
