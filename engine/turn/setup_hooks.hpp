#pragma once

#include <functional>
#include <vector>

#include "engine/turn/setup.hpp"

namespace fieldpost {

struct SetupHooks {
  // Each runs in `build_force` for every force and unit, once its keys have been read without errors.
  std::vector<std::function<void(const SetupContext&, PlayerId, Force&)>> on_force_built;
  // Each runs for every player once the whole setup has been read without errors, and before armies are checked.
  std::vector<std::function<void(const SetupContext&, PlayerId, const PlayerSetup&)>> on_army_built;
};

}  // namespace fieldpost
