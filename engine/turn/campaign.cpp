#include "engine/turn/campaign.hpp"

#include <stdexcept>

namespace fieldpost {

const RefereeCommand& Campaign::get_referee_command(std::string_view verb) const {
  for (const RefereeCommand& candidate : referee_commands) {
    if (candidate.verb.name == verb) return candidate;
  }
  throw std::logic_error("unknown referee verb: " + std::string(verb));
}

}  // namespace fieldpost
