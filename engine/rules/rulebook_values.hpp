#pragma once

#include <functional>
#include <vector>

#include "base/value.hpp"

namespace fieldpost {

struct RulebookHooks {
  // Each adds to a copy of the settings the values that a mechanic computes from them, such as
  // costs, so that a rulebook can print those too.
  std::vector<std::function<void(Value& settings)>> value_writers;
};

}  // namespace fieldpost
