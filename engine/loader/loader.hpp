#pragma once

#include <memory>

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Builds a campaign from the mechanics that `settings` lists. Throws `ValidationError` if invalid.
std::shared_ptr<const Campaign> load_campaign(Value settings, cctz::time_zone zone);

}  // namespace fieldpost
