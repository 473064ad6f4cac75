#pragma once

#include <string>
#include <string_view>

// Compares faction names, which players type freely.
namespace fieldpost {

// Returns a key that ignores case, hyphens, a leading "the" and English plural endings, so that
// "Space Wolf" and "the Space-Wolves" have the same key.
std::string make_faction_key(std::string_view name);

// Returns true if `name` has the key of `faction`, contains its words ("Ork Boyz") or is a likely
// misspelling of it ("Orcs").
bool resembles_faction(std::string_view name, std::string_view faction);

}  // namespace fieldpost
