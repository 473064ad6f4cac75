#pragma once

#include <string_view>

#include "roster/roster.hpp"

// BattleScribe's roster schema, in its two encodings. Both functions take UTF-8, and throw `ValidationError`
// for a syntax error, another schema or an exceeded limit.
namespace fieldpost {

Roster parse_battlescribe_xml(std::string_view text);
Roster parse_new_recruit_json(std::string_view text);

}  // namespace fieldpost
