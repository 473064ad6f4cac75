#pragma once

#include "engine/turn/campaign.hpp"

namespace fieldpost {

// Returns an error for each mechanic of `campaign` whose orders or news would bypass its messengers. This is not part
// of loading, so that a stored game with such a combination still loads.
std::vector<Diagnostic> find_messenger_bypasses(const Campaign& campaign);

}  // namespace fieldpost
