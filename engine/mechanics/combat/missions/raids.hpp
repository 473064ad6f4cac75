#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

struct RaidHooks {
  // Further force types that may raid. Each calls `reject_order` if the force cannot raid `victim`.
  std::map<std::string, std::function<void(const View&, const Force&, PlayerId victim)>> raider_checks;
};

}  // namespace fieldpost
