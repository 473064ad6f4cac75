#pragma once

#include <string>

#include "base/value.hpp"

namespace fieldpost {

// Throws `ValidationError`, naming `file`, if a campaign with `settings` lacks a required step or has conflicting
// mechanics. Stored games are not checked, so they still load.
void require_playable_campaign(const Value& settings, const std::string& file);

}  // namespace fieldpost
